//! The fields for n and the target.

use super::Assignment;
use crate::widgets::{Choice, Menu, Problem};
use anystep_review::MAX_DISKS;
use anystep_solver::{Lang, Peg};
use anystep_words::{paste as words, say};
use web_sys::HtmlInputElement;
use yew::prelude::*;

const ERROR_ID: &str = "paste-n-error";

#[derive(Properties, PartialEq)]
pub struct TaskFieldsProps {
    pub lang: Lang,
    pub assignment: Assignment,
    pub onchange: Callback<Assignment>,
}

#[component]
pub fn TaskFields(
    TaskFieldsProps {
        lang,
        assignment,
        onchange,
    }: &TaskFieldsProps,
) -> Html {
    let lang = *lang;
    let to = assignment.to;
    let oninput = onchange.reform(move |event: InputEvent| Assignment {
        n: event.target_unchecked_into::<HtmlInputElement>().value(),
        to,
    });
    let n = assignment.n.clone();
    let onchoose = onchange.reform(move |to| Assignment { n: n.clone(), to });
    let targets = [
        (None, "", words::AS_READ),
        (Some(Peg::C), "C", words::LAST_PEG),
        (Some(Peg::B), "B", words::MIDDLE_PEG),
    ];
    let targets = targets.map(|(item, value, label)| Choice {
        item,
        value,
        label: label.get(lang),
    });
    let is_refused = assignment.choices().is_none();
    html! {
        <>
            <div class="task">
                <label>
                    <span>{ words::DISKS.get(lang) }</span>
                    <input type="text" inputmode="numeric" autocomplete="off" value={assignment.n.clone()} {oninput}
                        placeholder={words::AS_READ.get(lang)} aria-invalid={is_refused.then_some("true")}
                        aria-describedby={is_refused.then_some(ERROR_ID)} />
                </label>
                <label>
                    <span>{ words::TARGET.get(lang) }</span>
                    <Menu<Option<Peg>> label={words::TARGET.get(lang)} choices={targets.to_vec()} chosen={to} {onchoose} />
                </label>
            </div>
            <Problem id={ERROR_ID} message={is_refused.then(|| say!(lang, words::BAD_DISKS, most = MAX_DISKS))} />
            if !is_refused && *assignment != Assignment::default() {
                <p class="hint">{ words::ASSIGNMENT.get(lang) }</p>
            }
        </>
    }
}
