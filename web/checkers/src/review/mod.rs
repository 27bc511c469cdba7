//! "Check an answer": one box for whatever a program printed, and all that can be said of it.

mod assignment_fields;
mod class;
mod example;
mod excerpt;
mod lines;
mod listener;
mod reading;
mod report;
mod run_player;
mod verdict;
mod work;

use crate::checker::CheckerContext;
use crate::text_box::{ContentAction, Files, InputText, TextBox, change, ondrop, use_content};
use anystep_common::address::{self, View};
use anystep_common::assignment::AssignmentForm;
use anystep_common::widgets::plain_click;
use anystep_words::{judge::PRIVATE, paste as words, text_box::CLEAR};
use assignment_fields::AssignmentFields;
use class::ClassTable;
use example::example;
use report::ReviewReport;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PasteProps {
    pub checker: CheckerContext,
    pub form: AssignmentForm,
    pub onassign: Callback<AssignmentForm>,
    pub onview: Callback<View>,
}

#[component]
pub fn Paste(props: &PasteProps) -> Html {
    let PasteProps { checker, form, .. } = props;
    let lang = checker.surroundings.lang;
    let content = use_content("anystep.paste");
    let assignment = form.assignment().ok();
    let findings = assignment.map(|assignment| match (&content.files, content.given()) {
        (Files::Several(files), _) => {
            html! { <ClassTable checker={checker.clone()} files={files.clone()} {assignment} /> }
        }
        (_, Some(source)) => {
            html! { <ReviewReport checker={checker.clone()} source={source.clone()} {assignment} /> }
        }
        (_, None) => html! { <p class="awaiting">{ words::AWAITING.get(lang) }</p> },
    });

    // One button does both, and so keeps the focus.
    let is_blank = !content.source.is_given();
    let fill_or_clear = change(&content, move || {
        ContentAction::Replace(match is_blank {
            true => InputText {
                is_awaited: true,
                ..InputText::generated(example(assignment.unwrap_or_default(), lang))
            },
            false => InputText::default(),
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
                <AssignmentFields {lang} form={form.clone()} onchange={&props.onassign} />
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
