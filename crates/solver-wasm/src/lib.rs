//! The solver for JavaScript. `js/types.d.ts` documents each export.

mod input;

use anystep_solver::{Call, Move, Peg, State, Step, Task, parse_move, parse_step};
use input::{Failure, Question, read_state, read_window};
use js_sys::Uint16Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(untagged)]
enum MoveOut {
    Disk { disk: u32, from: char, to: char },
    Pair { from: u32, to: u32 },
}

#[derive(Serialize)]
struct CallOut {
    size: u32,
    first: String,
    last: String,
    #[serde(flatten)]
    place: PlaceOut,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PlaceOut {
    Pegs {
        from: Option<char>,
        to: Option<char>,
    },
    Cells {
        cells: [u32; 2],
    },
}

fn plain(value: &impl Serialize) -> Result<JsValue, Failure> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value
        .serialize(&serializer)
        .map_err(|error| Failure::new("internal", error.to_string()))
}

#[wasm_bindgen(js_name = totalMoves)]
pub fn total_moves(spec: &JsValue) -> Result<String, Failure> {
    Ok(Question::read(spec)?.puzzle.total().to_string())
}

/// A row as text, or a typed array for each peg: serde would cross into JavaScript once for every disk.
#[wasm_bindgen(js_name = stateAt)]
pub fn state_at(spec: &JsValue, step: &JsValue) -> Result<JsValue, Failure> {
    let question = Question::read(spec)?;
    Ok(
        match question.puzzle.state_at(&question.step(step, parse_step)?) {
            Some(State::Towers(towers)) => {
                let narrow =
                    |stack: &Vec<u32>| stack.iter().map(|&disk| disk as u16).collect::<Vec<_>>();
                towers
                    .stacks()
                    .iter()
                    .map(|stack| Uint16Array::from(&narrow(stack)[..]))
                    .collect::<js_sys::Array>()
                    .into()
            }
            Some(State::Row(row)) => row.to_string().into(),
            None => JsValue::NULL,
        },
    )
}

#[wasm_bindgen(js_name = moveAt)]
pub fn move_at(spec: &JsValue, number: &JsValue) -> Result<JsValue, Failure> {
    let question = Question::read(spec)?;
    plain(
        &question
            .puzzle
            .move_at(&question.step(number, parse_move)?)
            .map(|played| match played {
                Move::Disk { disk, from, to } => MoveOut::Disk {
                    disk,
                    from: from.letter(),
                    to: to.letter(),
                },
                Move::Pair { from, to } => MoveOut::Pair { from, to },
            }),
    )
}

#[wasm_bindgen(js_name = stepOf)]
pub fn step_of(spec: &JsValue, state: JsValue) -> Result<JsValue, Failure> {
    let puzzle = Question::read(spec)?.puzzle;
    plain(
        &puzzle
            .step_of(&read_state(state, &puzzle.rules().start)?)
            .as_ref()
            .map(Step::to_string),
    )
}

#[wasm_bindgen(js_name = callsAt)]
pub fn calls_at(spec: &JsValue, number: &JsValue, window: &JsValue) -> Result<JsValue, Failure> {
    let question = Question::read(spec)?;
    let (skip, limit) = read_window(window)?;
    let describe = |call: &Call| {
        let place = match call.task {
            Task::Tower(tower) => PlaceOut::Pegs {
                from: tower.from.map(Peg::letter),
                to: tower.to.map(Peg::letter),
            },
            row => PlaceOut::Cells {
                cells: [row.pieces().first, row.pieces().last],
            },
        };
        CallOut {
            size: call.task.size(),
            first: call.first().to_string(),
            last: call.last().to_string(),
            place,
        }
    };
    let stack = question
        .puzzle
        .calls_at(&question.step(number, parse_step)?, skip, limit);
    plain(&stack.calls.iter().map(describe).collect::<Vec<_>>())
}
