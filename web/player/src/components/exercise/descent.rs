//! `mode=predict` with `listing=move`: the learner chooses the half, and what is left of m.

use super::{ExerciseProps, broken, feedback, question};
use crate::components::{captions, stage};
use anystep_model::ExerciseAction;
use anystep_model::exercise::descent::{Judgement, side_label};
use anystep_model::view::{StatusMessage, StatusTone};
use anystep_solver::{Lang, Mode};
use anystep_words::{attempt::START_AGAIN, predict as words, say};
use std::cmp::Ordering;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const SIDES: [Ordering; 3] = [Ordering::Less, Ordering::Equal, Ordering::Greater];

/// What the learner has filled in, and what was said to it.
#[derive(Clone, Default)]
struct Form {
    side: Option<Ordering>,
    rest: String,
    status: Option<StatusMessage>,
}

#[component]
pub fn DescentExercise(props: &ExerciseProps) -> Html {
    let form = use_state(Form::default);
    let model = props.store.model();
    let lang = model.lang();
    let Some((board, caption)) = model.descent_board().zip(model.caption()) else {
        return broken(&model);
    };
    let asked = model.level_question();
    let text = match &asked {
        Some(level) => level.text(model.peg_names(), lang),
        None if model.step().is_zero() => words::NO_MOVE.get(lang).to_owned(),
        None => say!(lang, words::FOUND, mistakes = model.work().mistakes),
    };
    let submit = {
        let (form, asked) = (form.clone(), asked.clone());
        let onaction = props.handlers.exercise.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(level) = &asked else {
                form.set(Form::default());
                return onaction.emit(ExerciseAction::Begin(Mode::Predict));
            };
            let say = |tone, text| Form {
                status: Some(StatusMessage::new(tone, text)),
                ..(*form).clone()
            };
            form.set(
                match form.side.map(|side| level.judge(side, &form.rest, lang)) {
                    None => say(StatusTone::Notice, words::CHOOSE_SIDE.get(lang).to_owned()),
                    Some(Judgement::Unreadable(text)) => say(StatusTone::Notice, text),
                    Some(Judgement::Wrong(reason)) => {
                        onaction.emit(ExerciseAction::Mistake);
                        say(StatusTone::Refusal, reason)
                    }
                    Some(Judgement::Right) => {
                        onaction.emit(ExerciseAction::Answer);
                        if level.side() == Ordering::Equal {
                            onaction.emit(ExerciseAction::Win);
                        }
                        Form {
                            side: None,
                            rest: String::new(),
                            ..say(StatusTone::Praise, words::RIGHT_LEVEL.get(lang).to_owned())
                        }
                    }
                },
            );
        }
    };
    let submit_label = if asked.is_some() {
        words::CHECK
    } else {
        START_AGAIN
    };
    html! {
        <div class="stage exercise">
            <div class="shown">
                { props.board(board) }
                if asked.is_none() {
                    { captions::view(&model, caption, stage::spacer(&model)) }
                } else {
                    <p class="outermost">{ say!(lang, words::FINDING, number = model.step().brief(lang)) }</p>
                }
            </div>
            <form class="asked" onsubmit={submit}>
                { question(&text) }
                if asked.is_some() {
                    { fields(&form, lang) }
                }
                <div class="button-row">
                    if !model.step().is_zero() {
                        <button class="worded main">{ submit_label.get(lang) }</button>
                    }
                    { props.leave_button() }
                </div>
                { feedback(form.status.clone()) }
                <ol class="levels">
                    for level in model.answered_levels() {
                        <li>{ level.summary(lang) }</li>
                    }
                </ol>
            </form>
        </div>
    }
}

fn fields(form: &UseStateHandle<Form>, lang: Lang) -> Html {
    let side_button = |side| {
        let is_chosen = form.side == Some(side);
        let form = form.clone();
        let onclick = move |_| {
            form.set(Form {
                side: Some(side),
                ..(*form).clone()
            })
        };
        html! {
            <button type="button" class="worded" aria-pressed={is_chosen.to_string()} {onclick}>{ side_label(side).get(lang) }</button>
        }
    };
    let oninput = {
        let form = form.clone();
        move |event: InputEvent| {
            let rest = event.target_unchecked_into::<HtmlInputElement>().value();
            form.set(Form {
                rest,
                ..(*form).clone()
            });
        }
    };
    html! {
        <>
            <div class="button-row sides" role="group" aria-label={words::SIDES.get(lang)}>{ for SIDES.map(side_button) }</div>
            <label class="rest">
                { words::REST.get(lang) }
                <input type="text" inputmode="numeric" autocomplete="off" value={form.rest.clone()} {oninput}
                    disabled={form.side == Some(Ordering::Equal)} />
            </label>
        </>
    }
}
