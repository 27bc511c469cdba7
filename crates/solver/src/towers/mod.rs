//! The tower puzzles. Each says how one call splits; [`tree`] answers every query from that.

pub(crate) mod adjacent;
pub(crate) mod any;
pub(crate) mod cyclic;
pub(crate) mod hanoi;
pub(crate) mod multipeg;
mod tree;

pub use any::{Detours, detours, shortest_way};

use crate::{Move, Part, Peg, Rules, Span, State, Task, TowerTask, Towers};

/// A whole tower from A to `to`.
fn rules(pegs: u8, disks: u32, to: Peg, ways: Option<&'static [(Peg, Peg)]>) -> Rules {
    let stacked = |on| State::Towers(Towers::stacked(pegs, disks, on));
    Rules {
        start: stacked(Peg::A),
        goal: stacked(to),
        ways,
    }
}

/// The smallest `disks` disks, from one peg to another.
fn carry(disks: u32, from: Peg, to: Peg) -> Task {
    Task::Tower(TowerTask {
        disks: Span::new(1, disks),
        from: Some(from),
        to: Some(to),
        barred: 0,
    })
}

fn lift(line: u8, disk: u32, from: Peg, to: Peg) -> Part {
    Part::single(line, Move::Disk { disk, from, to })
}

impl TowerTask {
    /// The largest disk and the two pegs, for a task that carries a whole tower.
    fn ends(self) -> (u32, Peg, Peg) {
        (
            self.disks.last,
            self.from.unwrap_or(Peg::A),
            self.to.unwrap_or(Peg::C),
        )
    }
}
