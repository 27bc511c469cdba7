//! What a node adds while a move or a position is sought.

use crate::magnitude::number_beside;
use anystep_solver::{Call, Lang, Step};
use anystep_words::{say, timeline as words};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Numbers {
    pub moves: Option<MoveNumbers>,
    /// Only an open call has one.
    pub comparison: Option<String>,
}

/// The moves by which a call is known.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum MoveNumbers {
    /// The call's only move of its own, or the one that is sought.
    One(String),
    /// The first and the last of all its moves, for a call that makes several itself, or none.
    All(String, String),
}

impl MoveNumbers {
    /// `None` if a number would have to be rounded, as many calls would then have the same.
    pub fn of(call: &Call, own_moves: &[Step], sought: &Step) -> Option<MoveNumbers> {
        let write = |number: &Step| number_beside(number, sought);
        Some(match own_moves {
            _ if own_moves.contains(sought) => MoveNumbers::One(write(sought)?),
            [only] => MoveNumbers::One(write(only)?),
            _ => MoveNumbers::All(write(&call.first())?, write(&call.last())?),
        })
    }

    pub fn worded(&self, lang: Lang) -> String {
        match self {
            MoveNumbers::One(number) => say!(lang, words::MOVE, number),
            MoveNumbers::All(first, last) => say!(lang, words::MOVES, first, last),
        }
    }

    pub fn short(&self) -> String {
        match self {
            MoveNumbers::One(number) => format!("#{number}"),
            MoveNumbers::All(first, last) => format!("#{first}–{last}"),
        }
    }
}
