//! The `caption` option, and other text in an author's own words.

use super::tidy::tidy;
use crate::{Error, Field, Problem, Valid};
use anystep_words as words;

const NO_CAPTION: &str = "none";

/// What stands under the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Captioning {
    /// The move, in words.
    #[default]
    Move,
    /// The author's text, at every step.
    Own(String),
    /// Nothing.
    None,
}

impl Captioning {
    /// The most characters in an author's caption.
    pub const LONGEST: usize = 200;

    pub(super) fn parse(typed: &str) -> Result<Captioning, Error> {
        let text = plain_text(typed);
        if text.is_empty() {
            Ok(Captioning::Move)
        } else if tidy(&text) == NO_CAPTION {
            Ok(Captioning::None)
        } else if text.chars().count() <= Captioning::LONGEST {
            Ok(Captioning::Own(text))
        } else {
            let valid = Valid::Advice(words::advice::CAPTION);
            Err(Error::new(Field::Caption, Problem::OverLimit, typed, valid))
        }
    }

    /// The value as the `caption` option spells it. `None` for the default.
    pub(super) fn written(&self) -> Option<&str> {
        match self {
            Captioning::Move => None,
            Captioning::Own(text) => Some(text),
            Captioning::None => Some(NO_CAPTION),
        }
    }
}

/// On one line, and without the characters that cannot be seen or that XML forbids. Case and width are kept.
pub(super) fn plain_text(typed: &str) -> String {
    let is_unfit = |letter: char| {
        letter.is_control() || matches!(letter, '\u{200B}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
    };
    let mut words: Vec<String> = typed
        .split_whitespace()
        .map(|word| word.chars().filter(|&letter| !is_unfit(letter)).collect())
        .collect();
    words.retain(|word| !word.is_empty());
    words.join(" ")
}
