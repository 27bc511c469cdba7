//! The usual reasons for a wrong answer.

use anystep_solver::Lang;
use anystep_words::{self as words, say};

/// A usual reason for a wrong answer. One is named only if it fits the whole output.
///
/// [`Explanation`](crate::Explanation) has these and more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// This is the answer for m − 1.
    OneEarly,
    /// This is the answer for m + 1.
    OneLate,
    /// Both of those give this answer.
    OneOff,
    /// One step late, after the largest disk's move.
    ForgotLargestMove,
    /// The tower goes to the other one of B and C.
    PegsSwapped,
    /// A peg's disks are listed from the top down.
    TopFirst,
    /// An integer of this many bits overflowed.
    Overflow(u32),
    /// A number is printed as a float.
    Float,
    /// m lost digits in a `double`.
    RoundedStep,
    /// A line, or a case's lines, are left out.
    MissingLine,
    /// This line is one too many.
    ExtraLine,
    /// The whole output is right apart from its spacing.
    Spacing,
    /// The output is right, but its words run together.
    SpacesLeftOut,
    /// The rows are right apart from the `step` before each.
    Prefix,
    /// The last row has its gap at the wrong end, as some tutorials misprint it.
    GapOnRight,
    /// The moves are legal and reach the goal, but not by a shortest way.
    NotShortest,
    /// The moves are legal, but do not reach the goal.
    Unfinished,
}

impl Cause {
    /// The cause, and where it helps the cure, in a sentence.
    pub fn message(self, lang: Lang) -> String {
        let wording = match self {
            Cause::OneEarly => words::cause::ONE_EARLY,
            Cause::OneLate => words::cause::ONE_LATE,
            Cause::OneOff => words::cause::ONE_OFF,
            Cause::SpacesLeftOut => words::cause::SPACES_LEFT_OUT,
            Cause::ForgotLargestMove => words::cause::FORGOT_LARGEST_MOVE,
            Cause::PegsSwapped => {
                return say!(lang, words::cause::PEGS_SWAPPED, second = "B", third = "C");
            }
            Cause::TopFirst => words::cause::TOP_FIRST,
            Cause::Overflow(bits) => return say!(lang, words::cause::OVERFLOW, bits),
            Cause::Float => words::cause::FLOAT,
            Cause::RoundedStep => words::cause::ROUNDED_STEP,
            Cause::MissingLine => words::cause::MISSING_LINE,
            Cause::ExtraLine => words::cause::EXTRA_LINE,
            Cause::Spacing => words::cause::SPACING,
            Cause::Prefix => words::cause::PREFIX,
            Cause::GapOnRight => words::cause::GAP_ON_RIGHT,
            Cause::NotShortest => words::cause::NOT_SHORTEST,
            Cause::Unfinished => words::cause::UNFINISHED,
        };
        wording.get(lang).to_owned()
    }
}
