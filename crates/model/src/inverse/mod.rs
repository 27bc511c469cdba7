//! The inverse question: which step is this position?

mod notation;
mod peg_list;

pub use notation::{ParsePositionError, format_position, parse_position};
pub use peg_list::{format_pegs, parse_pegs};

use crate::{Action, Model, Solution, TransportAction};
use anystep_solver::{Lang, Peg, PegNames, Range, State, Step, Zoom};
use anystep_words::{inverse as words, say};

/// The one puzzle in which every call takes its largest disk straight to its peg, so that a single disk gives away a
/// position that is never reached.
const CLASSIC_TOWER: &str = "hanoi";

#[derive(Clone, Debug, PartialEq)]
pub enum StepLookup {
    Step(Step),
    /// The solution never reaches the position. For the classic tower, this disk shows it.
    Never(Option<StrayDisk>),
}

/// The largest disk that stands on the one peg that its call never puts it on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrayDisk {
    pub disk: u32,
    /// Where its call takes it from.
    pub from: Peg,
    /// Where its call takes it to.
    pub to: Peg,
    /// Whether it is the largest of all the disks.
    pub is_largest: bool,
}

impl StrayDisk {
    pub fn message(self, names: &PegNames, lang: Lang) -> String {
        let disk = self.disk;
        let from = names.of(self.from);
        let to = names.of(self.to);
        let peg = names.of(self.from.third(self.to));
        if self.is_largest {
            say!(lang, words::STRAY_LARGEST, disk, from, to, peg)
        } else {
            say!(lang, words::STRAY, disk, from, to, peg)
        }
    }
}

/// `position` has the pieces of the solution's puzzle.
pub fn locate(solution: &Solution, position: &State) -> StepLookup {
    match solution.step_of(position) {
        Some(step) => StepLookup::Step(step),
        None => StepLookup::Never(stray_disk(solution, position)),
    }
}

fn stray_disk(solution: &Solution, position: &State) -> Option<StrayDisk> {
    if solution.spec().kind().name != CLASSIC_TOWER {
        return None;
    }
    let towers = position.towers()?;
    let whole = solution.root().task.tower()?;
    let mut from = whole.from?;
    let mut to = whole.to?;
    for disk in (1..=towers.disks()).rev() {
        let peg = towers.peg_of(disk)?;
        let spare = from.third(to);
        if peg == from {
            // It has yet to move, so the smaller disks are getting out of its way.
            to = spare;
        } else if peg == to {
            // It has moved, so they are coming back on top of it.
            from = spare;
        } else {
            return Some(StrayDisk {
                disk,
                from,
                to,
                is_largest: disk == towers.disks(),
            });
        }
    }
    None
}

impl Model {
    /// Whether the `range` option lets the player go to a step.
    pub fn can_reach(&self, step: &Step) -> bool {
        self.playhead.range().contains(step)
    }

    /// The action that shows a step of the solution. If the step is outside the range, it gives up the range.
    pub fn action_to_reach(&self, step: &Step) -> Action {
        if self.can_reach(step) {
            return Action::Transport(TransportAction::SeekText(step.to_string()));
        }
        let mut options = self.options();
        options.range = Range::whole(self.solution.total());
        options.step = step.clone();
        options.event = 0;
        options.attention.zoom = Zoom::default();
        Action::Open(options.fields().into())
    }
}
