//! Why there is no picture.

use crate::MOST_MOVES;
use anystep_solver::{Lang, Step};
use anystep_words::{self as words, say};

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExportError {
    /// The range has this many moves, which is more than [`MOST_MOVES`].
    TooLong(Step),
    NoSuchStep(Step),
}

impl ExportError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            ExportError::TooLong(moves) => say!(
                lang,
                words::export::TOO_LONG,
                moves = moves.brief(lang),
                limit = MOST_MOVES
            ),
            ExportError::NoSuchStep(step) => {
                say!(lang, words::export::NO_SUCH_STEP, step = step.brief(lang))
            }
        }
    }
}
