//! What is wrong with an input.

use crate::{Limit, MAX_CASES};
use anystep_solver::{Lang, Span, Step, Text};
use anystep_words::{self as words, say};
use std::fmt;

/// Why an input is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    /// Counted from 1. `None` if the fault is of the whole file.
    pub line: Option<u32>,
    /// What is wrong.
    pub fault: Fault,
}

/// A reason to refuse an input. Text from the input is cut to a length that fits a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It holds nothing but space.
    Empty,
    TooLarge(Limit),
    /// The solver has no answer to a case that was read as valid, which is a bug.
    NoAnswer,
    /// The pegs' names are not three different letters or digits.
    BadNames,
    /// A line has too many values or too few, so that all later ones have shifted.
    Miscount {
        /// How many it has.
        values: usize,
        expected: Expected,
    },
    /// It has, or promises, more than [`MAX_CASES`].
    TooManyCases,
    /// This word stands where a number should.
    NotANumber(String),
    /// It ends in the middle of a case.
    CutShort {
        /// That case, counted from 1.
        case: u32,
    },
    /// It ends before the promised number of cases.
    TooFewCases {
        /// The count at its start.
        promised: u32,
        /// How many cases it has.
        found: u32,
    },
    /// More follows the promised number of cases.
    ExtraCases {
        /// The count at its start.
        promised: u32,
    },
    /// This word follows the only case, or the closing `0 0`.
    AfterEnd(String),
    /// The puzzle has no such n.
    BadSize {
        /// n as written.
        typed: String,
        /// The sizes that it has.
        valid: Span,
    },
    /// m is beyond the last move.
    PastEnd {
        /// m as written.
        typed: String,
        /// The number of moves.
        total: Step,
    },
    /// A move is asked for, and m is 0.
    MoveZero,
    /// A position lists a disk that is not from 1 to n.
    NoSuchDisk {
        /// The disk as written.
        typed: String,
        /// n.
        disks: u32,
    },
    /// A position lists this disk twice.
    DiskTwice(u32),
    /// A position leaves this disk out.
    DiskMissing(u32),
    /// A peg's count of disks is above n.
    PegTooFull {
        /// The count as written.
        typed: String,
        /// n.
        disks: u32,
    },
    /// A position has a disk on a smaller one.
    OnSmaller {
        /// The upper disk.
        disk: u32,
        /// The smaller one under it.
        below: u32,
    },
}

/// What a line of an input should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// T, the count of cases.
    CaseCount,
    /// n and m.
    Pair,
    /// n and m, on a first line that looks like a count of cases.
    PairWithoutCount,
    /// n.
    Size,
    /// n and k.
    SizeAndDisk,
    /// A peg's count of disks, and then that many disks.
    Peg,
}

impl Expected {
    fn advice(self) -> Text {
        match self {
            Expected::CaseCount => words::fault::EXPECTED_CASE_COUNT,
            Expected::Pair => words::fault::EXPECTED_PAIR,
            Expected::PairWithoutCount => words::fault::EXPECTED_NO_CASE_COUNT,
            Expected::Size => words::fault::EXPECTED_SIZE,
            Expected::SizeAndDisk => words::fault::EXPECTED_SIZE_AND_DISK,
            Expected::Peg => words::fault::EXPECTED_PEG,
        }
    }
}

impl Fault {
    fn message(&self, lang: Lang) -> String {
        let grouped = |number: u32| Step::from(number).grouped();
        match self {
            Fault::Empty => words::fault::EMPTY.get(lang).to_owned(),
            Fault::TooLarge(limit) => limit.message(lang),
            Fault::NoAnswer => words::command::NO_ANSWER.get(lang).to_owned(),
            Fault::BadNames => words::fault::BAD_NAMES.get(lang).to_owned(),
            Fault::Miscount { values, expected } => say!(
                lang,
                words::fault::MISCOUNT,
                count = *values as u32,
                advice = expected.advice().get(lang)
            ),
            Fault::TooManyCases => say!(
                lang,
                words::fault::TOO_MANY_CASES,
                limit = grouped(MAX_CASES)
            ),
            Fault::NotANumber(typed) => say!(lang, words::fault::NOT_A_NUMBER, typed),
            Fault::CutShort { case } => say!(lang, words::fault::CUT_SHORT, case),
            Fault::TooFewCases { promised, found } => {
                say!(lang, words::fault::TOO_FEW_CASES, promised, found)
            }
            Fault::ExtraCases { promised } => say!(lang, words::fault::EXTRA_CASES, promised),
            Fault::AfterEnd(typed) => say!(lang, words::fault::AFTER_END, typed),
            Fault::BadSize { typed, valid } => say!(
                lang,
                words::fault::BAD_SIZE,
                typed,
                first = valid.first,
                last = grouped(valid.last)
            ),
            Fault::PastEnd { typed, total } => say!(
                lang,
                words::fault::PAST_END,
                typed,
                total = total.brief(lang)
            ),
            Fault::MoveZero => words::fault::MOVE_ZERO.get(lang).to_owned(),
            Fault::NoSuchDisk { typed, disks } => {
                say!(lang, words::fault::NO_SUCH_DISK, typed, disks)
            }
            Fault::DiskTwice(disk) => say!(lang, words::fault::DISK_TWICE, disk),
            Fault::DiskMissing(disk) => say!(lang, words::fault::DISK_MISSING, disk),
            Fault::PegTooFull { typed, disks } => {
                say!(lang, words::fault::PEG_TOO_FULL, typed, disks)
            }
            Fault::OnSmaller { disk, below } => say!(lang, words::fault::ON_SMALLER, disk, below),
        }
    }
}

impl InputError {
    pub(crate) fn without_line(fault: Fault) -> InputError {
        InputError { line: None, fault }
    }

    /// An error is better than an answer that might be believed.
    #[cold]
    pub(crate) fn unanswerable() -> InputError {
        debug_assert!(false, "the solver has no answer to a valid case");
        InputError::without_line(Fault::NoAnswer)
    }

    /// The line and the cause, in a sentence.
    pub fn message(&self, lang: Lang) -> String {
        let cause = self.fault.message(lang);
        match self.line {
            Some(line) => say!(lang, words::fault::ON_LINE, line, cause),
            None => cause,
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for InputError {}
