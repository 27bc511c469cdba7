//! The stones puzzles. Each describes its nested calls; [`nest`] answers every query from that.

mod nest;
pub(crate) mod shortest;
pub(crate) mod tait;
pub(crate) mod textbook;

use crate::{Cell, Panel, Row};

const WHITE: Cell = Cell::White;
const BLACK: Cell = Cell::Black;
const GAP: &[Cell] = &[Cell::Gap, Cell::Gap];
const PANELS: &[Panel] = &[Panel::Calls, Panel::Code];

/// A puzzle of `pairs` pairs with `times` copies of `left` and `right` around it. It is at its start, or, with
/// `solved`, is the gap and that pair over and over.
fn surrounded(
    pairs: u32,
    solved: Option<[Cell; 2]>,
    left: &[Cell],
    right: &[Cell],
    times: u32,
) -> Row {
    match solved {
        Some(pair) => Row::repeating(&[(left, times), (GAP, 1), (&pair, pairs), (right, times)]),
        None => Row::repeating(&[
            (left, times),
            (&[WHITE], pairs),
            (&[BLACK], pairs),
            (GAP, 1),
            (right, times),
        ]),
    }
}
