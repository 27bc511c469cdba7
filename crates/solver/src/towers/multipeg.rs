//! Four to eight pegs, by Frame and Stewart's method: park some disks, carry the rest without that peg, and fetch the
//! parked ones.
//!
//! Each further disk costs a power of two, and [`reach`] counts the disks that cost at most a given power.

use super::transfer::Transfer;
use super::tree::{Method, Tree};
use crate::{
    About, Family, Field, Kind, Move, Panel, Part, Peg, Puzzle, Span, Spec, Step, Task, TowerTask,
};
use anystep_words as words;
use std::rc::Rc;

pub(crate) static KIND: Kind = Kind {
    name: "hanoi-multipeg",
    family: Family::Towers,
    about: &About {
        title: words::puzzle::MULTIPEG_TITLE,
        rule: words::puzzle::MULTIPEG_RULE,
    },
    code: words::puzzle::MULTIPEG_CODE,
    takes: &[Field::Pegs],
    panels: &[
        Panel::Tree,
        Panel::Code,
        Panel::Calls,
        Panel::Steps,
        Panel::Pegs,
        Panel::Counts,
    ],
    build,
};

/// Lines of the pseudo-code.
mod line {
    pub const PARK: u8 = 2;
    pub const MOVE_LAST_DISK: u8 = 3;
    pub const CARRY_REST: u8 = 4;
    pub const FETCH: u8 = 5;
}

fn build(spec: &Spec) -> Rc<dyn Puzzle> {
    let last_peg = Peg(spec.pegs - 1);
    let rules = super::rules(spec.pegs, spec.n, last_peg, None);
    let task = Transfer::new(spec.n, Peg::A, last_peg).into();
    let total = moves_for(spec.n, spec.pegs.into());
    let method = FrameStewart { pegs: spec.pegs };
    Rc::new(Tree::new(rules, task, total, method))
}

/// How many disks cost at most 2^`power` moves each: C(power + pegs − 2, pegs − 2).
fn reach(pegs: u32, power: u32) -> u32 {
    (1..pegs - 1).fold(1, |ways, chosen| ways * (power + chosen) / chosen)
}

/// How many disks cost less than 2^`power` moves each.
fn reach_below(pegs: u32, power: u32) -> u32 {
    match power {
        0 => 0,
        _ => reach(pegs, power - 1),
    }
}

/// The largest of `disks` disks, on three pegs or more, adds 2 to this power.
fn highest_power(disks: u32, pegs: u32) -> u32 {
    let mut power = 0;
    while reach(pegs, power) < disks {
        power += 1;
    }
    power
}

pub(crate) fn moves_for(disks: u32, pegs: u32) -> Step {
    let mut moves = Step::ZERO;
    for power in (0..=highest_power(disks, pegs)).rev() {
        let at_this_cost = reach(pegs, power).min(disks) - reach_below(pegs, power);
        moves = moves.times(2).more(at_this_cost);
    }
    moves
}

/// How many disks to park. Where several numbers are equally good, it is the largest.
pub(crate) fn disks_to_park(disks: u32, pegs: u32) -> u32 {
    let power = highest_power(disks, pegs);
    reach_below(pegs, power).min(disks - reach_below(pegs - 1, power))
}

/// How often one of `disks` disks moves. Each call that parks it doubles that.
pub(crate) fn moves_of_disk(mut disks: u32, mut pegs: u32, mut disk: u32) -> Step {
    let mut power = 0;
    while disks > 1 {
        let parked = disks_to_park(disks, pegs);
        if disk <= parked {
            power += 1;
            disks = parked;
        } else {
            disk -= parked;
            disks -= parked;
            pegs -= 1;
        }
    }
    Step::power_of_two(power)
}

struct FrameStewart {
    pegs: u8,
}

impl Method for FrameStewart {
    fn split(&self, task: TowerTask, moves: &Step) -> Option<Vec<Part>> {
        let from = task.from?;
        let to = task.to?;
        let is_free = |peg: &Peg| *peg != from && *peg != to && task.barred & bit_of(*peg) == 0;
        let free_pegs = (0..self.pegs).map(Peg).filter(is_free);
        let park = free_pegs.clone().next()?;
        let usable_pegs = free_pegs.count() as u32 + 2;

        let parked = disks_to_park(task.disks.count(), usable_pegs);
        let top = Span::new(task.disks.first, task.disks.first + parked - 1);
        let rest = Span::new(top.last + 1, task.disks.last);
        let top_moves = moves_for(parked, usable_pegs);
        let carry_top = |line, from, to| {
            let task = TowerTask {
                disks: top,
                from: Some(from),
                to: Some(to),
                barred: task.barred,
            };
            Part::call(line, Task::Tower(task), top_moves.clone())
        };

        let middle = if rest.count() == 1 {
            let disk = rest.last;
            Part::single(line::MOVE_LAST_DISK, Move::Disk { disk, from, to })
        } else {
            let task = TowerTask {
                disks: rest,
                barred: task.barred | bit_of(park),
                ..task
            };
            let rest_moves = moves.since(&top_moves.clone().times(2));
            Part::call(line::CARRY_REST, Task::Tower(task), rest_moves)
        };
        Some(vec![
            carry_top(line::PARK, from, park),
            middle,
            carry_top(line::FETCH, park, to),
        ])
    }
}

/// The peg's bit in [`TowerTask::barred`].
fn bit_of(peg: Peg) -> u8 {
    1 << peg.0
}
