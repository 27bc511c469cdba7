//! "Check an answer": one box for whatever a program printed, and all that can be said of it.

mod assignment;
mod class;
mod example;
mod excerpt;
mod lines;
mod reading;
mod report;
mod task_fields;
mod verdict;
mod watch;
mod work;

pub use assignment::AssignmentForm;

use crate::address::{self, View};
use crate::host::Host;
use crate::text_box::{Change, Files, Source, TextBox, change, ondrop, use_content};
use crate::widgets::plain_click;
use anystep_words::{judge::PRIVATE, paste as words, text_box::CLEAR};
use class::Class;
use example::example;
use report::Report;
use task_fields::TaskFields;
use yew::prelude::*;

/// A listener that passes on what it finds in an event, if it finds anything.
fn if_any<E, T: 'static>(
    callback: &Callback<T>,
    find: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let callback = callback.clone();
    Callback::from(move |event| {
        if let Some(found) = find(event) {
            callback.emit(found);
        }
    })
}

#[derive(Properties, PartialEq)]
pub struct PasteProps {
    pub host: Host,
    pub form: AssignmentForm,
    pub onassign: Callback<AssignmentForm>,
    pub onview: Callback<View>,
}

#[component]
pub fn Paste(props: &PasteProps) -> Html {
    let PasteProps { host, form, .. } = props;
    let lang = host.surroundings.lang;
    let content = use_content("anystep.paste");
    let assignment = form.assignment().ok();
    let findings = assignment.map(|assignment| match (&content.files, content.given()) {
        (Files::Several(files), _) => {
            html! { <Class host={host.clone()} files={files.clone()} {assignment} /> }
        }
        (_, Some(source)) => {
            html! { <Report host={host.clone()} source={source.clone()} {assignment} /> }
        }
        (_, None) => html! { <p class="awaiting">{ words::AWAITING.get(lang) }</p> },
    });

    // One button does both, and so keeps the focus.
    let is_blank = !content.source.is_given();
    let fill_or_clear = change(&content, move || {
        Change::Replace(match is_blank {
            true => Source {
                is_awaited: true,
                ..Source::generated(example(assignment.unwrap_or_default(), lang))
            },
            false => Source::default(),
        })
    });
    let action = if is_blank { words::EXAMPLE } else { CLEAR };
    html! {
        <div class="paste" ondrop={ondrop(&content, true)} ondragover={|event: DragEvent| event.prevent_default()}>
            <p class="rule">{ words::INTRODUCTION.get(lang) }{ " " }{ PRIVATE.get(lang) }</p>
            <div class="asking">
                <TextBox {lang} id="paste-output" label={words::OUTPUT} placeholder={words::OUTPUT_HELP}
                    content={content.clone()} takes_several_files=true>
                    if content.is_editable() {
                        <button type="button" onclick={fill_or_clear}>{ action.get(lang) }</button>
                    }
                </TextBox>
                <TaskFields {lang} form={form.clone()} onchange={&props.onassign} />
                <p class="hint">
                    { words::FOR_A_JUDGE.get(lang) }{ " " }
                    <a href={address::of_checker(View::Formats, form.fields())}
                        onclick={plain_click(props.onview.reform(|()| View::Formats))}>
                        { words::TO_FORMATS.get(lang) }
                    </a>
                </p>
            </div>
            { findings.unwrap_or_default() }
        </div>
    }
}
