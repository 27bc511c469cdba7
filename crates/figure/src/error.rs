//! Why there is no picture.

use crate::MOST_MOVES;
use anystep_solver::{Lang, Step};
use anystep_words::{self as words, say};

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExportError {
    /// The range has this many moves, which is more than [`MOST_MOVES`].
    TooLong(Step),
    /// By call or in blocks, the range has more stops than this limit.
    TooManyStops(u32),
    NoSuchStep(Step),
    /// The board is off, and no panel was chosen.
    NothingToShow,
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
            ExportError::TooManyStops(limit) => {
                say!(lang, words::export::TOO_MANY_STOPS, count = *limit)
            }
            ExportError::NoSuchStep(step) => {
                say!(lang, words::export::NO_SUCH_STEP, step = step.brief(lang))
            }
            ExportError::NothingToShow => words::export::NOTHING_TO_SHOW.get(lang).to_owned(),
        }
    }
}
