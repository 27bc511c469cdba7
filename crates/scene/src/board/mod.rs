//! A position, perhaps in mid-move, as a flat list of shapes.
//!
//! Each family has a layout, which says where things go, and painters, which say how they look.

mod differences;
mod marks;
mod refusal;
mod remainder;
mod row;
mod scene;
mod towers;

pub use marks::{Block, Held, Marks, Spot};
pub use remainder::{Remainder, Remainders, Unsolved};
pub use scene::{Hit, Scene, Target, Touched};

use crate::{Colour, Size, Stroke, count};
use anystep_solver::{Lang, Move, Peg, PegNames, State};

/// Up to this many disks or pairs, every piece has a shape of its own.
const MOST_UNFOLDED: u32 = 100;
/// A smaller board is drawn at this size, which keeps every length positive.
const SMALLEST_TOWERS: Size = Size {
    width: 64.0,
    height: 40.0,
};
const SMALLEST_ROW: Size = Size {
    width: 120.0,
    height: 60.0,
};
/// The share of a move's time for which the piece rests at each end.
const REST_SHARE: f32 = 0.04;

/// Everything that a drawing of the board depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture<'a> {
    /// The position once `played` is done.
    pub state: &'a State,
    /// The only ways a disk may go, as in [`Rules`](anystep_solver::Rules).
    pub ways: Option<&'static [(Peg, Peg)]>,
    /// The move that leads to `state`.
    pub played: Option<Move>,
    /// How much of `played` is done, from 0 to 1.
    pub progress: f32,
    /// The language of the marks that have words.
    pub lang: Lang,
    pub names: &'a PegNames,
    /// The position to reach, if it is to be marked.
    pub goal: Option<&'a State>,
    pub marks: Marks,
}

impl<'a> Picture<'a> {
    /// A position at rest, with no last move.
    pub fn of(state: &'a State) -> Picture<'a> {
        Picture {
            state,
            ways: None,
            played: None,
            progress: 1.0,
            lang: Lang::default(),
            names: &PegNames::LETTERS,
            goal: None,
            marks: Marks::default(),
        }
    }

    pub fn draw(&self, size: Size) -> Scene {
        let at_least = |smallest: Size| Size {
            width: size.width.max(smallest.width),
            height: size.height.max(smallest.height),
        };
        match self.state {
            State::Towers(towers) => towers::draw(self, towers, at_least(SMALLEST_TOWERS)),
            State::Row(row) => row::draw(self, row, at_least(SMALLEST_ROW)),
        }
    }

    fn has_landed(&self) -> bool {
        self.progress >= 1.0
    }

    /// How far along its way the moving piece is, from 0 to 1.
    fn travelled(&self) -> f32 {
        let time = (self.progress - REST_SHARE) / (1.0 - 2.0 * REST_SHARE);
        ease_in_and_out(time.clamp(0.0, 1.0))
    }
}

/// The smoothstep function.
fn ease_in_and_out(time: f32) -> f32 {
    time * time * (3.0 - 2.0 * time)
}

/// Says how many pieces a fold hides.
fn fold_label(pieces: u32) -> String {
    format!("×{}", count(pieces))
}

/// The stroke of a ring round a piece of this height.
fn ring_stroke(colour: Colour, piece_height: f32) -> Stroke {
    Stroke::new(colour, (piece_height / 4.0).clamp(1.2, 2.5))
}
