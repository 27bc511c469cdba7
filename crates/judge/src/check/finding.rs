//! A cause, and how far it can be trusted.

use super::Explanation;
use anystep_solver::{Lang, PegNames};
use anystep_words::{self as words, say};

/// How far an [`Explanation`] can be trusted. One that the output contradicts is never given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It fits the whole output, too well for chance, and no other does.
    Sure,
    /// It fits the whole output, but that is too short to rule out chance or another cause.
    Possible,
}

/// A cause that is stated, or guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The cause.
    pub explanation: Explanation,
    /// How far it can be trusted.
    pub certainty: Certainty,
}

impl Finding {
    pub(super) fn new(explanation: Explanation, certainty: Certainty) -> Finding {
        Finding {
            explanation,
            certainty,
        }
    }

    /// The cause in a sentence, which says so if it is a guess.
    pub fn message(&self, names: &PegNames, lang: Lang) -> String {
        let cause = self.explanation.message(names, lang);
        match self.certainty {
            Certainty::Sure => cause,
            Certainty::Possible => say!(lang, words::cause::GUESS_POSSIBLE, cause),
        }
    }
}
