//! All that was found in one output.

use crate::{Output, Place, Reading, ReadingId, Run, plain};
use anystep_solver::Lang;
use anystep_words as words;
use std::ops::RangeInclusive;

/// It speaks of the moves alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// Legal and at the goal, but not by the shortest way.
    Longer,
    /// Legal, but not at the goal.
    Unfinished,
    Illegal,
    Unreadable,
}

impl Verdict {
    /// A stable name for programs.
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Right => "right",
            Verdict::Longer => "longer",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
            Verdict::Unreadable => "unreadable",
        }
    }

    /// A word for a table.
    pub fn name(self, lang: Lang) -> &'static str {
        let name = match self {
            Verdict::Right => words::review::RIGHT,
            Verdict::Longer => words::review::LONGER,
            Verdict::Unfinished => words::review::UNFINISHED,
            Verdict::Illegal => words::review::ILLEGAL,
            Verdict::Unreadable => words::review::UNREADABLE,
        };
        name.get(lang)
    }
}

/// Why no verdict is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub doubt: Doubt,
    /// The line to show, from 1. `None` for an empty output.
    pub line: Option<u32>,
    /// That line, or its beginning.
    pub quote: String,
}

/// More kinds will come: show them through [`Unreadable::message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Empty,
    NoMoves,
}

impl Unreadable {
    /// A sentence, to be followed by the quoted line.
    pub fn message(&self, lang: Lang) -> String {
        let message = match self.doubt {
            Doubt::Empty => words::review::EMPTY,
            Doubt::NoMoves => words::review::NO_MOVES,
        };
        message.get(lang).to_owned()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub(crate) output: Output,
    /// At least one run, if any.
    pub(crate) runs: Result<Vec<Run>, Unreadable>,
    pub(crate) readings: Vec<Reading>,
    pub(crate) chosen: Option<ReadingId>,
    pub(crate) skipped: Vec<RangeInclusive<u32>>,
}

impl Review {
    pub fn output(&self) -> &Output {
        &self.output
    }

    /// That of the main run.
    pub fn verdict(&self) -> Verdict {
        self.main_run()
            .map_or(Verdict::Unreadable, |run| run.verdict)
    }

    pub fn unreadable(&self) -> Option<&Unreadable> {
        self.runs.as_ref().err()
    }

    /// In the order of the text. Empty if it is unreadable.
    pub fn runs(&self) -> &[Run] {
        self.runs.as_deref().unwrap_or_default()
    }

    /// The index of the first wrong run, or else of the last.
    pub fn main_index(&self) -> Option<usize> {
        let runs = self.runs();
        let wrong = runs.iter().position(|run| run.verdict != Verdict::Right);
        wrong.or(runs.len().checked_sub(1))
    }

    pub fn main_run(&self) -> Option<&Run> {
        self.runs().get(self.main_index()?)
    }

    /// Where one of this review's runs prints its move `number`, from 1.
    pub fn place(&self, run: &Run, number: u32) -> Option<Place> {
        let offset = *run.offsets.get(number.checked_sub(1)? as usize)?;
        plain::place(&self.output, offset as usize)
    }

    /// The reading that the runs come from. `None` if it is unreadable.
    pub fn reading(&self) -> Option<&Reading> {
        let mut readings = self.readings.iter();
        readings.find(|reading| Some(reading.id) == self.chosen)
    }

    /// The plausible readings, the likeliest first. An unreadable text may have some too, for the reader to choose.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// The stretches of lines that hold text and no move, in order. Only the first thousand are kept.
    pub fn skipped(&self) -> &[RangeInclusive<u32>] {
        &self.skipped
    }
}
