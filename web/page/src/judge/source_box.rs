//! A box into which a text is typed, pasted, dropped or opened.

use super::source::{MOST_SHOWN_BYTES, Role, Shown, Source};
use crate::widgets::Problem;
use anystep_solver::{Lang, Step, Text};
use anystep_words::{judge as words, say};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SourceBoxProps {
    pub lang: Lang,
    pub id: &'static str,
    pub role: Role,
    pub label: Text,
    pub placeholder: Text,
    pub source: Source,
    pub problem: Option<AttrValue>,
    pub onchange: Callback<Source>,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

/// Reads the first of some files, and returns whether there was one.
fn open_first(files: Option<FileList>, role: Role, onchange: &Callback<Source>) -> bool {
    let Some(file) = files.and_then(|files| files.get(0)) else {
        return false;
    };
    let onchange = onchange.clone();
    yew::platform::spawn_local(
        async move { onchange.emit(Source::from_file(role, file.into()).await) },
    );
    true
}

#[component]
pub fn SourceBox(props: &SourceBoxProps) -> Html {
    let lang = props.lang;
    let role = props.role;
    let label = props.label.get(lang);
    let error_id = AttrValue::from(format!("{}-error", props.id));
    let ondrop = {
        let onchange = props.onchange.clone();
        move |event: DragEvent| {
            if open_first(
                event.data_transfer().and_then(|data| data.files()),
                role,
                &onchange,
            ) {
                event.prevent_default();
            }
        }
    };
    let onpick = {
        let onchange = props.onchange.clone();
        move |event: Event| {
            let picker: HtmlInputElement = event.target_unchecked_into();
            open_first(picker.files(), role, &onchange);
            // So that the same file, saved again, can be picked again.
            picker.set_value("");
        }
    };
    let content = match &props.source.shown {
        Shown::Text(text) => text_area(text, &error_id, props),
        Shown::Summary { name, bytes } => html! {
            <div class="held">
                { say!(lang, words::HELD, count = Step::from(*bytes), name) }
                <button type="button" onclick={props.onchange.reform(|_| Source::empty())}>
                    { words::CLEAR.get(lang) }
                </button>
            </div>
        },
    };
    html! {
        <div class="source" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <div class="line wrap">
                <label for={props.id}><b>{ label }</b></label>
                { props.children.clone() }
                <label class="button">
                    { words::OPEN_FILE.get(lang) }<span class="unseen">{ " " }{ label }</span>
                    <input type="file" class="unseen" onchange={onpick} />
                </label>
            </div>
            { content }
            <Problem id={error_id} message={&props.problem} />
        </div>
    }
}

/// What a box would hold after a paste: its own text, with `pasted` in place of the selection.
fn with_paste(area: &HtmlTextAreaElement, mut pasted: String) -> String {
    // The browser counts places in UTF-16.
    let typed: Vec<u16> = area.value().encode_utf16().collect();
    let place = |edge: Option<u32>| edge.map_or(typed.len(), |edge| typed.len().min(edge as usize));
    let start = place(area.selection_start().ok().flatten());
    let end = place(area.selection_end().ok().flatten());
    pasted.insert_str(0, &String::from_utf16_lossy(&typed[..start]));
    pasted + &String::from_utf16_lossy(&typed[end..])
}

fn text_area(text: &AttrValue, error_id: &AttrValue, props: &SourceBoxProps) -> Html {
    let lang = props.lang;
    let oninput = props.onchange.reform(|event: InputEvent| {
        Source::typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let role = props.role;
    let onchange = props.onchange.clone();
    let onpaste = move |event: Event| {
        if let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data()
            && let Ok(pasted) = data.get_data("text")
            && pasted.len() > MOST_SHOWN_BYTES
        {
            event.prevent_default();
            let text = with_paste(&event.target_unchecked_into(), pasted);
            let size = text.len() as u64;
            onchange.emit(Source::from_bytes(
                role,
                words::PASTED.get(lang).into(),
                text.into_bytes(),
                size,
            ));
        }
    };
    let is_refused = props.problem.is_some();
    html! {
        <textarea id={props.id} rows="9" wrap="off" spellcheck="false" autocapitalize="off" value={text}
            placeholder={props.placeholder.get(lang)} {oninput} {onpaste}
            aria-invalid={is_refused.then_some("true")} aria-describedby={is_refused.then(|| error_id.clone())} />
    }
}
