//! Getting about in the tree: debugger-style jumps, and the moves in order.

use crate::{Branch, Call, Move, Node, Part, Puzzle, Step};
use std::rc::Rc;

/// Which way to look from a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the start.
    Back,
    /// Towards the end.
    Forward,
}

/// Where a debugger would stand at a step.
struct Pause {
    /// The innermost call that has begun and not ended.
    call: Call,
    /// The step at which that call's next part ends.
    next_part_end: Step,
}

fn pause_at(puzzle: &dyn Puzzle, scope: &Call, step: &Step) -> Pause {
    let next_move = step.more(1);
    let mut call = scope.clone();
    loop {
        let branch = Branch::find(puzzle.outline(&call), &next_move.since(&call.start));
        let next_part_end = match branch.map(|branch| branch.node(&call)) {
            Some(Node::Call(inner)) if inner.start < *step => {
                call = inner;
                continue;
            }
            Some(Node::Call(inner)) => inner.last(),
            Some(Node::Move(_)) | None => next_move,
        };
        return Pause {
            call,
            next_part_end,
        };
    }
}

/// The step after running whatever comes next within `scope`: a whole call if one begins here, else one move.
pub fn step_over(puzzle: &dyn Puzzle, scope: &Call, step: &Step) -> Step {
    pause_at(puzzle, scope, step).next_part_end
}

/// The step at which the innermost call that has begun, and not ended, ends.
pub fn step_out(puzzle: &dyn Puzzle, scope: &Call, step: &Step) -> Step {
    pause_at(puzzle, scope, step).call.last()
}

/// The moves after `step`, in order. It holds one path of the tree, and takes constant time a move on average.
///
/// ```
/// use anystep_solver::{Fields, Spec, Step, moves_after};
///
/// let puzzle = Spec::parse(&Fields::from_query("n=2"))?.puzzle();
/// let moves = moves_after(puzzle, &Step::from(1u32)).map(|played| played.to_string());
/// assert_eq!(moves.collect::<Vec<_>>(), ["2 A C", "1 B C"]);
/// # Ok::<(), anystep_solver::Error>(())
/// ```
pub fn moves_after(puzzle: Rc<dyn Puzzle>, step: &Step) -> impl Iterator<Item = Move> + use<> {
    let mut to_skip = step.clone();
    // The next part to run is on top.
    let mut pending = puzzle.outline(puzzle.root());
    pending.reverse();
    std::iter::from_fn(move || {
        loop {
            let part = pending.pop()?;
            if let Some(rest) = to_skip.checked_sub(&part.moves) {
                to_skip = rest;
                continue;
            }
            // How a call splits does not depend on where it starts.
            match part.node(Step::ZERO) {
                Node::Call(call) => pending.extend(puzzle.outline(&call).into_iter().rev()),
                Node::Move(played) => return Some(played),
            }
        }
    })
}

/// The number of the nearest move of `disk` before or after move `step`. `None` if it has none on that side.
pub fn disk_move(
    puzzle: &dyn Puzzle,
    disk: u32,
    step: &Step,
    direction: Direction,
) -> Option<Step> {
    // Every call below the root moves all of its disks. So first find the nearest part that has the disk and lies
    // wholly on the right side of the step. Each call around the step may hold a nearer one than the last.
    let mut nearest = None;
    let mut around = Some(puzzle.root().clone());
    while let Some(call) = around.take() {
        for placed in parts_with_disk(puzzle, &call, disk, direction) {
            if placed.is_wholly_beyond(step, direction) {
                nearest = Some(placed);
                break;
            }
            if placed.is_partly_beyond(step, direction) {
                around = placed.part.node(placed.start).into_call();
            }
        }
    }

    // Then take the disk's first move in that part, as seen from the step.
    let mut nearest = nearest?;
    while let Node::Call(call) = nearest.part.node(nearest.start) {
        let parts = parts_with_disk(puzzle, &call, disk, direction);
        nearest = parts.into_iter().next()?;
    }
    Some(nearest.end)
}

/// A part with the steps at which it begins and ends.
struct Placed {
    part: Part,
    start: Step,
    end: Step,
}

impl Placed {
    /// Whether all of its moves lie that way from move `step`.
    fn is_wholly_beyond(&self, step: &Step, direction: Direction) -> bool {
        match direction {
            Direction::Forward => self.start >= *step,
            Direction::Back => self.end < *step,
        }
    }

    /// Whether some of its moves may lie that way from move `step`.
    fn is_partly_beyond(&self, step: &Step, direction: Direction) -> bool {
        match direction {
            Direction::Forward => self.end > *step,
            Direction::Back => self.start < *step,
        }
    }
}

/// The parts of a call that move a disk, in the order in which they are met when going in `direction`.
fn parts_with_disk(
    puzzle: &dyn Puzzle,
    call: &Call,
    disk: u32,
    direction: Direction,
) -> Vec<Placed> {
    let mut parts = Vec::new();
    let mut start = call.start.clone();
    for part in puzzle.outline(call) {
        let end = start.plus(&part.moves);
        if part.pieces().contains(disk) {
            let end = end.clone();
            parts.push(Placed { part, start, end });
        }
        start = end;
    }
    if direction == Direction::Back {
        parts.reverse();
    }
    parts
}
