//! The model, driven as a reader or a script would drive it.
#![allow(clippy::unwrap_used)]

mod address;
mod attempt;
mod board;
mod board_input;
mod code;
mod configure;
mod controls;
mod counts;
mod descent;
mod exercises;
mod hints;
mod inverse;
mod keys;
mod look;
mod own_moves;
mod panels;
mod playhead;
mod random;
mod shortcut;
mod sliding;
mod stepping;
mod steps;
mod timeline;
mod tree;

use anystep_model::{Action, AttemptAction, Model, Surroundings, TransportAction};
use anystep_solver::{Fields, State};

const FRAME_MICROS: u32 = 16_000;

fn open(query: &str) -> Model {
    Model::new(&Fields::from_query(query), Surroundings::default())
}

fn step(model: &Model) -> String {
    model.step().to_string()
}

/// The position as the `start` option or a judge writes it.
fn position(model: &Model) -> String {
    match &model.position().unwrap().state {
        State::Towers(towers) => towers.letters(),
        State::Row(row) => row.to_string(),
    }
}

fn errors(model: &Model) -> Vec<String> {
    model.errors().map(ToString::to_string).collect()
}

fn transport(model: &mut Model, action: TransportAction) {
    model.apply(Action::Transport(action));
}

fn act(model: &mut Model, action: AttemptAction) {
    model.apply(Action::Attempt(action));
}

fn choose(model: &mut Model, spots: &[u32]) {
    for &spot in spots {
        act(model, AttemptAction::Choose(spot));
    }
}

fn status(model: &Model) -> String {
    model.attempt_view().unwrap().status.text
}

fn reloaded(model: &Model) -> Model {
    open(&model.address().to_query())
}

fn run_frames(model: &mut Model, frames: u32) {
    for _ in 0..frames {
        model.apply(Action::Tick {
            micros: FRAME_MICROS,
        });
    }
}
