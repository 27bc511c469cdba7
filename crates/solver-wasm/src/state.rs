//! The position that a caller gives to `stepOf`.

use crate::failure::Failure;
use anystep_solver::{Cell, Row, State, Towers, json};
use wasm_bindgen::JsValue;

/// A position with the same pieces as `start`.
pub fn read(value: JsValue, start: &State) -> Result<State, Failure> {
    let state = match start {
        State::Towers(start) => read_towers(value, start).map(State::Towers),
        State::Row(start) => read_row(value, start).map(State::Row),
    };
    state.ok_or_else(|| {
        let message = format!("That is not a position of this puzzle. {}", advice(start));
        Failure::new("bad-state", message)
    })
}

fn read_towers(value: JsValue, start: &Towers) -> Option<Towers> {
    let given: json::TowerState = serde_wasm_bindgen::from_value(value).ok()?;
    let towers = Towers::from_stacks(&given.pegs)?;
    let has_same_pieces = towers.pegs() == start.pegs() && towers.disks() == start.disks();
    has_same_pieces.then_some(towers)
}

fn read_row(value: JsValue, start: &Row) -> Option<Row> {
    let given: json::RowState = serde_wasm_bindgen::from_value(value).ok()?;
    let row = Row::parse(given.row.trim())?;
    let has_same_pieces = [Cell::White, Cell::Black, Cell::Gap]
        .into_iter()
        .all(|kind| count(&row, kind) == count(start, kind));
    let has_one_gap = row.cells().windows(2).any(|pair| pair == [Cell::Gap; 2]);
    (has_same_pieces && has_one_gap).then_some(row)
}

fn count(row: &Row, kind: Cell) -> usize {
    row.cells().iter().filter(|&&cell| cell == kind).count()
}

fn advice(start: &State) -> String {
    match start {
        State::Towers(towers) => format!(
            "Give {{ pegs }} as {} lists that hold each of the {} disks once, largest first.",
            towers.pegs(),
            towers.disks()
        ),
        State::Row(row) => format!(
            "Give {{ row }} as {} cells: as many o as *, and one gap, --.",
            row.cells().len()
        ),
    }
}
