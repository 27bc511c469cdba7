//! What is wrong with an option, in words a reader can act on.

use crate::{Field, Lang, Step, Text};
use anystep_words::{self as words, say};
use std::fmt;

/// A refused option or step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// `None` when the option's name is itself the trouble.
    pub field: Option<Field>,
    pub problem: Problem,
    /// The start of what was given.
    pub typed: String,
    pub valid: Valid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    NotANumber,
    Ambiguous,
    NotWhole,
    Negative,
    TooLong,
    TooSmall,
    TooLarge,
    PastEnd,
    OutsideRange,
    NoSuchMove,
    BadRange,
    UnknownValue,
    UnknownOption,
    UnusedOption,
    SizeMismatch,
}

/// What would have been accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Valid {
    Between(Step, Step),
    OneOf(String),
    Advice(Text),
}

impl Valid {
    pub fn one_of(names: &[&str]) -> Valid {
        Valid::OneOf(names.join(", "))
    }
}

/// Enough of someone's text to recognise it in a message.
pub fn excerpt(typed: &str) -> String {
    let mut letters = typed.trim().chars().map(|letter| {
        if letter.is_control() {
            '\u{FFFD}'
        } else {
            letter
        }
    });
    let mut start: String = letters.by_ref().take(32).collect();
    start.extend(letters.next().map(|_| '…'));
    start
}

impl Problem {
    /// A stable name for programs, and the words for people.
    fn describe(self) -> (&'static str, Text) {
        match self {
            Problem::Empty => ("empty", words::problem::EMPTY),
            Problem::NotANumber => ("not-a-number", words::problem::NOT_A_NUMBER),
            Problem::Ambiguous => ("ambiguous", words::problem::AMBIGUOUS),
            Problem::NotWhole => ("not-whole", words::problem::NOT_WHOLE),
            Problem::Negative => ("negative", words::problem::NEGATIVE),
            Problem::TooLong => ("too-long", words::problem::TOO_LONG),
            Problem::TooSmall => ("too-small", words::problem::TOO_SMALL),
            Problem::TooLarge => ("too-large", words::problem::TOO_LARGE),
            Problem::PastEnd => ("past-end", words::problem::PAST_END),
            Problem::OutsideRange => ("outside-range", words::problem::OUTSIDE_RANGE),
            Problem::NoSuchMove => ("no-such-move", words::problem::NO_SUCH_MOVE),
            Problem::BadRange => ("bad-range", words::problem::BAD_RANGE),
            Problem::UnknownValue => ("unknown-value", words::problem::UNKNOWN_VALUE),
            Problem::UnknownOption => ("unknown-option", words::problem::UNKNOWN_OPTION),
            Problem::UnusedOption => ("unused-option", words::problem::UNUSED_OPTION),
            Problem::SizeMismatch => ("size-mismatch", words::problem::SIZE_MISMATCH),
        }
    }
}

impl Error {
    pub fn new(field: Field, problem: Problem, typed: &str, valid: Valid) -> Error {
        Error {
            field: Some(field),
            problem,
            typed: excerpt(typed),
            valid,
        }
    }

    /// A stable name for the cause, such as `past-end`.
    pub fn code(&self) -> &'static str {
        self.problem.describe().0
    }

    /// Names the option, the cause and what is valid.
    pub fn message(&self, lang: Lang) -> String {
        let name = match self.field {
            Some(Field::Step) => words::problem::STEP.get(lang),
            Some(field) => field.name(),
            None => words::problem::THE_NAME.get(lang),
        };
        let advice = match &self.valid {
            Valid::Between(first, last) if first == last => {
                say!(lang, words::advice::ONLY, value = first.brief(lang))
            }
            Valid::Between(first, last) => say!(
                lang,
                words::advice::BETWEEN,
                first = first.brief(lang),
                last = last.brief(lang)
            ),
            Valid::OneOf(names) => {
                say!(lang, words::advice::ONE_OF, values = names)
            }
            Valid::Advice(advice) => advice.get(lang).to_owned(),
        };
        let cause = self.problem.describe().1.get(lang);
        say!(
            lang,
            words::problem::SENTENCE,
            option = name,
            typed = self.typed,
            cause,
            advice
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
