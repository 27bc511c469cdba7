//! The fields for n and the target.

use anystep_common::assignment::AssignmentForm;
use anystep_common::widgets::{Choice, error_message, menu};
use anystep_judge::printable;
use anystep_judge::review::MAX_DISKS;
use anystep_solver::{Lang, Peg};
use anystep_words::{paste as words, say};
use web_sys::HtmlInputElement;
use yew::prelude::*;

const ERROR_ID: &str = "paste-n-error";
/// What the menu shows while the address names a target that is not valid.
const NO_TARGET: &str = "?";

#[derive(Properties, PartialEq)]
pub struct AssignmentFieldsProps {
    pub lang: Lang,
    pub form: AssignmentForm,
    pub onchange: Callback<AssignmentForm>,
}

#[component]
pub fn AssignmentFields(
    AssignmentFieldsProps {
        lang,
        form,
        onchange,
    }: &AssignmentFieldsProps,
) -> Html {
    let lang = *lang;
    let to = form.to.clone();
    let oninput = onchange.reform(move |event: InputEvent| AssignmentForm {
        n: event.target_unchecked_into::<HtmlInputElement>().value(),
        to: to.clone(),
    });
    let n = form.n.clone();
    let onchoose = onchange.reform(move |to: &str| AssignmentForm {
        n: n.clone(),
        to: to.to_owned(),
    });
    let chosen = match form.target() {
        Ok(None) => "",
        Ok(Some(Peg::B)) => "B",
        Ok(Some(_)) => "C",
        Err(_) => NO_TARGET,
    };
    let choice = |value, label| Choice {
        item: value,
        value,
        label,
    };
    let mut choices = vec![
        choice("", words::AS_READ.get(lang)),
        choice("C", words::LAST_PEG.get(lang)),
        choice("B", words::MIDDLE_PEG.get(lang)),
    ];
    choices.extend((chosen == NO_TARGET).then(|| choice(NO_TARGET, NO_TARGET)));
    let has_bad_n = form.n().is_err();
    let bad_target =
        (chosen == NO_TARGET).then(|| say!(lang, words::BAD_TARGET, to = printable(&form.to)));
    html! {
        <>
            <div class="task">
                <label>
                    <span>{ words::DISKS.get(lang) }</span>
                    <input type="text" inputmode="numeric" autocomplete="off" value={form.n.clone()} {oninput}
                        placeholder={words::AS_READ.get(lang)} aria-invalid={has_bad_n.then_some("true")}
                        aria-describedby={has_bad_n.then_some(ERROR_ID)} />
                </label>
                <label>
                    <span>{ words::TARGET.get(lang) }</span>
                    { menu(words::TARGET.get(lang), choices, chosen, onchoose) }
                </label>
            </div>
            { error_message(ERROR_ID, has_bad_n.then(|| say!(lang, words::BAD_DISKS, most = MAX_DISKS)).as_deref()) }
            { error_message("paste-target-error", bad_target.as_deref()) }
            if form.assignment().is_ok_and(|assignment| assignment != Default::default()) {
                <p class="hint">{ words::ASSIGNMENT.get(lang) }</p>
            }
        </>
    }
}
