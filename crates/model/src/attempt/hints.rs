//! The hints of an attempt: the next move, or the subgoal that it serves.

use super::{Attempt, Feedback, spots};
use crate::{Command, Pace};
use anystep_solver::{Move, Peg, Step};

/// What to tell a reader who asks for a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The first move of a shortest path to the goal.
    Shortest(Move),
    /// The next move of the puzzle's own solution, which the reader is on.
    Follow(Move),
    /// The reader left the solution at this step of the attempt.
    Return(Step),
}

impl Advice {
    pub fn next_move(&self) -> Option<Move> {
        match *self {
            Advice::Shortest(played) | Advice::Follow(played) => Some(played),
            Advice::Return(_) => None,
        }
    }
}

/// What must happen next on the way to the goal, without the move that does it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subgoal {
    /// This disk must go to the target, and others are in its way.
    ClearWay { disk: u32, target: Peg },
    /// Nothing is in the way of the largest disk that is misplaced.
    MoveLargest,
    /// Only the block is misplaced.
    ReturnBlock,
}

impl Attempt {
    /// Returns what a hint would say, or `None` once the puzzle is solved.
    pub fn advice(&self) -> Option<Advice> {
        let state = self.state()?;
        if let Some(path) = self.pathfinder.shortest_path(&state) {
            let next = path.moves().next()?;
            return Some(Advice::Shortest(self.block.real_move(next)));
        }
        let solution = self.pathfinder.solution();
        if let Some(step) = solution.step_of(&state) {
            return solution.move_at(&step.more(1)).map(Advice::Follow);
        }
        let is_on_solution = |step: &&Step| {
            let frame = self.frame(step);
            frame.is_some_and(|frame| solution.step_of(&frame.state).is_some())
        };
        let last_on_solution = self.history.earlier_steps().find(is_on_solution);
        Some(Advice::Return(
            last_on_solution.unwrap_or(self.origin()).clone(),
        ))
    }

    /// The keyboard goes to the piece, so that Enter picks it up.
    pub(super) fn hint(&mut self, pace: Pace) {
        let is_first = !matches!(
            self.feedback,
            Some(Feedback::Subgoal(_) | Feedback::Advice(_))
        );
        self.let_go();
        self.command(Command::Pause, pace);
        if is_first && let Some(subgoal) = self.subgoal() {
            self.feedback = Some(Feedback::Subgoal(subgoal));
            return;
        }
        let advice = self.advice();
        if let Some(played) = advice.as_ref().and_then(Advice::next_move) {
            self.input.cursor = spots::source_of(played);
            self.focus_requests += 1;
        }
        self.feedback = advice.map(Feedback::Advice);
    }

    /// Only an attempt with a block has subgoals, as they are what it teaches.
    fn subgoal(&self) -> Option<Subgoal> {
        self.block()?;
        let state = self.state()?;
        let towers = state.towers()?;
        let target = self
            .pathfinder
            .solution()
            .rules()
            .goal
            .towers()?
            .peg_of(1)?;
        let disk = (1..=towers.disks()).rfind(|&disk| towers.peg_of(disk) != Some(target))?;
        let spare = towers.peg_of(disk)?.third(target);
        Some(if disk == 1 {
            Subgoal::ReturnBlock
        } else if (1..disk).all(|smaller| towers.peg_of(smaller) == Some(spare)) {
            Subgoal::MoveLargest
        } else {
            Subgoal::ClearWay {
                disk: self.block.real_disk(disk),
                target,
            }
        })
    }
}
