//! The stones puzzles. Each describes its nested calls as [`level`]s, and [`nest`] answers every query from those.

mod level;
mod nest;
pub(crate) mod shortest;
pub(crate) mod tait;
pub(crate) mod textbook;

use crate::{Cell, Panel};
use level::Moment;

/// The fewest pairs that can be solved.
pub(crate) const FEWEST_PAIRS: u32 = 4;
const GAP: [Cell; 2] = [Cell::Gap; 2];
const PANELS: &[Panel] = &[
    Panel::Tree,
    Panel::Code,
    Panel::Calls,
    Panel::Steps,
    Panel::Counts,
];

/// The cells of a puzzle of `pairs` pairs. Once solved, it is the gap and then `solved_pair` over and over.
fn cells_at(moment: Moment, pairs: u32, solved_pair: [Cell; 2]) -> Vec<Cell> {
    let pairs = pairs as usize;
    match moment {
        Moment::Start => [
            vec![Cell::White; pairs],
            vec![Cell::Black; pairs],
            GAP.into(),
        ]
        .concat(),
        Moment::End => [GAP.into(), solved_pair.repeat(pairs)].concat(),
    }
}

/// The cells in a row of `pairs` pairs and the gap.
fn row_length(pairs: u32) -> u32 {
    2 * pairs + 2
}
