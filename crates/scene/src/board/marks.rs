//! What a picture of the board draws attention to.

use crate::Point;
use anystep_solver::{Move, Peg, Span};

/// A place to take from or put on: a peg counted from 0, or a cell.
pub type Spot = u32;

/// A piece in the reader's hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub spot: Spot,
    /// Where it is being dragged. Without this it hovers over its place.
    pub pointer: Option<Point>,
}

/// What to draw attention to. Spans are of disks, or of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    /// Drawn as one block: the sub-tower being carried, or the smaller row.
    pub block: Option<Span>,
    /// Fade whatever is outside the block.
    pub spotlight: bool,
    /// Fade the disks of all other pegs.
    pub peg: Option<Peg>,
    pub finished: Option<Span>,
    pub chosen_disk: Option<u32>,
    /// A move not made: a hint, or one that breaks a rule.
    pub proposed: Option<Move>,
    pub held: Option<Held>,
    /// Fold a row to fit one short line.
    pub is_thumbnail: bool,
    /// A spot to keep in view.
    pub cursor: Option<Spot>,
}

impl Marks {
    /// Whether the spotlight leaves all of these disks or cells in the dark.
    pub(super) fn fades(&self, pieces: Span) -> bool {
        match self.block {
            Some(block) if self.spotlight => block.last < pieces.first || block.first > pieces.last,
            _ => false,
        }
    }
}
