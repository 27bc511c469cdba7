//! "Check an answer": one box for whatever a program printed, and all that can be said of it.

mod assignment;
mod bug;
mod class;
mod example;
mod excerpt;
mod given;
mod lines;
mod paste_box;
mod reading;
mod report;
mod task_fields;
mod trace;
mod verdict;
mod watch;
mod work;

pub use assignment::Assignment;

use crate::address::View;
use crate::task::use_runner;
use crate::widgets::plain_click;
use anystep_model::Surroundings;
use anystep_solver::Fields;
use anystep_solver::view::CodeLanguage;
use anystep_words::{judge::PRIVATE, paste as words};
use class::Class;
use given::{Files, Given, Text};
use gloo::file::File;
use paste_box::{PasteBox, at_least_one};
use report::Report;
use task_fields::TaskFields;
use yew::prelude::*;

/// What the rest of the page decides, and how to ask it for a change.
#[derive(Clone, PartialEq)]
pub struct Host {
    /// With the reader's own language and shade.
    pub surroundings: Surroundings,
    pub is_shown: bool,
    /// The code panel's language.
    pub code: CodeLanguage,
    pub oncode: Callback<CodeLanguage>,
    /// Opens a puzzle in the main view.
    pub onopen: Callback<Fields>,
}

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
    pub assignment: Assignment,
    pub onassign: Callback<Assignment>,
    pub onview: Callback<View>,
}

#[component]
pub fn Paste(props: &PasteProps) -> Html {
    let PasteProps {
        host, assignment, ..
    } = props;
    let lang = host.surroundings.lang;
    let given = use_state(Given::restore);
    use_effect_with((*given).clone(), Given::remember);

    let opener = use_runner();
    let ontext = {
        let opener = opener.clone();
        let given = given.setter();
        Callback::from(move |text| {
            opener.cancel();
            given.set(Given::Text(text));
        })
    };
    let onfiles = {
        let opener = opener.clone();
        let given = given.setter();
        Callback::from(move |files: Vec<File>| match <[File; 1]>::try_from(files) {
            Ok([file]) => {
                // The last verdict must not stand while another file is on its way.
                given.set(Given::Text(Text::empty()));
                let given = given.clone();
                opener.start(async move |task| {
                    let opened = Given::open(&file).await;
                    task.check()?;
                    given.set(opened);
                    Ok(())
                });
            }
            Err(files) => {
                opener.cancel();
                given.set(Given::Files(Files::new(files)));
            }
        })
    };

    let ondrop = if_any(&onfiles, |event: DragEvent| {
        at_least_one(event.data_transfer()?.files()).inspect(|_| event.prevent_default())
    });

    let findings = assignment.choices().map(|choices| match &*given {
        Given::Text(text) if !text.is_empty() => {
            html! { <Report host={host.clone()} text={text.clone()} {choices} /> }
        }
        Given::Files(files) => {
            html! { <Class host={host.clone()} files={files.clone()} {choices} /> }
        }
        Given::Text(_) | Given::Unopened { .. } => {
            html! { <p class="awaiting">{ words::AWAITING.get(lang) }</p> }
        }
    });
    html! {
        <div class="paste" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <p class="rule">{ words::INTRODUCTION.get(lang) }{ " " }{ PRIVATE.get(lang) }</p>
            <div class="asking">
                <PasteBox {lang} given={(*given).clone()} choices={assignment.choices().unwrap_or_default()}
                    {ontext} {onfiles} />
                <TaskFields {lang} assignment={assignment.clone()} onchange={&props.onassign} />
                <p class="hint">
                    { words::FOR_A_JUDGE.get(lang) }{ " " }
                    <a href="?view=formats" onclick={plain_click(props.onview.reform(|()| View::Formats))}>
                        { words::TO_FORMATS.get(lang) }
                    </a>
                </p>
            </div>
            { findings }
        </div>
    }
}
