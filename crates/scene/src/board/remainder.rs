//! How much of a row is solved at a step, and what is left.

use anystep_solver::{Call, Node, Puzzle, Span, Step, Task};

/// The smaller puzzle that the next move belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsolved {
    pub pairs: u32,
    pub cells: Span,
    /// The still smaller puzzle within it is solved, and only its ends are left.
    pub is_closing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remainder {
    /// `None` once the row is solved.
    pub unsolved: Option<Unsolved>,
    /// No stone in these cells moves again.
    pub finished: Span,
}

/// What is left on both sides of a move. The board shows `before` until the pair has landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remainders {
    pub before: Remainder,
    pub after: Remainder,
}

impl Remainders {
    /// `None` for a puzzle that is not a row, and past the end. Step 0 has no move, and the same on both sides.
    pub fn around(puzzle: &dyn Puzzle, number: &Step) -> Option<Remainders> {
        let after = Remainder::at(puzzle, number)?;
        let before = if number.is_zero() {
            after
        } else {
            Remainder::at(puzzle, &number.less(1))?
        };
        Some(Remainders { before, after })
    }

    /// The smaller puzzle that the move has led to, if it has.
    pub fn begun(&self) -> Option<Unsolved> {
        let pairs_before = self.before.unsolved?.pairs;
        self.after
            .unsolved
            .filter(|after| after.pairs < pairs_before)
    }
}

impl Remainder {
    fn at(puzzle: &dyn Puzzle, step: &Step) -> Option<Remainder> {
        let whole_row = match puzzle.root().task {
            Task::Row { cells, .. } => cells,
            Task::Tower(_) | Task::Rounds { .. } => return None,
        };
        if step == puzzle.total() {
            // Someone's own moves may end anywhere.
            let is_solved = puzzle.state_at(step)? == puzzle.rules().goal;
            return is_solved.then_some(Remainder {
                unsolved: None,
                finished: whole_row,
            });
        }

        let call = innermost_call(puzzle, &step.more(1))?;
        let Task::Row {
            pairs,
            cells,
            finished,
            ..
        } = call.task
        else {
            return None;
        };
        // A call's closing moves take no stone from the cells of its inner call, and nor does any later move.
        let returned = inner_call(puzzle, &call).filter(|inner| inner.last() <= *step);
        Some(Remainder {
            unsolved: Some(Unsolved {
                pairs,
                cells,
                is_closing: returned.is_some(),
            }),
            finished: returned.map_or(finished, |inner| inner.task.pieces()),
        })
    }
}

fn innermost_call(puzzle: &dyn Puzzle, number: &Step) -> Option<Call> {
    let outer_calls = puzzle.calls_at(number, 0, 0).depth.checked_sub(1)?;
    puzzle.calls_at(number, outer_calls, 1).calls.pop()
}

/// `None` for the base case.
fn inner_call(puzzle: &dyn Puzzle, call: &Call) -> Option<Call> {
    let mut start = call.start.clone();
    for part in puzzle.split(call) {
        let end = start.plus(&part.moves);
        if let Node::Call(inner) = part.node(start) {
            return Some(inner);
        }
        start = end;
    }
    None
}
