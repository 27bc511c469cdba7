//! A shortest way between any two positions on three pegs.
//!
//! The root *gathers* the smaller disks out of the way of the largest misplaced one, moves that once or twice, and
//! *spreads* the smaller disks to their places in the goal.

mod detours;
mod shortcut;

pub use detours::{Detours, detours};

use super::hanoi;
use super::transfer::{Route, Transfer};
use super::tree::{Method, Shortcut, Tree};
use crate::{
    About, Family, Field, Kind, Panel, Part, Peg, Puzzle, Rules, Span, Spec, State, Step, Task,
    TowerTask, Towers,
};
use anystep_words as words;
use detours::{are_comparable, gathering_moves};
use std::rc::Rc;

pub(crate) static KIND: Kind = Kind {
    name: "hanoi-any",
    family: Family::Towers,
    about: &About {
        title: words::puzzle::ANY_TITLE,
        rule: words::puzzle::ANY_RULE,
    },
    code: words::puzzle::ANY_CODE,
    takes: &[Field::Start, Field::Goal],
    panels: &[
        Panel::Tree,
        Panel::Code,
        Panel::Calls,
        Panel::Steps,
        Panel::Map,
        Panel::Pegs,
    ],
    build,
};

/// Lines of the pseudo-code.
mod line {
    use super::hanoi::Lines;

    pub const GATHER: u8 = 1;
    pub const MOVE_ASIDE: u8 = 2;
    pub const MOVE_TO_GOAL: u8 = 3;
    pub const SPREAD: u8 = 4;
    pub const WITHIN_GATHER: u8 = 6;
    pub const WITHIN_SPREAD: u8 = 8;
    pub const WITHIN_TOWER: Lines = Lines {
        base_case: 10,
        first_call: 11,
        disk_move: 12,
        last_call: 13,
    };
}

/// A shortest way from `state` to the goal, where the rules are those of the plain three-peg tower.
///
/// `None` for other rules, and for a position of other disks.
pub fn shortest_way(rules: &Rules, state: &State) -> Option<Rc<dyn Puzzle>> {
    let start = state.towers()?;
    let goal = rules.goal.towers()?;
    let is_plain = rules.ways.is_none() && are_comparable(start, goal);
    is_plain.then(|| between(start.clone(), goal.clone()))
}

fn build(spec: &Spec) -> Rc<dyn Puzzle> {
    let all_on = |peg| Towers::stacked(3, spec.n, peg);
    let start = spec.start.clone().unwrap_or_else(|| all_on(Peg::A));
    let goal = spec.goal.clone().unwrap_or_else(|| all_on(Peg::C));
    between(start, goal)
}

fn between(start: Towers, goal: Towers) -> Rc<dyn Puzzle> {
    let rules = Rules {
        start: State::Towers(start.clone()),
        goal: State::Towers(goal.clone()),
        ways: None,
    };
    let mut method = Any {
        root: scattered(0, None, None),
        root_parts: Vec::new(),
        start,
        goal,
    };
    if let Some(ways) = detours(&method.start, &method.goal) {
        method.root = scattered(ways.disk, None, None);
        method.root_parts = method.split_root(&ways);
    }
    let total = Part::total_moves(&method.root_parts);
    Rc::new(Tree::new(rules, Task::Tower(method.root), total, method))
}

/// A task for the smallest `disks` disks, which may begin or end scattered.
fn scattered(disks: u32, from: Option<Peg>, to: Option<Peg>) -> TowerTask {
    TowerTask {
        disks: Span::new(1, disks),
        from,
        to,
        barred: 0,
    }
}

/// The highest bit of a gathering's moves is its largest disk that has to move.
fn gather(line: u8, to: Peg, moves: Step) -> Part {
    let task = scattered(moves.bits(), None, Some(to));
    Part::call(line, Task::Tower(task), moves)
}

/// A gathering in reverse.
fn spread(line: u8, from: Peg, moves: Step) -> Part {
    let task = scattered(moves.bits(), Some(from), None);
    Part::call(line, Task::Tower(task), moves)
}

fn tower(line: u8, transfer: Transfer) -> Part {
    Part::call(line, transfer.into(), Step::ones(transfer.disks))
}

struct Any {
    start: Towers,
    goal: Towers,
    root: TowerTask,
    /// Kept, because finding them reads every disk.
    root_parts: Vec<Part>,
}

impl Any {
    /// The largest misplaced disk moves twice only if that is shorter.
    fn split_root(&self, ways: &Detours) -> Vec<Part> {
        let largest = Transfer::new(ways.disk, ways.from, ways.to);
        let gather_on = |peg| {
            let moves = gathering_moves(&self.start, ways.disk - 1, peg);
            gather(line::GATHER, peg, moves)
        };
        let spread_from = |peg| {
            let moves = gathering_moves(&self.goal, ways.disk - 1, peg);
            spread(line::SPREAD, peg, moves)
        };
        if ways.once <= ways.twice {
            vec![
                gather_on(largest.spare()),
                Part::single(line::MOVE_TO_GOAL, largest.disk_move(Route::Direct, 1)),
                spread_from(largest.spare()),
            ]
        } else {
            vec![
                gather_on(largest.to),
                Part::single(line::MOVE_ASIDE, largest.disk_move(Route::BySpare, 1)),
                tower(line::MOVE_ASIDE, largest.inner(Route::BySpare, 1)),
                Part::single(line::MOVE_TO_GOAL, largest.disk_move(Route::BySpare, 2)),
                spread_from(largest.from),
            ]
        }
    }
}

impl Method for Any {
    fn split(&self, task: TowerTask, moves: &Step) -> Option<Vec<Part>> {
        let disk = task.disks.last;
        let from = task.from.or(self.start.peg_of(disk))?;
        let to = task.to.or(self.goal.peg_of(disk))?;
        let largest = Transfer::new(disk, from, to);
        let played = largest.disk_move(Route::Direct, 1);
        // What is left without the largest disk's move and the tower beside it.
        let other_moves = || moves.since(&Step::power_of_two(disk - 1));
        Some(match (task.from, task.to) {
            (None, None) => self.root_parts.clone(),
            (None, Some(_)) => vec![
                gather(line::WITHIN_GATHER, largest.spare(), other_moves()),
                Part::single(line::WITHIN_GATHER, played),
                tower(line::WITHIN_GATHER, largest.inner(Route::Direct, 1)),
            ],
            (Some(_), None) => vec![
                tower(line::WITHIN_SPREAD, largest.inner(Route::Direct, 0)),
                Part::single(line::WITHIN_SPREAD, played),
                spread(line::WITHIN_SPREAD, largest.spare(), other_moves()),
            ],
            (Some(_), Some(_)) => hanoi::split(&line::WITHIN_TOWER, largest, moves),
        })
    }

    fn shortcut(&self) -> Option<&dyn Shortcut> {
        Some(self)
    }
}
