//! A table of the counts panel, and the room that it takes where no browser lays it out.

use anystep_scene::{Font, count, text_width};
use anystep_solver::{Lang, Step, Sum};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// The moves for each size.
    Sizes,
    /// The moves for each number of parked disks.
    Choices,
    /// The moves of each disk.
    Disks,
}

impl Topic {
    pub fn name(self) -> &'static str {
        match self {
            Topic::Sizes => "sizes",
            Topic::Choices => "choices",
            Topic::Disks => "disks",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CountTable {
    pub topic: Topic,
    pub key_heading: &'static str,
    pub heading: String,
    pub note_heading: Option<String>,
    pub lines: Vec<CountLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CountLine {
    Row(CountRow),
    /// Says how many rows are left out here.
    Fold(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CountRow {
    /// The size, the number of parked disks or the disk.
    pub key: u32,
    pub moves: Step,
    /// The sum, in the pieces between which it may wrap: `7`, `= 3`, `+ 1`, `+ 3`.
    pub pieces: Vec<String>,
    pub note: Option<String>,
    /// Whether it is the puzzle on show, or the choice that its solution takes.
    pub is_marked: bool,
}

/// The widths of a table's columns in pixels, each with its padding.
#[derive(Clone, Copy)]
pub struct Columns {
    pub key: f32,
    pub sum: f32,
    pub note: f32,
}

impl Columns {
    pub fn width(self) -> f32 {
        self.key + self.sum + self.note
    }
}

impl CountRow {
    pub(super) fn new(key: u32, Sum { moves, terms }: Sum, lang: Lang) -> CountRow {
        let mut pieces = vec![moves.brief(lang)];
        if terms.len() > 1 {
            let signs = std::iter::once('=').chain(std::iter::repeat('+'));
            let signed = signs.zip(&terms);
            pieces.extend(signed.map(|(sign, term)| format!("{sign} {}", term.brief(lang))));
        }
        CountRow {
            key,
            moves,
            pieces,
            note: None,
            is_marked: false,
        }
    }

    /// The sum's lines in a column of this width.
    pub fn wrapped(&self, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for piece in &self.pieces {
            match lines.last_mut() {
                Some(line) if cell_width(&format!("{line} {piece}")) <= width => {
                    *line = format!("{line} {piece}");
                }
                _ => lines.push(piece.clone()),
            }
        }
        lines
    }
}

/// These match `counts.css`.
impl CountTable {
    pub const FONT_SIZE: f32 = 13.0;
    pub const LINE_HEIGHT: f32 = 20.0;
    /// The room on each side of a cell's text.
    pub const PADDING: f32 = 5.0;
    /// The room between two tables.
    pub const GAP: f32 = 12.0;

    pub fn rows(&self) -> impl Iterator<Item = &CountRow> {
        self.lines.iter().filter_map(|line| match line {
            CountLine::Row(row) => Some(row),
            CountLine::Fold(_) => None,
        })
    }

    /// Only the sums give way if the table is wider than `room`.
    pub fn columns(&self, room: f32) -> Columns {
        let widest = |heading: Option<&str>, cell: fn(&CountRow) -> Option<String>| {
            let cells = self
                .rows()
                .filter_map(cell)
                .chain(heading.map(String::from));
            cells.map(|text| cell_width(&text)).fold(0.0, f32::max)
        };
        let key = widest(Some(self.key_heading), |row| Some(count(row.key)));
        let note = widest(self.note_heading.as_deref(), |row| row.note.clone());
        let mut sum = widest(Some(&self.heading), |row| Some(row.pieces.join(" ")));
        for line in &self.lines {
            if let CountLine::Fold(text) = line {
                sum = sum.max(text_width(text, Self::FONT_SIZE) + 2.0 * Self::PADDING - note);
            }
        }
        Columns {
            key,
            sum: sum.min(room - key - note),
            note,
        }
    }

    pub fn height(&self, room: f32) -> f32 {
        let width = self.columns(room).sum;
        let further_lines = self.rows().map(|row| row.wrapped(width).len() - 1);
        (1 + self.lines.len() + further_lines.sum::<usize>()) as f32 * Self::LINE_HEIGHT
    }

    /// Puts as many tables side by side as fit, as a wrapping flex box does.
    pub fn side_by_side(tables: &[CountTable], room: f32) -> Vec<Vec<&CountTable>> {
        let mut bands: Vec<Vec<&CountTable>> = Vec::new();
        let mut used = 0.0;
        for table in tables {
            let width = table.columns(room).width();
            match bands.last_mut() {
                Some(band) if used + width <= room => band.push(table),
                _ => {
                    bands.push(vec![table]);
                    used = 0.0;
                }
            }
            used += width + Self::GAP;
        }
        bands
    }
}

/// Any cell may be bold.
fn cell_width(text: &str) -> f32 {
    Font::Bold.width(text, CountTable::FONT_SIZE) + 2.0 * CountTable::PADDING
}
