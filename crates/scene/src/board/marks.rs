//! What a picture of the board draws attention to.

use crate::{Colour, Point, Remainders};
use anystep_solver::{Call, Move, Peg, PegRoles, Span};

/// A place to take from or put on: a peg counted from 0, or a cell.
pub type Spot = u32;

/// A piece in the reader's hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub spot: Spot,
    /// Where it is being dragged. Without this it hovers over its place.
    pub pointer: Option<Point>,
}

/// A tower that is drawn as one piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub disks: Span,
    /// Where the picture's position has it.
    pub peg: Peg,
    /// Where it hops from, in place of the move that was played. Without this it stands still.
    pub from: Option<Peg>,
}

impl Block {
    /// A hop's tower where it lands. `None` for a hop of one move, which is drawn as that move.
    pub fn of_hop(hop: &Call) -> Option<Block> {
        let tower = hop.task.tower().filter(|_| hop.first() != hop.last())?;
        Some(Block {
            disks: tower.disks,
            peg: tower.to?,
            from: tower.from,
        })
    }
}

/// What to draw attention to. Spans are of disks, or of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    /// The pieces of one call: the sub-tower being carried, or the smaller row.
    pub outlined: Option<Span>,
    /// Fade whatever is outside the outline.
    pub spotlight: bool,
    /// Fade whatever is outside these, and outline nothing. A spotlight comes first.
    pub lit: Option<Span>,
    /// Fade the disks of all other pegs.
    pub peg: Option<Peg>,
    pub block: Option<Block>,
    /// What each peg is to the running call. The base keeps a line for them even while no peg has one.
    pub roles: Option<PegRoles>,
    /// Moves are being skipped. A tall tower then leaves out its numbers and labels, which would only flicker.
    pub is_racing: bool,
    /// The part of a row that is finished, and the part that is left.
    pub remainders: Option<Remainders>,
    pub chosen_disk: Option<u32>,
    /// A move not made: a hint, or one that breaks a rule.
    pub proposed: Option<Move>,
    /// The proposed move, or the one that the reader has just tried, breaks a rule.
    pub is_refused: bool,
    pub held: Option<Held>,
    /// Fold a row to fit one short line.
    pub is_thumbnail: bool,
    /// The left cell of the pair that a pointer would take.
    pub offered_pair: Option<Spot>,
    /// A spot to keep in view. A held disk hovers over it.
    pub cursor: Option<Spot>,
}

impl Marks {
    pub(super) fn arrow_colour(&self) -> Colour {
        if self.is_refused {
            Colour::ERROR
        } else {
            Colour::ACCENT
        }
    }

    /// Whether the spotlight leaves all of these disks or cells in the dark.
    pub(super) fn fades(&self, pieces: Span) -> bool {
        let lit = self.outlined.filter(|_| self.spotlight).or(self.lit);
        lit.is_some_and(|lit| lit.last < pieces.first || lit.first > pieces.last)
    }
}
