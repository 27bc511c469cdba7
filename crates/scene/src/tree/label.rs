//! What a node says, and the room that takes.

use super::numbers::{MoveNumbers, Numbers};
use crate::{Font, magnitude, text_width};
use anystep_solver::{Call, Lang, Peg, PegNames, Task, Text};
use anystep_words::{self as words, say};

pub(super) const SINGLE_FONT: f32 = 12.0;
pub(super) const UPPER_FONT: f32 = 11.5;
pub(super) const LOWER_FONT: f32 = 10.5;
/// It holds "A→B".
pub(super) const LEAST_WIDTH: f32 = 32.0;
/// The room on each side of the first line, for the tick and for the sign of a fold.
const MARK_ROOM: f32 = 12.5;
/// The same room where there are no marks.
const BARE_MARGIN: f32 = 4.0;
/// The first line gets this share of its estimated width. The estimate is generous, and the marks' room takes up any
/// error, so more rows keep their words.
const FIRST_LINE_SHARE: f32 = 0.97;
/// The space on each side of the second line.
const PADDING: f32 = 2.4;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Label {
    pub upper: String,
    pub lower: Option<String>,
    pub lower_font: Font,
    /// Whether its first line leaves room for a tick and the sign of a fold.
    pub has_marks: bool,
}

impl Label {
    /// "2" over "A→B".
    pub fn short(task: Task, names: &PegNames) -> Label {
        let place = |peg: Option<Peg>| peg.map_or("…", |peg| names.short(peg));
        let lower = match task {
            Task::Tower(tower) => format!("{}→{}", place(tower.from), place(tower.to)),
            Task::Row { cells, .. } | Task::Rounds { cells, .. } => {
                format!("{}–{}", cells.first, cells.last)
            }
        };
        Label {
            upper: task.size().to_string(),
            lower: Some(lower),
            lower_font: Font::Plain,
            has_marks: true,
        }
    }

    /// "2 disks A→B", and under it the moves of a folded call.
    pub fn worded(call: &Call, is_folded: bool, names: &PegNames, lang: Lang) -> Label {
        let place = |peg: Option<Peg>, otherwise: Text| match peg {
            Some(peg) => names.of(peg),
            None => otherwise.get(lang),
        };
        let count = call.task.size();
        let upper = match call.task {
            Task::Tower(tower) => format!(
                "{} {}→{}",
                say!(lang, words::timeline::DISKS, count = count),
                place(tower.from, words::timeline::FROM_START),
                place(tower.to, words::timeline::TO_GOAL)
            ),
            Task::Row { .. } | Task::Rounds { .. } => {
                say!(lang, words::timeline::PAIRS, count = count)
            }
        };
        Label {
            upper,
            lower: is_folded.then(|| magnitude::moves(&call.moves, lang)),
            lower_font: Font::Plain,
            has_marks: true,
        }
    }

    /// "2 A→B" over "3 moves", for a folded call.
    pub fn counted(call: &Call, names: &PegNames, lang: Lang) -> Label {
        let Label {
            mut upper, lower, ..
        } = Label::short(call.task, names);
        if let Some(arguments) = lower {
            upper = format!("{upper} {arguments}");
        }
        Label {
            upper,
            lower: Some(magnitude::moves(&call.moves, lang)),
            lower_font: Font::Plain,
            has_marks: true,
        }
    }

    /// "move 8" over "4 disks A→B". An open call has both on its first line, and its comparison under them.
    pub fn worded_with(numbers: &Numbers, call: &Call, names: &PegNames, lang: Lang) -> Label {
        let task = Label::worded(call, false, names, lang).upper;
        let moves = numbers.moves.as_ref().map(|moves| moves.worded(lang));
        Label::numbered(moves, task, ": ", numbers)
    }

    /// "#8" over "A→B", in the same way. Only the sign of a fold is worth its room.
    pub fn short_with(numbers: &Numbers, task: Task, is_folded: bool, names: &PegNames) -> Label {
        let pegs = Label::short(task, names).lower.unwrap_or_default();
        let moves = numbers.moves.as_ref().map(MoveNumbers::short);
        let task = match moves {
            Some(_) => pegs,
            None => format!("{} {pegs}", task.size()),
        };
        Label {
            has_marks: is_folded,
            ..Label::numbered(moves, task, " ", numbers)
        }
    }

    fn numbered(moves: Option<String>, task: String, separator: &str, numbers: &Numbers) -> Label {
        let (upper, lower, lower_font) = match (moves, numbers.comparison.clone()) {
            (Some(moves), None) => (moves, Some(task), Font::Plain),
            (Some(moves), comparison) => (moves + separator + &task, comparison, Font::Bold),
            (None, comparison) => (task, comparison, Font::Bold),
        };
        Label {
            upper,
            lower,
            lower_font,
            has_marks: true,
        }
    }

    /// The width of a node that holds it.
    pub fn width(&self) -> f32 {
        let margin = if self.has_marks {
            MARK_ROOM
        } else {
            BARE_MARGIN
        };
        let first_line = |size| text_width(&self.upper, size) * FIRST_LINE_SHARE + 2.0 * margin;
        let Some(lower) = &self.lower else {
            return first_line(SINGLE_FONT);
        };
        let upper_width = first_line(UPPER_FONT);
        let lower_width = self.lower_font.width(lower, LOWER_FONT) + 2.0 * PADDING;
        upper_width.max(lower_width).max(LEAST_WIDTH)
    }
}
