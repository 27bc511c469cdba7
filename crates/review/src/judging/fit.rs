//! Chooses among tasks. A wrong list ends its replay early, so the recursion that prints it is evidence too.

use super::disks::Numbering;
use super::split::is_right;
use super::task::{Givens, Opening, Task};
use crate::list::Entry;
use anystep_diagnosis::{Diagnosis, Printed, diagnose};
use anystep_solver::Peg;
use std::cmp::Reverse;

/// A longer list is given no cause, to bound time and memory.
pub const MOST_DIAGNOSED_MOVES: usize = 1 << 21;

/// What each explanation costs. The cheapest is believed.
const COST_OF_A_FAULT: usize = 4;
const COST_AGAINST_HINTS: usize = 2;
const COST_OF_THE_MIDDLE_PEG: usize = 1;
const COST_OF_A_DETOUR: usize = 1;
/// A program that never prints a larger disk's move walks the smallest around, which is legal.
const COST_OF_A_LONE_WALK: usize = 2 * COST_OF_A_FAULT + COST_AGAINST_HINTS + 2;
const COST_OF_NONE: usize = usize::MAX;

/// A hinted n counts for so many agreeing moves.
const MOVES_OF_A_HINT: usize = 2;

pub struct Fit {
    pub task: Task,
    pub diagnosis: Diagnosis,
    /// How many moves make sense for this task.
    pub explained: usize,
    cost: usize,
}

/// The search for one run's task.
pub struct Search {
    /// Those still to try, the next last.
    untried: Vec<Task>,
    best: Option<Fit>,
    opening: Opening,
    wants_causes: bool,
}

impl Search {
    pub fn new(entries: &[Entry], givens: &Givens, wants_causes: bool) -> Search {
        let opening = Opening::of(entries);
        let mut best = None;
        let mut untried = Vec::new();
        let n = givens.start.map(|start| start.n).or(givens.n);
        let goal = opening
            .goal
            .filter(|_| n.is_none_or(|n| n == opening.disks));
        if let Some(goal) = goal {
            let task = givens.task_between(opening.disks, entries[0].from, goal);
            let is_lone_walk = opening.disks == 1 && entries.len() > 2;
            let cost = if is_lone_walk {
                COST_OF_A_LONE_WALK
            } else {
                COST_OF_A_DETOUR
            };
            let explained = if is_lone_walk { 1 } else { entries.len() };
            best = Some(Fit {
                task,
                diagnosis: Diagnosis::default(),
                explained,
                cost,
            });
            untried.extend((!is_right(entries)).then_some(task));
        }
        if best
            .as_ref()
            .is_none_or(|best| best.cost > COST_OF_A_DETOUR)
        {
            untried = givens.tasks(entries, opening);
            untried.reverse();
        }
        let wants_causes = wants_causes && entries.len() <= MOST_DIAGNOSED_MOVES;
        Search {
            untried,
            best,
            opening,
            wants_causes,
        }
    }

    /// Tries one more task. False if there was none.
    pub fn advance(&mut self, entries: &[Entry], givens: &Givens) -> bool {
        let Some(task) = self.untried.pop() else {
            return false;
        };
        if let Some(best) = self
            .best
            .as_mut()
            .filter(|best| best.task == task && best.cost == COST_OF_A_DETOUR)
        {
            best.diagnosis = if self.wants_causes {
                causes(task, entries)
            } else {
                Diagnosis::default()
            };
            return true;
        }
        let is_hinted = givens.hinted.contains(&task.n);
        let is_against_hints = !is_hinted && !givens.hinted.is_empty();
        let oddness = COST_AGAINST_HINTS * usize::from(is_against_hints)
            + COST_OF_THE_MIDDLE_PEG * usize::from(task.target == Peg::B);
        let can_win = self
            .best
            .as_ref()
            .is_none_or(|best| COST_OF_A_FAULT + oddness < best.cost);
        let diagnosis = if self.wants_causes && can_win {
            causes(task, entries)
        } else {
            Diagnosis::default()
        };
        let (cost, explained) = match diagnosis.fault_count() {
            Some(faults) => (
                COST_OF_A_FAULT * faults + oddness,
                entries.len().saturating_sub(faults),
            ),
            None => (COST_OF_NONE, task.agreed(entries)),
        };
        let fit = Fit {
            task,
            diagnosis,
            explained,
            cost,
        };
        let merit = |fit: &Fit| {
            let bonus = MOVES_OF_A_HINT * usize::from(givens.hinted.contains(&fit.task.n));
            let agreed = if fit.cost == COST_OF_NONE {
                fit.explained + bonus
            } else {
                0
            };
            // A tower that is too low would make legal moves illegal.
            let is_tall_enough = fit.task.n >= self.opening.disks || bonus > 0;
            (
                Reverse(fit.cost),
                is_tall_enough,
                agreed,
                fit.task.target == Peg::C,
            )
        };
        if self
            .best
            .as_ref()
            .is_none_or(|best| merit(&fit) > merit(best))
        {
            self.best = Some(fit);
        }
        true
    }

    /// `None` only if no task was tried.
    pub fn finish(self) -> Option<Fit> {
        let mut fit = self.best?;
        if fit.cost == COST_OF_NONE && self.opening.disks > 1 {
            fit.explained = fit.explained.max(self.opening.legal_moves);
        }
        Some(fit)
    }
}

/// By the disks' numbers too, where that gives a cause.
fn causes(task: Task, entries: &[Entry]) -> Diagnosis {
    let numbering = Numbering::likeliest(entries, task.n);
    let printed = |&entry: &Entry| {
        let [from, to] = task.ends(entry)?;
        let disk = entry
            .disk()
            .and_then(|printed| numbering.disk(printed, task.n));
        Some(Printed { disk, from, to })
    };
    let Some(mut moves) = entries
        .iter()
        .map(printed)
        .collect::<Option<Vec<Printed>>>()
    else {
        return Diagnosis::default();
    };
    let diagnosis = diagnose(task.n, task.target, &moves);
    if diagnosis.fault_count().is_some() || moves.iter().all(|printed| printed.disk.is_none()) {
        return diagnosis;
    }
    moves.iter_mut().for_each(|printed| printed.disk = None);
    diagnose(task.n, task.target, &moves)
}
