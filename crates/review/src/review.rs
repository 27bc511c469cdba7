//! All that was found in one output.

use crate::layout::Layout;
use crate::{Output, Place, Reading, ReadingId, Run, Unreadable};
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

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub(crate) output: Output,
    /// At least one run, if any.
    pub(crate) runs: Result<Vec<Run>, Unreadable>,
    pub(crate) readings: Vec<Reading>,
    pub(crate) chosen: Option<(ReadingId, Layout)>,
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
        let (_, layout) = self.chosen.as_ref()?;
        layout.place(
            &self.output,
            run.moves.offset(number.checked_sub(1)? as usize)?,
        )
    }

    /// The reading that the runs come from. `None` if it is unreadable.
    pub fn reading(&self) -> Option<&Reading> {
        let (chosen, _) = self.chosen.as_ref()?;
        self.readings.iter().find(|reading| reading.id == *chosen)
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
