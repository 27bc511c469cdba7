//! The right output, and the way from a case to the board.

use super::source::Source;
use super::work::{MOST_OUTPUT_BYTES, Solution, find_case};
use crate::files::{blob, download};
use crate::task::use_runner;
use crate::widgets::{CopyButton, opener};
use crate::words;
use anystep_judge::{Case, Format};
use anystep_scene::count;
use anystep_solver::{Fields, Lang};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const PREVIEW_BYTES: usize = 20_000;

#[derive(Properties, PartialEq)]
pub struct AnswerProps {
    pub lang: Lang,
    pub format: &'static Format,
    pub input: Source,
    pub solution: Rc<Solution>,
    pub onopen: Callback<Fields>,
}

fn output(props: &AnswerProps, text: &AttrValue) -> Html {
    let (lang, name, whole) = (
        props.lang,
        format!("{}.out", props.format.name),
        text.clone(),
    );
    let save = move |_| {
        drop(
            blob(whole.as_bytes(), "application/octet-stream")
                .and_then(|file| download(&name, &file)),
        )
    };
    html! { <>
        <div class="line">
            <label for="judge-answer"><b>{words::RIGHT_OUTPUT.get(lang)}</b></label>
            <CopyButton {lang} text={text} what={words::RIGHT_OUTPUT.get(lang)}/>
            <button type="button" onclick={save}>{words::DOWNLOAD.get(lang)}</button>
        </div>
        <textarea id="judge-answer" rows="9" wrap="off" readonly=true value={text.get(..PREVIEW_BYTES).unwrap_or(text).to_owned()}/>
        if text.len() > PREVIEW_BYTES { <p class="hint">{words::PREVIEW_ONLY.get(lang)}</p> }
    </> }
}

#[component]
pub fn Answer(props: &AnswerProps) -> Html {
    let (lang, solution, runner, field) =
        (props.lang, &props.solution, use_runner(), use_node_ref());
    let link = |case: &Case| {
        let asked = case
            .m()
            .map(|m| format!(", m = {}", m.brief(lang)))
            .unwrap_or_default();
        html! { <li>{opener(format!("n = {}{asked}", case.n), case.fields(), &props.onopen)}</li> }
    };
    let onsubmit = {
        let (runner, field, format, input, onopen) = (
            runner.clone(),
            field.clone(),
            props.format,
            props.input.clone(),
            props.onopen.clone(),
        );
        move |event: SubmitEvent| {
            event.prevent_default();
            let number = field
                .cast::<HtmlInputElement>()
                .map_or(1, |field| field.value_as_number() as u32);
            let (input, onopen) = (input.clone(), onopen.clone());
            runner.start(async move |task| {
                let Ok(input) = &*input.document else { return };
                find_case(format, input, number, task)
                    .await
                    .into_iter()
                    .for_each(|case| onopen.emit(case.fields()));
            });
        }
    };
    html! {
        <section class="columns">
            <div class="source">
                if let Some(text) = &solution.output {
                    {output(props, text)}
                } else {
                    <p class="problem" role="alert">{words::OUTPUT_TOO_LONG.fill(lang, &[&(MOST_OUTPUT_BYTES >> 20), &props.format.name])}</p>
                }
            </div>
            <div class="cases">
                <h3>{words::CASES.fill(lang, &[&count(solution.count)])}</h3>
                <ol>{for solution.first_cases.iter().map(link)}</ol>
                if solution.count as usize > solution.first_cases.len() {
                    <form class="line" {onsubmit}>
                        <label for="judge-case">{words::CASE_NUMBER.get(lang)}</label>
                        <input id="judge-case" ref={field} type="number" required=true min="1" max={solution.count.to_string()}/>
                        <button>{words::OPEN_ON_BOARD.get(lang)}</button>
                    </form>
                }
                {runner.view(lang)}
            </div>
        </section>
    }
}
