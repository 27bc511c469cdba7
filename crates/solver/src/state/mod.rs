//! Positions and moves.

mod row;
mod towers;

pub use row::{Cell, Row};
pub use towers::{Peg, Towers};

use crate::Span;
use std::fmt;

/// Where a list holds a disk or a cell, which are numbered from 1.
fn index_of(number: u32) -> Option<usize> {
    Some(number.checked_sub(1)? as usize)
}

/// A position of any puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// The position of a tower puzzle.
    Towers(Towers),
    /// The position of a stones puzzle.
    Row(Row),
}

impl State {
    /// `None` for a position of another family.
    pub fn towers(&self) -> Option<&Towers> {
        match self {
            State::Towers(towers) => Some(towers),
            State::Row(_) => None,
        }
    }

    /// `None` for a position of another family.
    pub fn row(&self) -> Option<&Row> {
        match self {
            State::Row(row) => Some(row),
            State::Towers(_) => None,
        }
    }

    /// Makes a move without asking the rules; [`Rules::play`](crate::Rules::play) asks them first. A move of the
    /// other family changes nothing.
    pub fn force(&mut self, played: Move) {
        match (self, played) {
            (State::Towers(towers), Move::Disk { disk, to, .. }) => towers.place(disk, to),
            (State::Row(row), Move::Pair { from, to }) => row.exchange_pairs(from, to),
            (State::Towers(_), Move::Pair { .. }) | (State::Row(_), Move::Disk { .. }) => {}
        }
    }
}

/// A move of any puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The top disk of one peg goes to another.
    Disk {
        /// Its number, from 1 for the smallest.
        disk: u32,
        /// The peg that it leaves.
        from: Peg,
        /// The peg that it lands on.
        to: Peg,
    },
    /// Two stones, by the cell of the left one.
    Pair {
        /// The cell that it leaves.
        from: u32,
        /// The cell that it lands on.
        to: u32,
    },
}

impl Move {
    /// The move that undoes it.
    pub fn reversed(self) -> Move {
        match self {
            Move::Disk { disk, from, to } => Move::Disk {
                disk,
                from: to,
                to: from,
            },
            Move::Pair { from, to } => Move::Pair { from: to, to: from },
        }
    }

    /// The disk, or the cells where the pair lands.
    pub fn pieces(self) -> Span {
        match self {
            Move::Disk { disk, .. } => Span::new(disk, disk),
            Move::Pair { to, .. } => Span::new(to, to + 1),
        }
    }

    /// `None` for a move of stones.
    pub fn disk(self) -> Option<u32> {
        match self {
            Move::Disk { disk, .. } => Some(disk),
            Move::Pair { .. } => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Disk { disk, from, to } => write!(out, "{disk} {from} {to}"),
            Move::Pair { from, to } => write!(out, "{from} {to}"),
        }
    }
}
