//! A move of a pair of stones.

use crate::stone::pair_at;
use anystep_solver::Move;

/// A move of a pair, by the cell of its left stone.
#[derive(Clone, Copy)]
pub struct Jump {
    pub from: u32,
    pub to: u32,
}

impl Jump {
    pub fn of(played: Move) -> Option<Jump> {
        match played {
            Move::Pair { from, to } => Some(Jump { from, to }),
            Move::Disk { .. } => None,
        }
    }

    pub fn names(self, cell: u32) -> bool {
        cell == self.from || cell == self.to
    }

    pub fn touches(self, cell: u32) -> bool {
        pair_at(self.from).contains(cell) || pair_at(self.to).contains(cell)
    }
}
