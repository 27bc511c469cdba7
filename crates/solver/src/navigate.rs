//! Getting about in the tree: debugger-style jumps, and the moves in order.

use crate::{Branch, Call, Move, Puzzle, Step};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

/// Descends within `scope` towards the move after `step`. Returns the innermost call that has begun by then, and the
/// step at which its next part ends.
fn standing(puzzle: &dyn Puzzle, scope: &Call, step: &Step) -> (Call, Step) {
    let (mut call, next) = (scope.clone(), step.more(1));
    while let Some(branch) = Branch::find(puzzle.outline(&call), &next.since(&call.start)) {
        match branch.part.enter(call.start.plus(&branch.before)) {
            Ok(inner) if inner.start < *step => call = inner,
            Ok(inner) => return (call, inner.last()),
            Err(_) => break,
        }
    }
    (call, next)
}

/// The step after running whatever comes next within `scope`: a whole call if one begins here, else one move.
pub fn step_over(puzzle: &dyn Puzzle, scope: &Call, step: &Step) -> Step {
    standing(puzzle, scope, step).1
}

/// The step at which the innermost call that has begun, and not ended, ends.
pub fn step_out(puzzle: &dyn Puzzle, scope: &Call, step: &Step) -> Step {
    standing(puzzle, scope, step).0.last()
}

/// The moves after `step`, in order. It holds one path of the tree, and takes constant time a move on average.
pub fn moves_after(puzzle: Rc<dyn Puzzle>, step: &Step) -> impl Iterator<Item = Move> + use<> {
    let mut skipped = step.clone();
    let mut pending = puzzle.outline(puzzle.root());
    pending.reverse();
    std::iter::from_fn(move || {
        loop {
            let part = pending.pop()?;
            if let Some(rest) = skipped.checked_sub(&part.moves) {
                skipped = rest;
                continue;
            }
            // How a call splits does not depend on where it starts.
            match part.enter(Step::ZERO) {
                Ok(call) => pending.extend(puzzle.outline(&call).into_iter().rev()),
                Err(played) => return Some(played),
            }
        }
    })
}

/// The number of the nearest move of `disk` before or after move `step`.
pub fn disk_move(
    puzzle: &dyn Puzzle,
    disk: u32,
    step: &Step,
    direction: Direction,
) -> Option<Step> {
    // Every call below the root moves all of its disks, so the nearest part that does so in the right direction has
    // the answer, unless the part around `step` has a nearer one.
    let mut around = Some(puzzle.root().clone());
    let mut nearest = None;
    loop {
        let call = match around.take() {
            Some(call) => call,
            None => match nearest.take()? {
                (_, Ok(call)) => call,
                (number, Err(_)) => return Some(number),
            },
        };
        let mut start = call.start.clone();
        let mut found_ahead = false;
        for part in puzzle.outline(&call) {
            let end = start.plus(&part.moves);
            if part.pieces().contains(disk) {
                let (wholly, partly) = match direction {
                    Direction::Forward => (start >= *step, end > *step),
                    Direction::Back => (end < *step, start < *step),
                };
                if wholly && !found_ahead {
                    nearest = Some((end.clone(), part.enter(start)));
                    found_ahead = direction == Direction::Forward;
                } else if partly && !wholly {
                    around = part.enter(start).ok();
                }
            }
            start = end;
        }
    }
}
