//! `mode=write`: the board and the run beside the function.

use super::editor::Editor;
use super::{ExerciseProps, broken, feedback, frames, language_menu, question, run_tree};
use crate::browser::{focus_in_place, reveal_above};
use crate::components::buttons::TextButton;
use crate::components::panels::{CopyProgram, tree_panel};
use crate::components::{captions, controls, stage};
use anystep_diagnosis::function::FunctionSyntax;
use anystep_model::exercise::write::{WriteSession, WriteView};
use anystep_model::{Action, ExerciseAction, Model};
use anystep_solver::CodeLanguage;
use anystep_words::{attempt::HINT, say, write as words};
use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

/// What a button asks of the session, which answers with actions for the model.
type Request = Box<dyn Fn(&mut WriteSession, &Model) -> Vec<Action>>;

#[component]
pub fn WriteExercise(props: &ExerciseProps) -> Html {
    let session = use_mut_ref(WriteSession::default);
    let redraw = use_force_update();
    let shown = use_node_ref();
    let buttons = use_node_ref();
    let model = props.store.model();
    let lang = model.lang();
    let Some(view) = session.borrow().view(&model) else {
        return broken(&model);
    };
    let press = |request: Request| {
        let store = props.store.clone();
        let session = session.clone();
        let redraw = redraw.clone();
        Callback::from(move |()| {
            let actions = request(&mut session.borrow_mut(), &store.model());
            for action in actions {
                store.dispatch(action);
            }
            redraw.force_update();
        })
    };
    let next_run = view.next_size.map(|n| {
        let run = press(Box::new(move |session, model| session.run_with(n, model)));
        let onpress = run_and_show(run, shown.clone(), buttons.clone());
        html! { <TextButton label={say!(lang, words::RUN_WITH, count = n)} {onpress} /> }
    });
    html! {
        <div class="stage exercise">
            { question(words::QUESTION.get(lang)) }
            <div ref={shown} class="shown">
                { props.board(view.board.clone()) }
                { playback(&view, &model, props) }
            </div>
            <div class="asked">
                <Editor {lang} language={model.code_language()} function={model.work().function.clone()}
                    running={view.running} hinted={view.hinted} is_stopped={view.is_stopped}
                    onedit={props.handlers.exercise.reform(ExerciseAction::Edit)} />
                <div ref={buttons} class="button-row">
                    <TextButton class="worded main" part="run" label={words::RUN.get(lang)} onpress={press(Box::new(WriteSession::run))} />
                    <TextButton label={HINT.get(lang)} is_enabled={!view.is_solved} repeats=true onpress={press(Box::new(WriteSession::hint))} />
                    { language_menu::view(model.code_language(), lang, &props.handlers.panel) }
                    { props.leave_button() }
                </div>
                { feedback(view.status.clone()) }
                <div class="button-row">
                    { next_run.unwrap_or_default() }
                    if view.is_solved {
                        { whole_program(&model) }
                    }
                </div>
            </div>
            <div class="calls-made">
                { frames::view(&view.frames, model.peg_names(), lang) }
                if let Some(root) = &view.tree {
                    { run_tree::view(root, model.peg_names(), lang) }
                } else if view.has_run {
                    { tree_panel(&model, &props.handlers) }
                }
            </div>
        </div>
    }
}

/// For a button that goes away when it is pressed, and on a phone stands far below the board. The focus goes to the
/// first of `buttons`, and `board` is scrolled into view.
fn run_and_show(run: Callback<()>, board: NodeRef, buttons: NodeRef) -> Callback<()> {
    Callback::from(move |()| {
        let row = buttons.cast::<Element>();
        if let Some(first) = row.and_then(|row| row.first_element_child()) {
            focus_in_place(&first);
        }
        run.emit(());
        // The new message is drawn first, as it may scroll too.
        let board = board.clone();
        Timeout::new(0, move || reveal_above(&board)).forget();
    })
}

/// The row keeps its room without a run, so that the function stays where it is.
fn playback(view: &WriteView, model: &Model, props: &ExerciseProps) -> Html {
    html! {
        <div class="playback">
            if let Some(caption) = &view.caption {
                { captions::view(model, caption.clone(), stage::spacer(model)) }
                { controls::one_row(model, caption.sentence(), &props.handlers) }
            } else {
                <p class="outermost">{ frames::call(view.outermost, model.peg_names()) }</p>
            }
        </div>
    }
}

/// Pseudo-code cannot be run, so its whole program is in Python.
fn whole_program(model: &Model) -> Html {
    let lang = model.lang();
    let (language, label) = match model.code_language() {
        CodeLanguage::Pseudo => (CodeLanguage::Python, words::COPY_IN_PYTHON),
        language => (language, words::COPY_PROGRAM),
    };
    let function = FunctionSyntax::new(language, lang).source(&model.work().function);
    let program =
        anystep_listing::program_around(model.assigned().spec(), &function, language, lang);
    html! {
        if let Some(program) = program {
            <CopyProgram {lang} {label} {program} />
        }
    }
}
