//! What to draw on the board.

use super::marks::Marks;
use anystep_solver::{Lang, Move, Peg, PegNames, State};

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

    pub(super) fn has_landed(&self) -> bool {
        self.progress >= 1.0
    }

    /// How far along its way the moving piece is, from 0 to 1.
    pub(super) fn travelled(&self) -> f32 {
        let time = (self.progress - REST_SHARE) / (1.0 - 2.0 * REST_SHARE);
        ease_in_and_out(time.clamp(0.0, 1.0))
    }
}

/// The smoothstep function.
fn ease_in_and_out(time: f32) -> f32 {
    time * time * (3.0 - 2.0 * time)
}
