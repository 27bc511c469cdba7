//! The one box, into which a text is typed or pasted, and files are opened.

use super::example::example;
use super::given::{Given, MOST_SHOWN_BYTES, Text};
use super::if_any;
use crate::widgets::Problem;
use anystep_review::Choices;
use anystep_solver::Lang;
use anystep_words::{paste as words, say};
use gloo::file::{File, FileList};
use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

const BOX_ID: &str = "paste-output";

#[derive(Properties, PartialEq)]
pub struct PasteBoxProps {
    pub lang: Lang,
    pub given: Given,
    /// The example is made for these.
    pub choices: Choices,
    pub ontext: Callback<Text>,
    /// It is given at least one.
    pub onfiles: Callback<Vec<File>>,
}

pub fn at_least_one(files: Option<web_sys::FileList>) -> Option<Vec<File>> {
    let files = FileList::from(files?).to_vec();
    (!files.is_empty()).then_some(files)
}

#[component]
pub fn PasteBox(props: &PasteBoxProps) -> Html {
    let PasteBoxProps { lang, choices, .. } = *props;
    let onpick = if_any(&props.onfiles, |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        let files = at_least_one(picker.files());
        // So that the same file, saved again, can be picked again.
        picker.set_value("");
        files
    });

    let mut problem = None;
    let content = match &props.given {
        Given::Text(Text {
            typed: Some(typed), ..
        }) => text_area(typed.clone(), props),
        Given::Text(Text { name, output, .. }) => {
            let name = name.as_deref().unwrap_or(words::PASTED.get(lang));
            held(say!(lang, words::HELD, count = output.line_count(), name))
        }
        Given::Files(files) => held(say!(lang, words::FILES, count = files.0.len() as u32)),
        Given::Unopened { name } => {
            problem = Some(say!(lang, words::UNOPENED, name));
            text_area(AttrValue::default(), props)
        }
    };
    // One button does both, so that an example never replaces the reader's own text.
    let is_blank =
        matches!(&props.given, Given::Text(text) if text.is_empty()) || problem.is_some();
    let fill_or_clear = props.ontext.reform(move |_| match is_blank {
        true => Text::pasted(example(choices, lang)),
        false => Text::empty(),
    });
    let action = if is_blank {
        words::EXAMPLE
    } else {
        words::CLEAR
    };
    html! {
        <div class="paste-box">
            <div class="line wrap">
                <label for={BOX_ID}><b>{ words::OUTPUT.get(lang) }</b></label>
                <button type="button" onclick={fill_or_clear}>{ action.get(lang) }</button>
                <label class="button">
                    { words::OPEN_FILES.get(lang) }
                    <input type="file" multiple=true class="unseen" onchange={onpick} />
                </label>
            </div>
            { content }
            <Problem id="paste-error" message={problem} />
        </div>
    }
}

fn held(summary: String) -> Html {
    html! { <p class="in-hand">{ summary }</p> }
}

fn text_area(typed: AttrValue, props: &PasteBoxProps) -> Html {
    let before = typed.clone();
    let oninput = if_any(&props.ontext, move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        // A phone's keyboard pastes as if it typed, with an event for each line.
        let has_more_lines = text.lines().count() > before.lines().count() + 1;
        let is_pasted = has_more_lines || event.input_type().starts_with("insertFrom");
        let take = if is_pasted { Text::pasted } else { Text::typed };
        (text != *before).then(|| take(text))
    });
    let onpaste = if_any(&props.ontext, |event: Event| {
        let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
        let pasted = clipboard.get_data("text").ok()?;
        (pasted.len() > MOST_SHOWN_BYTES).then(|| {
            event.prevent_default();
            Text::pasted(with_paste(&event.target_unchecked_into(), &pasted))
        })
    });
    html! {
        <textarea id={BOX_ID} rows="9" wrap="off" spellcheck="false" autocapitalize="off" value={typed}
            placeholder={words::OUTPUT_HELP.get(props.lang)} {oninput} {onpaste} />
    }
}

/// What the box would hold if the browser were left to paste.
fn with_paste(area: &HtmlTextAreaElement, pasted: &str) -> String {
    // A selection counts in JavaScript's units.
    let typed = JsString::from(area.value());
    let [start, end] = [area.selection_start(), area.selection_end()]
        .map(|place| place.ok().flatten().unwrap_or(typed.length()));
    let before = String::from(typed.slice(0, start));
    let after = String::from(typed.slice(end, typed.length()));
    [&before, pasted, &after].concat()
}
