//! The moves found in a text, before anything is known about runs or n.

use crate::{MAX_MOVES, Output};
use std::ops::{Range, RangeInclusive};

const MOST_SKIPPED_STRETCHES: usize = 1000;

/// One printed move. It is packed, since a text of four bytes a move has millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub struct Entry {
    /// Where its layout can read it again.
    pub offset: u32,
    /// Which of the three names, or [`Entry::LEAP`].
    pub from: u8,
    pub to: u8,
    /// As printed, or [`Entry::NO_DISK`].
    pub disk: u8,
    pub counter: Counter,
    pub gap: Gap,
}

impl Entry {
    /// Stands for both pegs of a position that no one move leads to.
    pub const LEAP: u8 = 3;
    pub const NO_DISK: u8 = u8::MAX;

    pub fn disk(self) -> Option<u32> {
        (self.disk != Entry::NO_DISK).then_some(self.disk.into())
    }

    pub fn is_leap(self) -> bool {
        self.from == Entry::LEAP
    }
}

/// How a move's step number follows the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Absent,
    Begins,
    Advances,
    Stays,
    Jumps,
}

impl Counter {
    pub fn between(earlier: Option<u32>, number: Option<u32>) -> Counter {
        match (earlier, number) {
            (_, None) => Counter::Absent,
            (Some(earlier), Some(number)) if number == earlier => Counter::Stays,
            (Some(earlier), Some(number)) if number.checked_sub(1) == Some(earlier) => {
                Counter::Advances
            }
            (_, Some(0 | 1)) => Counter::Begins,
            (_, Some(_)) => Counter::Jumps,
        }
    }
}

/// What lies between a move and the one before. Both counts stop at 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gap {
    /// Line breaks, and one more for a prompt.
    pub width: u8,
    /// Lines with text, or 1 for unread values on the moves' own lines.
    pub unread: u8,
}

/// Keeps track of the text that a reading passes over.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    pub skipped: Vec<RangeInclusive<u32>>,
    /// Where the latest thing read ends.
    end: Option<usize>,
}

impl Coverage {
    /// Notes that these bytes were read, and tells what came before them.
    pub fn read(&mut self, output: &Output, range: Range<usize>) -> Gap {
        let earlier = self.end.replace(range.end);
        let start = earlier.unwrap_or(0).min(range.start);
        let between = &output.as_str()[start..range.start];
        if between == "\n" {
            return Gap {
                width: 1,
                unread: 0,
            };
        }
        let breaks = between.bytes().filter(|&byte| byte == b'\n').count();
        let first_line = match earlier {
            Some(_) => between.find('\n').map(|at| start + at + 1),
            None => Some(0),
        };
        let mut unread = 0;
        if let (Some(first_line), Some(last_break)) = (first_line, between.rfind('\n')) {
            unread = self.skip(output, first_line..start + last_break);
        }
        Gap {
            width: at_most_255(breaks),
            unread: at_most_255(unread),
        }
    }

    /// Notes that nothing more is read.
    pub fn close(&mut self, output: &Output) {
        let text = output.as_str();
        let next_line = match self.end {
            Some(end) => text[end..].find('\n').map(|at| end + at + 1),
            None => Some(0),
        };
        if let Some(next_line) = next_line {
            self.skip(output, next_line..text.len());
        }
    }

    /// Gives the number of these lines that hold text, as far as a [`Gap`] counts.
    fn skip(&mut self, output: &Output, lines: Range<usize>) -> usize {
        let text = output.as_str().get(lines.clone()).unwrap_or_default();
        let trimmed = text.trim();
        if !trimmed.is_empty() && self.skipped.len() < MOST_SKIPPED_STRETCHES {
            let start = lines.end - text.trim_start().len();
            self.skipped
                .push(output.line_at(start)..=output.line_at(start + trimmed.len()));
        }
        let with_text = trimmed.lines().filter(|line| !line.trim().is_empty());
        with_text.take(u8::MAX.into()).count()
    }
}

fn at_most_255(count: usize) -> u8 {
    u8::try_from(count).unwrap_or(u8::MAX)
}

/// A tower that a text shows before its moves, as a list of positions does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// The index of its first move.
    pub index: usize,
    pub n: u32,
    /// Which of the three names.
    pub peg: u8,
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub entries: Vec<Entry>,
    /// Empty unless the text shows positions. Then the entries' disks are certain too.
    pub starts: Vec<Start>,
    pub coverage: Coverage,
    /// Where the first move that names a fourth peg is.
    pub fourth_peg: Option<usize>,
    /// Where the first few lines after a move are that have its form and quite other numbers.
    pub foreign: Vec<usize>,
}

impl List {
    /// One foreign line is a fault. So many are other results.
    pub const FOREIGN_LINES: usize = 2;

    pub fn is_full(&self) -> bool {
        self.entries.len() >= MAX_MOVES
    }
}
