//! The task that an output is held to.

use super::MAX_DISKS;
use anystep_solver::{Error, Field, Fields, Peg, Spec, narrow};

/// Whatever is left out is read from the output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    /// From 1 to [`MAX_DISKS`].
    pub n: Option<u32>,
    /// B or C.
    pub to: Option<Peg>,
}

impl Assignment {
    /// `None` unless it is a number from 1 to [`MAX_DISKS`].
    pub fn parse_n(typed: &str) -> Option<u32> {
        let digits: String = typed.chars().filter_map(narrow).collect();
        digits
            .trim()
            .parse()
            .ok()
            .filter(|n| (1..=MAX_DISKS).contains(n))
    }

    /// Reads a target as the `to` option does.
    ///
    /// # Errors
    /// If it names neither the middle peg nor the last.
    pub fn parse_target(typed: &str) -> Result<Peg, Error> {
        let puzzle = Spec::parse(&Fields::default().with(Field::To, typed))?.puzzle();
        let goal = puzzle.rules().goal.towers();
        Ok(goal.and_then(|towers| towers.peg_of(1)).unwrap_or(Peg::C))
    }

    /// Drops a value that no task has.
    pub(super) fn valid(self) -> Assignment {
        Assignment {
            n: self.n.filter(|n| (1..=MAX_DISKS).contains(n)),
            to: self.to.filter(|peg| [Peg::B, Peg::C].contains(peg)),
        }
    }
}
