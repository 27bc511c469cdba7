//! The exercises, which take the place of the whole stage.

mod blank;
mod descent;
mod editor;
mod frames;
mod language_menu;
mod predict;
mod run_tree;
mod write;

use super::board::Board;
use super::prose::translatable;
use super::status::Status;
use super::{PlayerProps, buttons::TextButton};
use crate::Store;
use crate::handlers::Handlers;
use anystep_model::Model;
use anystep_model::view::{BoardView, StatusMessage};
use anystep_solver::Mode;
use anystep_words as words;
use descent::DescentExercise;
use predict::PredictExercise;
use std::rc::Rc;
use write::WriteExercise;
use yew::prelude::*;

/// An exercise reads much of the model, so it is given the store, and is drawn whenever the player is.
#[derive(Properties)]
pub struct ExerciseProps {
    store: Store,
    handlers: Rc<Handlers>,
    /// The page lets the learner go back to watching. In an author's exercise, that would give the answer away.
    can_leave: bool,
}

impl PartialEq for ExerciseProps {
    fn eq(&self, _: &ExerciseProps) -> bool {
        false
    }
}

pub(super) fn view(model: &Model, props: &PlayerProps, handlers: &Rc<Handlers>) -> Html {
    let props = ExerciseProps {
        store: props.store.clone(),
        handlers: handlers.clone(),
        can_leave: props.is_page(),
    };
    // Another puzzle is another exercise, which begins afresh.
    let key = model.assigned().spec().fields().to_query();
    match model.mode() {
        Mode::Write => html! { <WriteExercise {key} ..props /> },
        _ if model.predicts_descent() => html! { <DescentExercise {key} ..props /> },
        _ => html! { <PredictExercise {key} ..props /> },
    }
}

impl ExerciseProps {
    fn board(&self, view: BoardView) -> Html {
        html! {
            <div class="scene">
                <Board lang={view.lang} {view} pauses_on_click=false is_tab_stop=false
                    ontransport={&self.handlers.transport} onattempt={&self.handlers.attempt} />
            </div>
        }
    }

    fn leave_button(&self) -> Html {
        let label = words::attempt::WATCH.get(self.store.model().lang());
        html! {
            if self.can_leave {
                <TextButton {label} onpress={&self.handlers.watch} />
            }
        }
    }
}

fn question(text: &str) -> Html {
    html! { <p class="prompt" part="question" aria-live="polite">{ translatable(text) }</p> }
}

fn feedback(message: Option<StatusMessage>) -> Html {
    html! { <Status class="feedback" {message} /> }
}

fn broken(model: &Model) -> Html {
    html! { <p class="error" part="error" role="alert">{ words::player::BROKEN.get(model.lang()) }</p> }
}
