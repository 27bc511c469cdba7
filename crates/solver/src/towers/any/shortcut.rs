//! Finds a move from the bits of its number. Below the root, disk k always stands for 2^(k − 1) moves.

use super::detours::gathering_moves;
use super::{Any, scattered};
use crate::call::Work;
use crate::towers::descent::{OpenPath, Trail};
use crate::towers::transfer::{Route, Transfer};
use crate::towers::tree::{Progress, Shortcut};
use crate::{Branch, Move, Peg, Span, Step, TowerTask, Towers};

impl Shortcut for Any {
    fn descend(&self, start: &Towers, number: &Step) -> Option<OpenPath> {
        let branch = Branch::find(self.root_parts.clone(), number)?;
        let mut trail = Trail::new(start.clone());
        trail.tasks.push(self.root);
        // The spreading comes last, so each earlier part leaves all its disks on one peg.
        for done in &self.root_parts[..branch.index] {
            let peg = match done.work {
                Work::Call(task) => task.tower()?.to?,
                Work::Move(Move::Disk { to, .. }) => to,
                Work::Move(Move::Pair { .. }) => return None,
            };
            trail.stack(done.pieces(), peg);
        }

        let task = match branch.part.work {
            Work::Call(task) => task.tower()?,
            Work::Move(played) => return trail.finish(played),
        };
        let nth = number.since(&branch.before);
        let disks = task.disks.last;
        match (task.from, task.to) {
            (Some(from), Some(to)) => descend_tower(trail, Transfer::new(disks, from, to), &nth),
            (Some(from), None) => descend_spreading(trail, disks, from, &self.goal, &nth),
            (None, Some(to)) => {
                // Played backwards, a gathering spreads the disks to their places in the start.
                let nth_from_end = branch.part.moves.since(&nth).more(1);
                reversed(descend_spreading(trail, disks, to, start, &nth_from_end)?)
            }
            (None, None) => None,
        }
    }

    fn progress(&self, task: TowerTask, towers: &Towers) -> Option<Progress> {
        // Every call takes a shortest way, so its moves can be counted from whichever end has a whole tower.
        let distance = |towers, peg| gathering_moves(towers, task.disks.last, peg);
        match (task.from, task.to) {
            (Some(from), Some(_)) => Some(Progress {
                made: distance(towers, from),
                moves: Step::ones(task.disks.last),
            }),
            (Some(from), None) => Some(Progress {
                made: distance(towers, from),
                moves: distance(&self.goal, from),
            }),
            (None, Some(to)) => {
                let moves = distance(&self.start, to);
                let made = moves.checked_sub(&distance(towers, to))?;
                Some(Progress { made, moves })
            }
            (None, None) => None,
        }
    }
}

/// Goes down to the `nth` move of a whole tower. Bits of `nth` beyond its disks do not count.
fn descend_tower(trail: Trail, transfer: Transfer, nth: &Step) -> Option<OpenPath> {
    trail.follow(transfer, &nth.low_digits(2, transfer.disks), |_| {
        Route::Direct
    })
}

/// Goes down to the `nth` move of spreading a tower on `from` to its places in `target`.
fn descend_spreading(
    mut trail: Trail,
    disks: u32,
    mut from: Peg,
    target: &Towers,
    nth: &Step,
) -> Option<OpenPath> {
    let moved_disk = nth.trailing_zeros()? + 1;
    for disk in (1..=disks).rev() {
        let to = target.peg_of(disk)?;
        trail.towers.place(disk, from);
        if to == from {
            continue;
        }
        trail.tasks.push(scattered(disk, Some(from), None));
        let largest = Transfer::new(disk, from, to);
        let has_moved = nth.bit(disk - 1);
        if !has_moved {
            return descend_tower(trail, largest.inner(Route::Direct, 0), nth);
        }
        if disk == moved_disk {
            trail.stack(Span::new(1, disk - 1), largest.spare());
            return trail.finish(largest.disk_move(Route::Direct, 1));
        }
        trail.towers.place(disk, to);
        from = largest.spare();
    }
    None
}

/// Returns the move as it is when time runs the other way.
fn reversed(descent: OpenPath) -> Option<OpenPath> {
    let mut trail = Trail {
        towers: descent.towers,
        tasks: descent.tasks,
    };
    for task in &mut trail.tasks {
        std::mem::swap(&mut task.from, &mut task.to);
    }
    trail.finish(descent.played.reversed())
}
