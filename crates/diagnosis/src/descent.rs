//! The recursion in a program that goes straight down to one step, and so makes one of its two calls at each level.

use crate::edits;
use crate::program::{Argument, Call, Part, pegs_towards};
use crate::run::Frame;
use anystep_solver::{Peg, Step, Towers};

/// The two calls of the recursion, with their pegs in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Descent {
    first_call: Call,
    second_call: Call,
}

impl Descent {
    pub const RIGHT: Descent = Descent {
        first_call: Call::FIRST,
        second_call: Call::SECOND,
    };

    /// Each descent with one call's pegs in the wrong order, and the one that passes them unchanged to both.
    pub fn faulty() -> Vec<Descent> {
        let with_pegs = |pegs| Call {
            pegs,
            ..Call::FIRST
        };
        let calls =
            edits::reordered([Argument::From, Argument::To, Argument::Spare]).map(with_pegs);
        let mut all = Vec::new();
        all.extend(calls.map(|second_call| Descent {
            second_call,
            ..Descent::RIGHT
        }));
        all.extend(calls.map(|first_call| Descent {
            first_call,
            ..Descent::RIGHT
        }));
        all.retain(|&descent| descent != Descent::RIGHT);
        all.push(Descent {
            first_call: calls[0],
            second_call: calls[0],
        });
        all
    }

    pub fn has_fault(self, part: Part) -> bool {
        match part {
            Part::FirstCall => self.first_call != Call::FIRST,
            Part::SecondCall => self.second_call != Call::SECOND,
            _ => false,
        }
    }

    /// The call for the smaller disks, before or after the move of the largest.
    fn inner(self, frame: Frame, has_moved: bool) -> Frame {
        frame.call(match has_moved {
            true => self.second_call,
            false => self.first_call,
        })
    }

    /// Each peg's disks at a step, bottom first. Each bit of the step says whether a disk has moved.
    pub fn stacks(self, n: u32, target: Peg, step: &Step) -> [Vec<u32>; 3] {
        let mut stacks = [Vec::new(), Vec::new(), Vec::new()];
        let mut frame = Frame::new(n, pegs_towards(target));
        while frame.n > 0 {
            let has_moved = step.bit(frame.n - 1);
            let peg = if has_moved { frame.to } else { frame.from };
            stacks[peg.index()].push(frame.n);
            frame = self.inner(frame, has_moved);
        }
        stacks
    }

    /// The call that makes move `number`, which takes its disk n from `from` to `to`. `None` for move 0.
    pub fn call_of_move(self, n: u32, target: Peg, number: &Step) -> Option<Frame> {
        let disk = number.trailing_zeros()? + 1;
        let mut frame = Frame::new(n, pegs_towards(target));
        while frame.n > disk {
            frame = self.inner(frame, number.bit(frame.n - 1));
        }
        Some(frame)
    }

    /// Whether some step has this position.
    pub fn reaches(self, target: Peg, position: &Towers) -> bool {
        let mut frame = Frame::new(position.disks(), pegs_towards(target));
        for &peg in position.places().iter().rev() {
            if peg == frame.spare {
                return false;
            }
            frame = self.inner(frame, peg == frame.to);
        }
        true
    }
}
