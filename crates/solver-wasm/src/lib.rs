//! The solver for JavaScript. **Internal: it has no stable interface** besides that of `js/solver.js`, which
//! `js/types.d.ts` documents.

mod failure;
mod question;
mod state;
mod values;
mod window;

use anystep_solver::{State, Towers, decimal_bounds, json, parse_move, parse_step};
use failure::Failure;
use js_sys::{Array, Uint32Array};
use question::Question;
use serde::Serialize;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use window::Window;

#[wasm_bindgen(js_name = totalMoves)]
pub fn total_moves(spec: &JsValue) -> Result<String, Failure> {
    Ok(Question::read(spec)?.puzzle.total().to_string())
}

/// Towers come as an array of typed arrays, which `js/solver.js` unpacks.
#[wasm_bindgen(js_name = stateAt)]
pub fn state_at(spec: &JsValue, step: &JsValue) -> Result<JsValue, Failure> {
    let question = Question::read(spec)?;
    let step = question.read_step(step, parse_step)?;
    match question.puzzle.state_at(&step) {
        Some(State::Towers(towers)) => Ok(pack(&towers).into()),
        Some(State::Row(row)) => to_js(&json::RowState::from(&row)),
        None => Err(Failure::internal("A valid step has no position.")),
    }
}

#[wasm_bindgen(js_name = moveAt)]
pub fn move_at(spec: &JsValue, number: &JsValue) -> Result<JsValue, Failure> {
    let question = Question::read(spec)?;
    let number = question.read_step(number, parse_move)?;
    match question.puzzle.move_at(&number) {
        Some(played) => to_js(&json::Move::from(played)),
        None => Err(Failure::internal("A valid number has no move.")),
    }
}

#[wasm_bindgen(js_name = stepOf)]
pub fn step_of(spec: &JsValue, state: JsValue) -> Result<JsValue, Failure> {
    let puzzle = Question::read(spec)?.puzzle;
    let state = state::read(state, &puzzle.rules().start)?;
    to_js(&puzzle.step_of(&state).map(|step| step.to_string()))
}

#[wasm_bindgen(js_name = callsAt)]
pub fn calls_at(spec: &JsValue, number: &JsValue, window: &JsValue) -> Result<JsValue, Failure> {
    let question = Question::read(spec)?;
    let window = Window::read(window)?;
    let number = question.read_step(number, parse_step)?;
    let stack = question.puzzle.calls_at(&number, window.skip, window.limit);
    // Each call goes out as soon as it is spelled: all of them together can be a hundred megabytes of digits.
    let innermost_first = Array::new();
    let bounds = decimal_bounds(&*question.puzzle, &stack.calls);
    for (call, bounds) in stack.calls.iter().rev().zip(bounds) {
        innermost_first.push(&to_js(&json::Call::new(call, bounds))?);
    }
    Ok(innermost_first.reverse().into())
}

/// As `JSON.parse` would give it: with plain objects, and `null` for `None`.
fn to_js(value: &impl Serialize) -> Result<JsValue, Failure> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value
        .serialize(&serializer)
        .map_err(|error| Failure::internal(error.to_string()))
}

/// A typed array for each peg: serde would cross into JavaScript once for every disk.
fn pack(towers: &Towers) -> Array {
    let pegs = Array::new();
    for stack in json::TowerState::from(towers).pegs {
        pegs.push(&Uint32Array::from(stack.as_slice()));
    }
    pegs
}
