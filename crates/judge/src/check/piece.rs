//! The unit in which an output is compared.

use crate::Case;
use crate::formats::case::Question;
use crate::text::cursor::Cursor;
use anystep_solver::{Fields, Step};

/// One case's answer, or one row of stones.
pub struct Piece<'a> {
    pub case: Case,
    /// How many pieces come before it.
    pub index: u64,
    /// Its right text.
    pub right: Vec<u8>,
    /// Where the piece before it ends in the output.
    pub start: Cursor<'a>,
}

impl Piece<'_> {
    pub fn is_row(&self) -> bool {
        matches!(self.case.question, Question::Rows(_))
    }

    /// The step that it is about.
    pub fn step(&self) -> Step {
        if self.is_row() {
            Step::from(self.index)
        } else {
            self.case.step()
        }
    }

    /// The options that open it on the board.
    pub fn fields(&self) -> Fields {
        self.case.fields_at(&self.step())
    }
}
