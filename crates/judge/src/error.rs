//! What is wrong with an input.

use crate::{MAX_BYTES, MAX_CASES};
use anystep_solver::{Lang, Span, Step};
use anystep_words::{self as words, say};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub line: Option<u32>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    TooLarge,
    Unreadable,
    TooManyCases,
    NotANumber(String),
    CutShort {
        case: u32,
    },
    TooFewCases {
        promised: u32,
        found: u32,
    },
    /// More follows the promised number of cases.
    ExtraCases {
        promised: u32,
    },
    AfterEnd(String),
    BadSize {
        typed: String,
        valid: Span,
    },
    PastEnd {
        typed: String,
        total: Step,
    },
    MoveZero,
    NoSuchDisk {
        typed: String,
        disks: u32,
    },
    DiskTwice(u32),
    DiskMissing(u32),
    PegTooFull {
        typed: String,
        disks: u32,
    },
    OnSmaller {
        disk: u32,
        below: u32,
    },
}

impl Fault {
    fn message(&self, lang: Lang) -> String {
        let grouped = |number: u32| Step::from(number).grouped();
        match self {
            Fault::Empty => words::fault::EMPTY.get(lang).to_owned(),
            Fault::TooLarge => say!(lang, words::fault::TOO_LARGE, mebibytes = (MAX_BYTES >> 20)),
            Fault::Unreadable => words::fault::UNREADABLE.get(lang).to_owned(),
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
            Fault::DiskTwice(disk) => {
                say!(lang, words::fault::DISK_TWICE, disk)
            }
            Fault::DiskMissing(disk) => {
                say!(lang, words::fault::DISK_MISSING, disk)
            }
            Fault::PegTooFull { typed, disks } => {
                say!(lang, words::fault::PEG_TOO_FULL, typed, disks)
            }
            Fault::OnSmaller { disk, below } => say!(lang, words::fault::ON_SMALLER, disk, below),
        }
    }
}

impl InputError {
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
