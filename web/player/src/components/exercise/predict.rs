//! `mode=predict`: the learner gives each call's arguments, and then sees it happen.

use super::blank::Blank;
use super::{ExerciseProps, broken, feedback, frames, question};
use crate::components::buttons::TextButton;
use crate::components::panels::coloured_code;
use crate::components::{aria, captions, stage};
use crate::handlers::emits;
use crate::palette::role_class;
use anystep_diagnosis::function::{Arguments, FunctionSyntax, usual_function};
use anystep_model::exercise::call_text;
use anystep_model::exercise::predict::CallQuestion;
use anystep_model::view::{StatusMessage, StatusTone};
use anystep_model::{ExerciseAction, Model, TransportAction};
use anystep_solver::{Direction, Mode, Peg, PegRole};
use anystep_words::{attempt::START_AGAIN, predict as words, say};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// The pause before each move or return that follows a right answer.
const PAUSE_MILLIS: u32 = 450;
const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// What the learner has filled in.
#[derive(Clone, Copy, Default, PartialEq)]
struct Guess {
    n: Option<i32>,
    pegs: [Option<Peg>; 3],
}

impl Guess {
    fn arguments(self) -> Option<Arguments> {
        let [from, to, spare] = self.pegs;
        Some(Arguments {
            n: self.n?,
            pegs: [from?, to?, spare?],
        })
    }
}

/// The guess, and what was last said to the learner.
#[derive(Clone, Default)]
struct Form {
    guess: Guess,
    status: Option<StatusMessage>,
}

impl Form {
    /// Praise for the last call would be taken for the next, once that is being filled in.
    fn with_guess(&self, guess: Guess) -> Form {
        let is_begun = self.guess != Guess::default();
        let status = self.status.clone().filter(|_| is_begun);
        Form { guess, status }
    }
}

#[component]
pub fn PredictExercise(props: &ExerciseProps) -> Html {
    let form = use_state(Form::default);
    let model = props.store.model();
    let lang = model.lang();
    let asked = model.call_question();
    let has_ended = !model.transport().can_advance;
    use_advance(&model, asked.is_none() && !has_ended, props);

    let Some((board, caption)) = model.predict_board().zip(model.caption()) else {
        return broken(&model);
    };
    let total = model.calls_in_range();
    let text = match &asked {
        Some(asked) => asked.text(model.peg_names(), lang),
        None if total.is_zero() => words::NO_CALLS.get(lang).to_owned(),
        None if has_ended => say!(lang, words::ALL_PREDICTED, mistakes = model.work().mistakes),
        None => words::WATCH.get(lang).to_owned(),
    };
    let check = asked.clone().map(|asked| {
        let store = props.store.clone();
        let handlers = props.handlers.clone();
        let form = form.clone();
        Callback::from(move |()| {
            let mut guess = form.guess;
            let answer = judge(&asked, guess, &store.model());
            match answer.tone {
                StatusTone::Praise => {
                    guess = Guess::default();
                    handlers.exercise.emit(ExerciseAction::Answer);
                    if asked.number == store.model().calls_in_range() {
                        handlers.exercise.emit(ExerciseAction::Win);
                    }
                    handlers
                        .transport
                        .emit(TransportAction::Nudge(Direction::Forward));
                }
                StatusTone::Refusal => handlers.exercise.emit(ExerciseAction::Mistake),
                StatusTone::Plain | StatusTone::Notice => {}
            }
            let status = Some(answer);
            form.set(Form { guess, status });
        })
    });
    let start_again = {
        let form = form.clone();
        let begin = emits(
            &props.handlers.exercise,
            ExerciseAction::Begin(Mode::Predict),
        );
        move |()| {
            form.set(Form::default());
            begin.emit(());
        }
    };
    html! {
        <div class="stage exercise">
            <div class="shown">
                { props.board(board) }
                { captions::view(&model, caption, stage::spacer(&model)) }
            </div>
            <div class="asked">
                { listing(&model, asked.as_ref()) }
                { question(&text) }
                { answer_line(asked.as_ref(), &form, &model) }
                <div class="button-row">
                    if has_ended {
                        <TextButton label={START_AGAIN.get(lang)} is_enabled={!total.is_zero()} onpress={start_again} />
                    } else {
                        <TextButton class="worded main" label={words::CHECK.get(lang)} is_enabled={check.is_some()}
                            onpress={check.unwrap_or_default()} />
                    }
                    { props.leave_button() }
                    if let Some(asked) = &asked {
                        <span class="detail">{ say!(lang, words::PROGRESS, number = asked.number.brief(lang), total = total.brief(lang)) }</span>
                    }
                </div>
                { feedback(form.status.clone()) }
            </div>
        </div>
    }
}

/// Steps on by itself for as long as there is nothing to ask.
#[hook]
fn use_advance(model: &Model, is_free: bool, props: &ExerciseProps) {
    let is_ready = is_free && !model.wants_ticks();
    // The outermost call is made at once, so that the first question is there on arrival.
    let pause = if model.open_calls().depth == 0 {
        0
    } else {
        PAUSE_MILLIS
    };
    let ontransport = props.handlers.transport.clone();
    use_effect_with((is_ready, model.open_calls()), move |&(is_ready, _)| {
        let advance = move || ontransport.emit(TransportAction::Nudge(Direction::Forward));
        let timer = is_ready.then(|| Timeout::new(pause, advance));
        move || drop(timer)
    });
}

fn judge(asked: &CallQuestion, guess: Guess, model: &Model) -> StatusMessage {
    let lang = model.lang();
    let names = model.peg_names();
    let Some(guess) = guess.arguments() else {
        return StatusMessage::new(StatusTone::Notice, words::HAS_BLANK.get(lang));
    };
    match asked.objection(guess, names, lang) {
        Some(reason) => StatusMessage::new(StatusTone::Refusal, reason),
        None => StatusMessage::new(
            StatusTone::Praise,
            say!(lang, words::RIGHT, call = call_text(guess, names)),
        ),
    }
}

/// The usual function under the call that runs it, with the line that is about to make a call marked.
fn listing(model: &Model, asked: Option<&CallQuestion>) -> Html {
    let (lang, language) = (model.lang(), model.code_language());
    let syntax = FunctionSyntax::new(language, lang);
    let running = asked.map(|asked| if asked.is_first { 1 } else { 3 });
    html! {
        <div class="function-box" data-panel="code">
            <p>{ coloured_code(&syntax.heading(), language, lang) }</p>
            <ol>
                for (index, statement) in usual_function().statements.iter().enumerate() {
                    <li aria-current={aria(running == Some(index))}>
                        <div class="lines">
                            for (depth, code) in syntax.filled_lines(statement) {
                                <div class={(depth > 0).then_some("inner")}>{ coloured_code(&code, language, lang) }</div>
                            }
                        </div>
                    </li>
                }
            </ol>
            if let Some(closing) = syntax.closing() {
                <p>{ closing }</p>
            }
        </div>
    }
}

/// Between two questions the line keeps its room, and shows the call that is running.
fn answer_line(asked: Option<&CallQuestion>, form: &UseStateHandle<Form>, model: &Model) -> Html {
    let lang = model.lang();
    let names = model.peg_names();
    let Some(asked) = asked else {
        let call = model
            .running_arguments()
            .map(|call| frames::call(call, names));
        return html! { <div class="answer">{ call.unwrap_or_default() }</div> };
    };
    let guess = form.guess;
    let sizes = asked.sizes();
    let onsize = {
        let form = form.clone();
        let sizes = sizes.clone();
        move |chosen: Option<usize>| {
            let n = chosen.and_then(|chosen| sizes.get(chosen).copied());
            form.set(form.with_guess(Guess { n, ..guess }));
        }
    };
    let peg_blank = |role: PegRole| {
        let chosen = guess.pegs[role as usize];
        let form = form.clone();
        let onchoose = move |chosen: Option<usize>| {
            let mut changed = guess;
            changed.pegs[role as usize] = chosen.and_then(|chosen| PEGS.get(chosen).copied());
            form.set(form.with_guess(changed));
        };
        Blank {
            label: role.word(lang).to_owned(),
            choices: PEGS.map(|peg| names.of(peg).to_owned()).to_vec(),
            chosen: chosen.map(Peg::index),
            class: chosen.map(|_| role_class(role)),
            onchoose: onchoose.into(),
        }
    };
    let size_blank = Blank {
        label: words::DISKS.get(lang).to_owned(),
        choices: sizes.iter().map(i32::to_string).collect(),
        chosen: sizes.iter().position(|&n| Some(n) == guess.n),
        class: None,
        onchoose: onsize.into(),
    };
    html! {
        <div class="answer">
            { "hanoi(" }
            { size_blank.view() }
            for role in PegRole::ALL {
                { ", " }
                { peg_blank(role).view() }
            }
            { ")" }
        </div>
    }
}
