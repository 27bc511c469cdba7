//! What is wrong with an option, in words a reader can act on.

use crate::{Field, Lang, Step, Text};
use anystep_words::{self as words, say};
use std::fmt;

/// A refused option or step.
///
/// ```
/// use anystep_solver::{Lang, Step, parse_step};
///
/// let error = parse_step("8", &Step::from(7u32)).unwrap_err();
/// assert_eq!(error.code(), "past-end");
/// assert_eq!(error.message(Lang::En), "Step “8” is past the end. Use 0 to 7.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// `None` when the option's name is itself the trouble.
    pub field: Option<Field>,
    /// Why it was refused.
    pub problem: Problem,
    /// The start of what was given.
    pub typed: String,
    /// What would have been accepted.
    pub valid: Valid,
}

/// Why an option or a step was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// Nothing was given.
    Empty,
    /// It has none of the forms of a number.
    NotANumber,
    /// It means different numbers in different countries, as `1.000` does.
    Ambiguous,
    /// It has a fraction.
    NotWhole,
    /// It is below zero.
    Negative,
    /// It has too many characters or terms.
    TooLong,
    /// It is below the least that the option takes.
    TooSmall,
    /// It is above the most that the option takes.
    TooLarge,
    /// The solution has fewer steps.
    PastEnd,
    /// It is a step of the solution, but not of the `range`.
    OutsideRange,
    /// There is no move 0.
    NoSuchMove,
    /// It is not `first..last`, with the smaller step first.
    BadRange,
    /// The option has no such value.
    UnknownValue,
    /// No option has this name.
    UnknownOption,
    /// The option belongs to another puzzle.
    UnusedOption,
    /// `n`, `start` and `goal` disagree about the number of disks.
    SizeMismatch,
    /// A text or a list is longer than the option allows.
    OverLimit,
    /// `labels` has fewer names than the puzzle has pegs.
    PegWithoutName,
    /// `labels` gives two pegs the same name.
    NameTwice,
    /// A name in `labels` has too many characters.
    NameTooLong,
    /// A word in `moves` is not a move.
    NotMoves,
    /// A move in `attempt` breaks a rule.
    IllegalMove,
    /// A statement of `program` cannot be read.
    NotAStatement,
}

/// What would have been accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Valid {
    /// Any number from the first to the second.
    Between(Step, Step),
    /// Any name in this list.
    OneOf(String),
    /// Whatever this sentence describes.
    Advice(Text),
}

impl Valid {
    /// Any of these names.
    pub fn one_of(names: &[&str]) -> Valid {
        Valid::OneOf(names.join(", "))
    }

    fn advice(&self, lang: Lang) -> String {
        match self {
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
        }
    }
}

/// A range in its right form: of the two numbers that were typed if they are steps, and otherwise all steps.
fn range_example(typed: &str, first: &Step, last: &Step) -> String {
    let numbers: Vec<Step> = typed
        .split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|digits| Step::from_digits(digits, 10))
        .collect();
    match &numbers[..] {
        [one, other] if one.max(other) <= last => format!("{}..{}", one.min(other), one.max(other)),
        _ if last.to_u32().is_some() => format!("{first}..{last}"),
        _ => format!("{first}..end"),
    }
}

/// Enough of someone's text to recognise it in a message.
pub fn excerpt(typed: &str) -> String {
    const MOST_LETTERS: usize = 32;

    let mut letters = typed.trim().chars();
    let mut start = String::new();
    for letter in letters.by_ref().take(MOST_LETTERS) {
        start.push(if letter.is_control() {
            char::REPLACEMENT_CHARACTER
        } else {
            letter
        });
    }
    if letters.next().is_some() {
        start.push('…');
    }
    start
}

impl Problem {
    /// A stable name for programs. Related problems share one.
    fn code(self) -> &'static str {
        match self {
            Problem::Empty => "empty",
            Problem::NotANumber => "not-a-number",
            Problem::Ambiguous | Problem::NameTwice => "ambiguous",
            Problem::NotWhole => "not-whole",
            Problem::Negative => "negative",
            Problem::TooLong | Problem::OverLimit | Problem::NameTooLong => "too-long",
            Problem::TooSmall | Problem::PegWithoutName => "too-small",
            Problem::TooLarge => "too-large",
            Problem::PastEnd => "past-end",
            Problem::OutsideRange => "outside-range",
            Problem::NoSuchMove | Problem::IllegalMove => "no-such-move",
            Problem::BadRange => "bad-range",
            Problem::UnknownValue | Problem::NotMoves | Problem::NotAStatement => "unknown-value",
            Problem::UnknownOption => "unknown-option",
            Problem::UnusedOption => "unused-option",
            Problem::SizeMismatch => "size-mismatch",
        }
    }

    /// The words for people.
    fn cause(self) -> Text {
        match self {
            Problem::Empty => words::problem::EMPTY,
            Problem::NotANumber => words::problem::NOT_A_NUMBER,
            Problem::Ambiguous => words::problem::AMBIGUOUS,
            Problem::NotWhole => words::problem::NOT_WHOLE,
            Problem::Negative => words::problem::NEGATIVE,
            Problem::TooLong => words::problem::TOO_LONG,
            Problem::TooSmall => words::problem::TOO_SMALL,
            Problem::TooLarge => words::problem::TOO_LARGE,
            Problem::PastEnd => words::problem::PAST_END,
            Problem::OutsideRange => words::problem::OUTSIDE_RANGE,
            Problem::NoSuchMove => words::problem::NO_SUCH_MOVE,
            Problem::BadRange => words::problem::BAD_RANGE,
            Problem::UnknownValue => words::problem::UNKNOWN_VALUE,
            Problem::UnknownOption => words::problem::UNKNOWN_OPTION,
            Problem::UnusedOption => words::problem::UNUSED_OPTION,
            Problem::SizeMismatch => words::problem::SIZE_MISMATCH,
            Problem::OverLimit => words::problem::OVER_THE_LIMIT,
            Problem::PegWithoutName => words::problem::PEG_WITHOUT_NAME,
            Problem::NameTwice => words::problem::NAME_TWICE,
            Problem::NameTooLong => words::problem::LONG_NAME,
            Problem::NotMoves => words::problem::NOT_MOVES,
            Problem::NotAStatement => words::problem::NOT_A_STATEMENT,
            Problem::IllegalMove => words::problem::BREAKS_A_RULE,
        }
    }
}

impl Error {
    /// Refuses what was `typed` for an option, and keeps an [`excerpt`] of it.
    pub fn new(field: Field, problem: Problem, typed: &str, valid: Valid) -> Error {
        Error {
            field: Some(field),
            problem,
            typed: excerpt(typed),
            valid,
        }
    }

    /// Refuses a name that no option has.
    pub fn unknown_option(name: &str) -> Error {
        let names: Vec<&str> = Field::all().map(Field::name).collect();
        Error {
            field: None,
            problem: Problem::UnknownOption,
            typed: excerpt(name),
            valid: Valid::one_of(&names),
        }
    }

    /// Whether it is about this option.
    pub fn is_about(&self, field: Field) -> bool {
        self.field == Some(field)
    }

    /// A stable name for the cause, such as `past-end`.
    pub fn code(&self) -> &'static str {
        self.problem.code()
    }

    /// Names the option, the cause and what is valid.
    pub fn message(&self, lang: Lang) -> String {
        let name = match self.field {
            Some(Field::Step) => words::problem::STEP.get(lang),
            Some(field) => field.name(),
            None => words::problem::THE_NAME.get(lang),
        };
        self.message_about(name, lang)
    }

    /// The same as [`Error::message`], for a form that has its own name for the option.
    pub fn message_about(&self, name: &str, lang: Lang) -> String {
        let advice = match &self.valid {
            Valid::Between(first, last) if self.problem == Problem::BadRange => {
                let example = range_example(&self.typed, first, last);
                say!(lang, words::advice::RANGE, example)
            }
            valid => valid.advice(lang),
        };
        let cause = self.problem.cause().get(lang);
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
