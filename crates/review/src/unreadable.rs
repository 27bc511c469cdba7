//! Why an output gets no verdict.

use crate::Output;
use crate::sample::{Sample, boundary, by_frequency, line_around};
use anystep_solver::Lang;
use anystep_words::{self as words, say};

/// A quotation from the middle of a long line begins so many bytes before its point.
const LEAD_IN_BYTES: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub doubt: Doubt,
    /// The line to show, from 1. `None` for an empty output.
    pub line: Option<u32>,
    /// That line, or the part of it that matters.
    pub quote: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Empty,
    NoMoves,
    /// The verdict depends on whether this line is a move.
    OddLine,
    FourthPeg,
    /// The moves are sound, but do not begin at a tower.
    NoStart,
    /// Positions are printed for only some moves.
    Leaps,
    /// It is right as far as it is read.
    TooLong,
}

impl Unreadable {
    pub(crate) fn at(output: &Output, doubt: Doubt, offset: usize) -> Unreadable {
        let text = output.as_str();
        let line = line_around(text, offset);
        let is_far = offset - line.start > 2 * LEAD_IN_BYTES;
        let quote = match is_far {
            true => format!(
                "…{}",
                output.quote(boundary(text, offset - LEAD_IN_BYTES)..line.end)
            ),
            false => output.quote(line),
        };
        Unreadable {
            doubt,
            line: Some(output.line_at(offset)),
            quote,
        }
    }

    /// Shows a line of the commonest length, which is the likeliest to be meant as a move.
    pub(crate) fn without_moves(output: &Output) -> Unreadable {
        let text = output.as_str();
        if text.is_empty() {
            return Unreadable {
                doubt: Doubt::Empty,
                line: None,
                quote: String::new(),
            };
        }
        let sample = Sample::starting_at(output, text.len() - text.trim_start().len());
        let lines = || {
            sample
                .lines()
                .filter(|line| !text[line.clone()].trim().is_empty())
        };
        let lengths = by_frequency(lines().map(|line| line.len()));
        let typical = lines().find(|line| {
            lengths
                .first()
                .is_some_and(|&(length, _)| line.len() == length)
        });
        Unreadable::at(
            output,
            Doubt::NoMoves,
            typical.unwrap_or(sample.range.clone()).start,
        )
    }

    /// A sentence, to be followed by the quoted line.
    pub fn message(&self, lang: Lang) -> String {
        let Some(line) = self.line else {
            return words::review::EMPTY.get(lang).to_owned();
        };
        match self.doubt {
            Doubt::Empty | Doubt::NoMoves => say!(lang, words::review::NO_MOVES, line),
            Doubt::OddLine => say!(lang, words::review::ODD_LINE, line),
            Doubt::FourthPeg => say!(lang, words::review::FOURTH_PEG, line),
            Doubt::NoStart => say!(lang, words::review::NO_START, line),
            Doubt::Leaps => say!(lang, words::review::LEAPS, line),
            Doubt::TooLong => say!(lang, words::review::TOO_LONG, line),
        }
    }
}
