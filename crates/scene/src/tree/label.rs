//! What a node says, and the room that takes.

use super::magnitude;
use crate::text_width;
use anystep_solver::{Call, Lang, Peg, PegNames, Task, Text};
use anystep_words::{self as words, say};

pub(super) const SINGLE_FONT: f32 = 12.0;
pub(super) const UPPER_FONT: f32 = 11.5;
pub(super) const LOWER_FONT: f32 = 10.5;
/// It holds "A→B".
pub(super) const LEAST_WIDTH: f32 = 32.0;
/// The room on each side of the first line, for the tick and for the sign of a fold.
const MARK_ROOM: f32 = 12.5;
/// The first line gets this share of its estimated width. The estimate is generous, and the marks' room takes up any
/// error, so more rows keep their words.
const FIRST_LINE_SHARE: f32 = 0.92;
/// The space on each side of the second line.
const PADDING: f32 = 2.4;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Label {
    pub upper: String,
    pub lower: Option<String>,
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
        }
    }

    /// "2 A→B" over "3 moves", for a folded call.
    pub fn counted(call: &Call, names: &PegNames, lang: Lang) -> Label {
        let Label { mut upper, lower } = Label::short(call.task, names);
        if let Some(arguments) = lower {
            upper = format!("{upper} {arguments}");
        }
        Label {
            upper,
            lower: Some(magnitude::moves(&call.moves, lang)),
        }
    }

    /// The width of a node that holds it.
    pub fn width(&self) -> f32 {
        let first_line = |size| text_width(&self.upper, size) * FIRST_LINE_SHARE + 2.0 * MARK_ROOM;
        let Some(lower) = &self.lower else {
            return first_line(SINGLE_FONT);
        };
        let upper_width = first_line(UPPER_FONT);
        let lower_width = text_width(lower, LOWER_FONT) + 2.0 * PADDING;
        upper_width.max(lower_width).max(LEAST_WIDTH)
    }
}
