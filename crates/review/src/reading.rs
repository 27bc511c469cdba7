//! How a text was read, in a form that can be shown.

use anystep_solver::Lang;
use anystep_words as words;
use std::ops::Range;

/// What a part of a line that varies from move to move stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Target,
    Disk,
    Step,
    /// A peg's disks, or a row of stones.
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
            Role::Source => words::review::ROLE_SOURCE,
            Role::Target => words::review::ROLE_TARGET,
            Role::Disk => words::review::ROLE_DISK,
            Role::Step => words::review::ROLE_STEP,
            Role::Position => words::review::ROLE_POSITION,
            Role::Other => words::review::ROLE_OTHER,
        };
        name.get(lang)
    }
}

/// Bytes of the output that have a role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub role: Role,
    pub range: Range<usize>,
}

/// Where a move is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The first of its lines, from 1.
    pub line: u32,
    /// Its bytes. They are part of a line in a list on one line, and may be several lines for a position.
    pub range: Range<usize>,
    /// In order, and all within `range`.
    pub slots: Vec<Slot>,
}

impl Place {
    /// Its text, cut at the edges of the slots.
    pub fn pieces(&self, text: &str) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let mut add = |range: Range<usize>, role| {
            if let Some(text) = text.get(range).filter(|text| !text.is_empty()) {
                let text = text.to_owned();
                pieces.push(Piece { text, role });
            }
        };
        let mut done = self.range.start;
        for slot in &self.slots {
            add(done..slot.range.start, None);
            add(slot.range.clone(), Some(slot.role));
            done = slot.range.end;
        }
        add(done..self.range.end, None);
        pieces
    }
}

/// A slot's text, or with no role the fixed words between slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub text: String,
    pub role: Option<Role>,
}

/// Names a reading of one text, whatever n and target are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReadingId(pub u32);

/// One way to find moves in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub id: ReadingId,
    /// A move of the text for each template. There are two if the base case prints a sentence of its own.
    pub templates: Vec<Vec<Piece>>,
}
