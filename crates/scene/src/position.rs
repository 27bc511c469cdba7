//! The solver's answers for one moment.

use crate::Picture;
use anystep_solver::{Move, Puzzle, Rules, State, Step};

/// A step, and the move that leads to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub number: Step,
    pub state: State,
    pub played: Option<Move>,
}

impl Position {
    /// `None` past the end.
    pub fn at(puzzle: &dyn Puzzle, number: &Step) -> Option<Position> {
        Some(Position {
            number: number.clone(),
            state: puzzle.state_at(number)?,
            played: puzzle.move_at(number),
        })
    }

    /// The board with the move `progress` done, from 0 to 1.
    pub fn picture<'a>(&'a self, rules: &Rules, progress: f32) -> Picture<'a> {
        Picture {
            ways: rules.ways,
            played: self.played,
            progress,
            ..Picture::of(&self.state)
        }
    }
}
