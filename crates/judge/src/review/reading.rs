//! How a text was read, or why it was not, in a form that can be shown.

use crate::{Document, Limit};
use anystep_solver::Lang;
use anystep_words::{review as words, say};
use std::ops::Range;

/// The most characters of one piece of an example that are kept.
const LONGEST_PIECE: usize = 200;

/// What a part of a line that varies from move to move stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Target,
    Disk,
    Step,
    /// The pegs' disks, a row of stones, or their cells.
    Position,
    Other,
}

impl Role {
    /// A stable name for programs and style sheets.
    pub fn code(self) -> &'static str {
        match self {
            Role::Source => "source",
            Role::Target => "target",
            Role::Disk => "disk",
            Role::Step => "step",
            Role::Position => "position",
            Role::Other => "other",
        }
    }

    pub fn name(self, lang: Lang) -> &'static str {
        let name = match self {
            Role::Source => words::ROLE_SOURCE,
            Role::Target => words::ROLE_TARGET,
            Role::Disk => words::ROLE_DISK,
            Role::Step => words::ROLE_STEP,
            Role::Position => words::ROLE_POSITION,
            Role::Other => words::ROLE_OTHER,
        };
        name.get(lang)
    }
}

/// A slot's text, or with no role the fixed words between slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub text: String,
    pub role: Option<Role>,
}

impl Piece {
    pub(super) fn new(text: &str, role: Option<Role>) -> Piece {
        let text = match text.char_indices().nth(LONGEST_PIECE) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        };
        Piece { text, role }
    }
}

/// One way to find moves in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// A move of the text for each template. There are two if the base case prints a sentence of its own.
    pub examples: Vec<Vec<Piece>>,
}

/// Why a text gets no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub kind: DoubtKind,
    /// The bytes that show it.
    pub range: Range<usize>,
    /// A few more places of the same kind.
    pub more: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoubtKind {
    NoMoves,
    /// A line looks like a move, and does not fit the list's template.
    Leftover,
    /// Nothing decides which slot is the source and which the target.
    Ambiguous,
    FourthPeg,
    /// The positions do not begin at the start.
    NoStart,
    /// Positions are printed for only some moves.
    Jumps,
    /// It is right as far as it is read.
    PastLimit(Limit),
}

impl Doubt {
    pub(super) fn new(kind: DoubtKind, range: Range<usize>) -> Doubt {
        Doubt {
            kind,
            range,
            more: Vec::new(),
        }
    }

    /// Whether the text gets a verdict once one of its readings is chosen.
    pub fn is_settled_by_choice(&self) -> bool {
        matches!(self.kind, DoubtKind::Leftover | DoubtKind::Ambiguous)
    }

    /// A sentence, to be followed by the line that it speaks of.
    pub fn message(&self, document: &Document, lang: Lang) -> String {
        let line = document.line_at(self.range.start);
        match self.kind {
            DoubtKind::NoMoves => say!(lang, words::NO_MOVES, line),
            DoubtKind::Leftover => say!(lang, words::LEFTOVER, line),
            DoubtKind::Ambiguous => say!(lang, words::AMBIGUOUS, line),
            DoubtKind::FourthPeg => say!(lang, words::FOURTH_PEG, line),
            DoubtKind::NoStart => say!(lang, words::NO_START, line),
            DoubtKind::Jumps => say!(lang, words::JUMPS, line),
            DoubtKind::PastLimit(limit) => {
                say!(lang, words::PAST_LIMIT, limit = limit.message(lang), line)
            }
        }
    }
}
