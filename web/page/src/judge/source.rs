//! A text that is typed, pasted, dropped or opened.

use crate::words;
use anystep_judge::{Document, Fault, InputError, MAX_BYTES};
use anystep_player::input_value;
use anystep_solver::{Lang, Step, Text};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, File, HtmlInputElement};
use yew::prelude::*;

/// A text box with more than this in it makes the page sluggish.
const MOST_SHOWN_BYTES: usize = 100_000;

#[derive(Clone)]
pub struct Source {
    /// What the box shows.
    text: AttrValue,
    /// The name and size of a text too long for the box.
    held: Option<(String, u64)>,
    pub document: Rc<Result<Document, InputError>>,
}

impl PartialEq for Source {
    fn eq(&self, other: &Source) -> bool {
        Rc::ptr_eq(&self.document, &other.document)
    }
}

impl Source {
    pub fn typed(text: String) -> Source {
        Source {
            document: Document::decode(text.clone().into_bytes()).into(),
            text: text.into(),
            held: None,
        }
    }

    fn loaded(name: String, bytes: Vec<u8>) -> Source {
        let size = bytes.len();
        match Document::decode(bytes) {
            Ok(document) if size <= MOST_SHOWN_BYTES => Source::typed(document.to_string()),
            document => Source {
                text: AttrValue::default(),
                held: Some((name, size as u64)),
                document: document.into(),
            },
        }
    }

    async fn read(file: File) -> Source {
        let fault = match file.size() > MAX_BYTES as f64 {
            true => Fault::TooLarge,
            false => match JsFuture::from(file.array_buffer()).await {
                Ok(buffer) => {
                    return Source::loaded(file.name(), js_sys::Uint8Array::new(&buffer).to_vec());
                }
                Err(_) => Fault::Unreadable,
            },
        };
        let document = Err(InputError { line: None, fault }).into();
        Source {
            text: AttrValue::default(),
            held: Some((file.name(), file.size() as u64)),
            document,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct SourceProps {
    pub lang: Lang,
    pub id: &'static str,
    pub label: Text,
    pub placeholder: Text,
    pub source: Source,
    pub problem: Option<String>,
    pub onchange: Callback<Source>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SourceBox(props: &SourceProps) -> Html {
    let (lang, id, onchange) = (props.lang, props.id, props.onchange.clone());
    let open = Callback::from(move |file: File| {
        let onchange = onchange.clone();
        spawn_local(async move { onchange.emit(Source::read(file).await) });
    });
    let opener = open.clone();
    let ondrop = move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            opener.emit(file);
        }
    };
    let onpick = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        picker
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| open.emit(file));
        // So that the same file, saved again, can be picked again.
        picker.set_value("");
    };
    let onchange = props.onchange.clone();
    let onpaste = move |event: Event| {
        let pasted = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let Some(text) = pasted.filter(|text| text.len() > MOST_SHOWN_BYTES) {
            event.prevent_default();
            onchange.emit(Source::loaded(
                words::PASTED.get(lang).into(),
                text.into_bytes(),
            ));
        }
    };
    let error_id = if id == "judge-input" {
        "input-error"
    } else {
        "output-error"
    };
    html! {
        <div class="source" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <div class="line wrap">
                <label for={id}><b>{props.label.get(lang)}</b></label>
                {props.children.clone()}
                <label class="button">
                    {words::OPEN_FILE.get(lang)}<span class="unseen">{" "}{props.label.get(lang)}</span>
                    <input type="file" class="unseen" onchange={onpick}/>
                </label>
            </div>
            if let Some((name, size)) = &props.source.held {
                <div class="held">
                    {words::HELD.fill(lang, &[name, &Step::from(*size).grouped()])}
                    <button type="button" onclick={props.onchange.reform(|_| Source::typed(String::new()))}>{words::CLEAR.get(lang)}</button>
                </div>
            } else {
                <textarea {id} rows="9" wrap="off" spellcheck="false" autocapitalize="off" value={&props.source.text} {onpaste}
                    placeholder={props.placeholder.get(lang)} aria-invalid={props.problem.is_some().then_some("true")}
                    aria-describedby={props.problem.is_some().then_some(error_id)}
                    oninput={props.onchange.reform(|event: InputEvent| Source::typed(input_value(&event)))}/>
            }
            {crate::widgets::error(error_id, props.problem.clone())}
        </div>
    }
}
