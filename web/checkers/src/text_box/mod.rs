//! The box into which a text is typed or pasted, and files are dropped or opened. Both checkers use it.

mod content;
mod input_text;

pub use content::{Content, ContentAction, Files, use_content};
pub use input_text::InputText;

use anystep_common::widgets::error_message;
use anystep_solver::{Lang, Text};
use anystep_words::{say, text_box as words};
use input_text::MOST_SHOWN_BYTES;
use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TextBoxProps {
    pub lang: Lang,
    pub id: &'static str,
    pub label: Text,
    pub placeholder: Text,
    pub content: UseReducerHandle<Content>,
    #[prop_or_default]
    pub takes_several_files: bool,
    #[prop_or_default]
    pub problem: Option<AttrValue>,
    /// Further buttons for the row above the box.
    #[prop_or_default]
    pub children: Html,
}

/// Returns whether there were any files.
fn open(
    content: &UseReducerDispatcher<Content>,
    files: Option<FileList>,
    takes_several: bool,
) -> bool {
    let mut files = files.map_or_else(Vec::new, |files| gloo::file::FileList::from(files).to_vec());
    if !takes_several {
        files.truncate(1);
    }
    let has_files = !files.is_empty();
    if has_files {
        content::open(content, files);
    }
    has_files
}

/// A listener for an element onto which files may be dropped.
pub fn ondrop(content: &UseReducerHandle<Content>, takes_several: bool) -> Callback<DragEvent> {
    let content = content.dispatcher();
    Callback::from(move |event: DragEvent| {
        if open(
            &content,
            event.data_transfer().and_then(|data| data.files()),
            takes_several,
        ) {
            event.prevent_default();
            event.stop_propagation();
        }
    })
}

/// A listener that makes a change to a box.
pub fn change<E>(
    content: &UseReducerHandle<Content>,
    change: impl Fn() -> ContentAction + 'static,
) -> Callback<E> {
    let content = content.dispatcher();
    Callback::from(move |_| content.dispatch(change()))
}

#[component]
pub fn TextBox(props: &TextBoxProps) -> Html {
    let TextBoxProps {
        lang,
        takes_several_files,
        ref content,
        ..
    } = *props;
    let label = props.label.get(lang);
    let onpick = {
        let content = content.dispatcher();
        move |event: Event| {
            let picker: HtmlInputElement = event.target_unchecked_into();
            open(&content, picker.files(), takes_several_files);
            // This lets the same file, saved again, be picked again.
            picker.set_value("");
        }
    };
    let problem = match &content.files {
        Files::Unopened(name) => Some(say!(lang, words::UNOPENED, name).into()),
        _ => props.problem.clone(),
    };
    let error_id = AttrValue::from(format!("{}-error", props.id));
    let summary = |text: String, clear: fn() -> ContentAction| {
        html! {
            <div class="held">
                <p>{ text }</p>
                <button type="button" onclick={change(content, clear)}>{ words::CLEAR.get(lang) }</button>
            </div>
        }
    };
    let source = &content.source;
    let body = match (&content.files, &source.shown) {
        (Files::Several(files), _) => {
            summary(say!(lang, words::FILES, count = files.len() as u32), || {
                ContentAction::Pick(Files::None)
            })
        }
        (_, Some(text)) => text_area(text, problem.is_some().then_some(&error_id), props),
        (_, None) => {
            let name = source.name.as_deref().unwrap_or(words::PASTED.get(lang));
            let lines = source.document.line_count();
            summary(say!(lang, words::HELD, count = lines, name), || {
                ContentAction::Replace(InputText::default())
            })
        }
    };
    let opens = if takes_several_files {
        words::OPEN_FILES
    } else {
        words::OPEN_FILE
    };
    html! {
        <div class="source" ondrop={ondrop(content, takes_several_files)}
            ondragover={|event: DragEvent| event.prevent_default()}>
            <div class="line wrap">
                <label for={props.id}><b>{ label }</b></label>
                if content.replaced.is_some() {
                    <button type="button" onclick={change(content, || ContentAction::Undo)}>{ words::UNDO.get(lang) }</button>
                }
                { props.children.clone() }
                <label class="button">
                    { opens.get(lang) }<span class="unseen">{ " " }{ label }</span>
                    <input type="file" multiple={takes_several_files} class="unseen" onchange={onpick} />
                </label>
            </div>
            { body }
            { error_message(&error_id, problem.as_deref()) }
        </div>
    }
}

fn text_area(text: &AttrValue, error_id: Option<&AttrValue>, props: &TextBoxProps) -> Html {
    let content = props.content.dispatcher();
    let before = text.clone();
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        // A phone's keyboard pastes as if it typed, with an event for each line.
        let has_more_lines = text.lines().count() > before.lines().count() + 1;
        let is_pasted = has_more_lines || event.input_type().starts_with("insertFrom");
        if text != *before {
            let take = if is_pasted {
                InputText::pasted
            } else {
                InputText::typed
            };
            content.dispatch(ContentAction::Edit(take(text)));
        }
    };
    let content = props.content.dispatcher();
    let onpaste = move |event: Event| {
        if let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data()
            && let Ok(pasted) = data.get_data("text")
            && pasted.len() > MOST_SHOWN_BYTES
        {
            event.prevent_default();
            let text = with_paste(&event.target_unchecked_into(), &pasted);
            content.dispatch(ContentAction::Edit(InputText::pasted(text)));
        }
    };
    html! {
        <textarea id={props.id} rows="9" wrap="off" spellcheck="false" autocapitalize="off" value={text}
            placeholder={props.placeholder.get(props.lang)} {oninput} {onpaste}
            aria-invalid={error_id.map(|_| "true")} aria-describedby={error_id.cloned()} />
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
