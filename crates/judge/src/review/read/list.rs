//! The moves that were read from a text, not yet judged.

use super::names::Names;
use super::vocabulary::names_step;
use crate::limits::MAX_MOVES;
use crate::review::{Doubt, DoubtKind};
use crate::text::words::line_ranges;
use anystep_solver::Peg;
use std::ops::Range;

/// Only this many skipped lines are kept. All are counted.
const MOST_KEPT_LINES: usize = 1000;

/// What a move does, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Pegs are in the order of the list's [`Names`]. `number` is what the text calls the disk.
    Disk {
        from: Peg,
        to: Peg,
        number: Option<u16>,
    },
    /// The cells of the left stone, from 1.
    Pair { from: u16, to: u16 },
    /// A position that no one move leads to.
    Jump,
}

impl Action {
    pub fn pegs(self) -> Option<[Peg; 2]> {
        match self {
            Action::Disk { from, to, .. } => Some([from, to]),
            Action::Pair { .. } | Action::Jump => None,
        }
    }

    pub fn disk_number(self) -> Option<u16> {
        match self {
            Action::Disk { number, .. } => number,
            Action::Pair { .. } | Action::Jump => None,
        }
    }
}

/// How a move's step number compares with the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// One of the two moves has none.
    Absent,
    Next,
    Same,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    // A list may have millions of moves, so these are narrow.
    start: u32,
    length: u16,
    pub action: Action,
    pub counter: Counter,
    /// Whether other text or a blank line stands between it and the move before.
    pub follows_gap: bool,
}

impl Move {
    /// Its bytes in the text.
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }
}

/// The start of a run, where the text shows it as a position.
#[derive(Clone, Copy)]
pub struct Start {
    /// The index of its first move.
    pub index: usize,
    pub n: u32,
    /// Where the tower stands. `None` for stones.
    pub peg: Option<Peg>,
}

#[derive(Clone, Copy)]
pub struct AnnouncedRoute {
    pub from: Peg,
    pub to: Peg,
    pub offset: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    /// How many lines have text and were not read.
    pub count: u32,
    /// Where the first of them begin.
    pub offsets: Vec<usize>,
}

pub struct List {
    pub moves: Vec<Move>,
    pub names: Names,
    /// Empty for a list that shows no positions.
    pub starts: Vec<Start>,
    pub skipped: Skipped,
    /// Where a position beside the moves first fails to follow from the one before.
    pub impossible_position: Option<usize>,
    /// Where a heading says that the tower goes, as `Moving 3 disks from A to C` does.
    pub announced_route: Option<AnnouncedRoute>,
    /// The first reason to give no verdict.
    pub doubt: Option<Doubt>,
    /// The lines that look like moves and were not read. Choosing a reading settles this doubt.
    pub reading_doubt: Option<Doubt>,
    /// Where the last text that was read ends.
    read_to: usize,
    last_step: Option<u32>,
    /// A step number on a line of its own, which belongs to the next move.
    pending_step: Option<u32>,
    has_gap: bool,
}

impl List {
    pub fn new(names: Names) -> List {
        List {
            moves: Vec::new(),
            names,
            starts: Vec::new(),
            skipped: Skipped::default(),
            impossible_position: None,
            announced_route: None,
            doubt: None,
            reading_doubt: None,
            read_to: 0,
            last_step: None,
            pending_step: None,
            has_gap: false,
        }
    }

    pub fn of_no_moves(text: &str) -> List {
        let mut list = List::new(Names::letters());
        list.finish(text);
        list
    }

    pub fn is_full(&self) -> bool {
        self.moves.len() == MAX_MOVES
    }

    pub fn add_doubt(&mut self, doubt: Doubt) {
        const MOST_CITED: usize = 4;
        let known = if doubt.kind == DoubtKind::Leftover {
            &mut self.reading_doubt
        } else {
            &mut self.doubt
        };
        match known {
            Some(first) if first.kind == doubt.kind && first.more.len() < MOST_CITED => {
                first.more.push(doubt.range)
            }
            Some(_) => {}
            None => *known = Some(doubt),
        }
    }

    pub fn push(&mut self, text: &str, range: Range<usize>, action: Action, step: Option<u32>) {
        self.mark_read(text, range.clone());
        let step = step.or(self.pending_step.take());
        let counter = match (self.last_step, step) {
            (Some(last), Some(step)) if step == last => Counter::Same,
            (Some(last), Some(step)) if Some(step) == last.checked_add(1) => Counter::Next,
            (Some(_), Some(_)) => Counter::Other,
            _ => Counter::Absent,
        };
        self.last_step = step;
        let mut length = range.len().min(u16::MAX.into());
        while !text.is_char_boundary(range.start + length) {
            length -= 1;
        }
        self.moves.push(Move {
            start: range.start as u32,
            length: length as u16,
            action,
            counter,
            follows_gap: std::mem::take(&mut self.has_gap),
        });
    }

    /// Notes that these bytes were read, and so that the lines since the last such bytes were skipped.
    pub fn mark_read(&mut self, text: &str, range: Range<usize>) {
        let gap = self.read_to.min(range.start)..range.start;
        if &text[gap.clone()] != "\n" {
            self.has_gap |= text[gap.clone()].contains(char::is_alphanumeric);
            let mut lines = line_ranges(text, gap)
                .skip(usize::from(self.read_to > 0))
                .peekable();
            self.pending_step = None;
            while let Some(line) = lines.next()
                && lines.peek().is_some()
            {
                self.skip(text, line);
            }
        }
        self.read_to = range.end;
    }

    /// Notes that the rest of the text was skipped.
    pub fn finish(&mut self, text: &str) {
        for line in line_ranges(text, self.read_to..text.len()).skip(usize::from(self.read_to > 0))
        {
            self.skip(text, line);
        }
    }

    fn skip(&mut self, text: &str, line: Range<usize>) {
        self.has_gap = true;
        let content = text[line.clone()].trim();
        if content.is_empty() {
            return;
        }
        self.skipped.count += 1;
        if self.skipped.offsets.len() < MOST_KEPT_LINES {
            self.skipped.offsets.push(line.start);
            if content.contains(char::is_alphanumeric) {
                self.pending_step = step_number(content);
            }
        }
    }
}

/// The number in a short text that only labels a step, as `Step 3:` and `After move 3` do.
pub fn step_number(label: &str) -> Option<u32> {
    const LONGEST_LABEL: usize = 40;
    let is_digit = |letter: char| letter.is_ascii_digit();
    let start = label
        .find(is_digit)
        .filter(|_| label.len() <= LONGEST_LABEL)?;
    let (before, rest) = label.split_at(start);
    let after = rest.trim_start_matches(is_digit);
    let is_label = (names_step(before, after)
        || before
            .trim_end_matches([' ', '#'])
            .to_lowercase()
            .ends_with("move"))
        && !after.contains(is_digit);
    let is_bare = !after.contains(|letter: char| letter.is_ascii_alphabetic());
    rest[..rest.len() - after.len()]
        .parse()
        .ok()
        .filter(|_| is_label && is_bare)
}
