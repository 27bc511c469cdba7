//! The tower puzzles. Each says how one call splits, and [`tree`] answers every query from that. Those whose trees
//! are thousands of calls deep also have a shortcut, which reads the way down from the digits of the step.

pub(crate) mod adjacent;
pub(crate) mod any;
pub(crate) mod cyclic;
mod descent;
pub(crate) mod hanoi;
pub(crate) mod multipeg;
mod transfer;
mod tree;

pub use any::{Detours, detours, shortest_way};

use crate::{Panel, Peg, Rules, State, Towers};

/// The panels of a variant that moves a whole tower on three pegs. Only the classic tower also has `bits`.
const THREE_PEG_PANELS: &[Panel] = &[
    Panel::Tree,
    Panel::Code,
    Panel::Calls,
    Panel::Steps,
    Panel::Map,
    Panel::Pegs,
    Panel::Counts,
];

/// The only ways a disk may go, as (from, to). `None` allows all.
type Ways = Option<&'static [(Peg, Peg)]>;

/// The rules for taking a whole tower from A to `to`.
fn rules(pegs: u8, disks: u32, to: Peg, ways: Ways) -> Rules {
    Rules {
        start: State::Towers(Towers::stacked(pegs, disks, Peg::A)),
        goal: State::Towers(Towers::stacked(pegs, disks, to)),
        ways,
    }
}
