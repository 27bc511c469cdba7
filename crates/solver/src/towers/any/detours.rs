//! How long the ways between two positions on three pegs are.

use crate::{Peg, Step, Towers};

/// The two ways in which the largest misplaced disk can reach its peg, and the moves that each takes in all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detours {
    /// The largest misplaced disk.
    pub disk: u32,
    /// Its peg at the start.
    pub from: Peg,
    /// Its peg in the goal.
    pub to: Peg,
    /// The moves if it goes straight there.
    pub once: Step,
    /// The moves if it goes by way of the third peg.
    pub twice: Step,
}

/// Compares the two ways from `start` to `goal`, one of which is shortest.
///
/// `None` if the positions are the same, or are not the same disks on three pegs.
///
/// ```
/// use anystep_solver::{Peg, Step, Towers, detours};
///
/// let start = Towers::new(3, vec![Peg::C, Peg::C, Peg::A]).unwrap();
/// let goal = Towers::new(3, vec![Peg::A, Peg::A, Peg::C]).unwrap();
/// let ways = detours(&start, &goal).unwrap();
/// assert_eq!(ways.once, Step::from(7u32));
/// assert_eq!(ways.twice, Step::from(5u32));
/// ```
pub fn detours(start: &Towers, goal: &Towers) -> Option<Detours> {
    if !are_comparable(start, goal) {
        return None;
    }
    let disk = (1..=start.disks()).rfind(|&disk| start.peg_of(disk) != goal.peg_of(disk))?;
    let from = start.peg_of(disk)?;
    let to = goal.peg_of(disk)?;
    let spare = from.third(to);
    let smaller = disk - 1;

    let gather = |peg| gathering_moves(start, smaller, peg);
    let spread = |peg| gathering_moves(goal, smaller, peg);
    let once = gather(spare).more(1).plus(&spread(spare));
    // Between the disk's two moves, the smaller ones cross as a tower.
    let crossing = Step::ones(smaller);
    let twice = gather(to).more(2).plus(&crossing).plus(&spread(from));
    Some(Detours {
        disk,
        from,
        to,
        once,
        twice,
    })
}

/// Whether they are the same disks on three pegs.
pub(super) fn are_comparable(start: &Towers, goal: &Towers) -> bool {
    start.pegs() == 3 && goal.pegs() == 3 && start.disks() == goal.disks()
}

/// The moves that gather the smallest `disks` disks of a position on one peg, or spread them from it.
///
/// Disk k adds 2^(k − 1) if it has to move: one for itself, and the rest for the tower of smaller disks.
pub(super) fn gathering_moves(towers: &Towers, disks: u32, mut target: Peg) -> Step {
    let mut moves = Step::ZERO;
    for (bit, &peg) in (0..disks).zip(towers.places()).rev() {
        if peg != target {
            moves.set_bit(bit, true);
            target = peg.third(target);
        }
    }
    moves
}
