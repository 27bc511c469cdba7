//! The right output, and the way from a case to the board.

use super::work::{MOST_OUTPUT_MEBIBYTES, RightAnswers, find_case};
use anystep_common::files::download;
use anystep_common::task::use_runner;
use anystep_common::widgets::{CopyButton, puzzle_link};
use anystep_judge::{Document, Format};
use anystep_scene::count;
use anystep_solver::{Fields, Lang};
use anystep_words::{judge as words, say};
use gloo::file::Blob;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const PREVIEW_BYTES: usize = 20_000;

#[derive(Properties, PartialEq)]
pub struct RightOutputProps {
    pub lang: Lang,
    pub format: &'static Format,
    pub input: Document,
    pub answered: Rc<RightAnswers>,
    pub onopen: Callback<Fields>,
}

#[component]
pub fn RightOutput(props: &RightOutputProps) -> Html {
    let RightOutputProps {
        lang,
        format,
        ref answered,
        ref onopen,
        ..
    } = *props;
    let runner = use_runner();
    let field = use_node_ref();
    let onsubmit = {
        let runner = runner.clone();
        let field = field.clone();
        let input = props.input.clone();
        let onopen = onopen.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = field.cast::<HtmlInputElement>() else {
                return;
            };
            // The browser has checked it against the field's limits.
            let number = field.value_as_number() as u32;
            let input = input.clone();
            let onopen = onopen.clone();
            runner.start(async move |task| {
                if let Some(case) = find_case(format, &input, number, task).await? {
                    onopen.emit(case.fields());
                }
                Ok(())
            });
        }
    };
    html! {
        <section class="columns">
            <div class="source">
                if let Some(text) = &answered.output {
                    { output(text, format, lang) }
                } else {
                    <p class="problem" role="alert">
                        { say!(lang, words::OUTPUT_TOO_LONG, mebibytes = MOST_OUTPUT_MEBIBYTES, format = format.name) }
                    </p>
                }
            </div>
            <div class="cases">
                <h2>{ say!(lang, words::CASES, total = count(answered.count)) }</h2>
                <ol>
                    for case in &answered.first_cases {
                        <li>{ puzzle_link(&case.label(lang), case.fields(), onopen) }</li>
                    }
                </ol>
                if answered.count as usize > answered.first_cases.len() {
                    <form class="line" {onsubmit}>
                        <label for="judge-case">{ words::CASE_NUMBER.get(lang) }</label>
                        <input id="judge-case" ref={field} type="number" required=true min="1"
                            max={answered.count.to_string()} />
                        <button>{ words::OPEN_ON_BOARD.get(lang) }</button>
                    </form>
                }
                { runner.view(lang) }
            </div>
        </section>
    }
}

fn output(text: &AttrValue, format: &'static Format, lang: Lang) -> Html {
    let whole = text.clone();
    let save = move |_| {
        let file = Blob::new_with_options(whole.as_bytes(), Some("application/octet-stream"));
        // If the browser refuses, Copy is beside it.
        let _ = download(&format!("{}.out", format.name), file);
    };
    let preview = text.get(..PREVIEW_BYTES).unwrap_or(text);
    html! {
        <>
            <div class="line">
                <label for="judge-answer"><b>{ words::RIGHT_OUTPUT.get(lang) }</b></label>
                <CopyButton {lang} {text} what={words::RIGHT_OUTPUT.get(lang)} />
                <button type="button" onclick={save}>{ words::DOWNLOAD.get(lang) }</button>
            </div>
            <textarea id="judge-answer" rows="9" wrap="off" readonly=true value={preview.to_owned()} />
            if preview.len() < text.len() {
                <p class="hint">{ words::PREVIEW_ONLY.get(lang) }</p>
            }
        </>
    }
}
