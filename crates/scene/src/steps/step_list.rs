//! The entries on show, and the room that they take.

use super::entries::{self, Entry};
use anystep_solver::{Family, Look, Range, Step, Ui};

/// The height of a row of stones, in CSS pixels.
pub const ROW_HEIGHT: u32 = 30;

/// The height of the cells' numbers, over the rows.
pub const RULER_HEIGHT: u32 = 16;

/// A range of more steps is folded to exactly this many rows, with its folds.
pub const MOST_ROWS: u32 = 13;

/// The height of a line of towers' tiles.
pub const TILE_HEIGHT: u32 = 96;

pub const TILES_ACROSS: u32 = 4;

/// A range of more steps is folded to exactly this many tiles, with its folds.
pub const MOST_TILES: u32 = 8;

/// How much there is to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// A range of this many steps, with both its ends. `u32::MAX` will do for more.
    Range(u32),
    Frames(u32),
}

/// The panel's natural height, which is the same at any step and width.
pub fn height(family: Family, extent: Extent) -> u32 {
    let grid = EntryGrid::of(family);
    let entries = match extent {
        Extent::Range(steps) => steps.min(grid.most_entries),
        Extent::Frames(frames) => frames,
    };
    grid.ruler_height + entries.div_ceil(grid.across) * grid.line_height
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct EntryGrid {
    across: u32,
    line_height: u32,
    ruler_height: u32,
    most_entries: u32,
}

impl EntryGrid {
    fn of(family: Family) -> EntryGrid {
        match family {
            Family::Stones => EntryGrid {
                across: 1,
                line_height: ROW_HEIGHT,
                ruler_height: RULER_HEIGHT,
                most_entries: MOST_ROWS,
            },
            Family::Towers => EntryGrid {
                across: TILES_ACROSS,
                line_height: TILE_HEIGHT,
                ruler_height: 0,
                most_entries: MOST_TILES,
            },
        }
    }
}

/// The steps on show. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepList {
    pub family: Family,
    pub entries: Vec<Entry>,
    /// The place of the current step, unless it is left out or nothing is to be highlighted.
    pub highlighted: Option<usize>,
    /// The place of the latest step that has been reached, or else of the first.
    pub nearest: usize,
    /// It is a textbook's figure, with no board and no controls.
    pub is_still: bool,
    /// A tower of up to this many disks moves in one hop.
    pub block: u32,
}

impl StepList {
    /// Lists the look's frames, or else the range.
    pub fn new(family: Family, range: &Range, look: &Look, current: &Step) -> StepList {
        let frames = look.frames.iter().filter(|frame| range.contains(frame));
        let mut entries: Vec<Entry> = frames.cloned().map(Entry::Step).collect();
        if entries.is_empty() {
            entries = entries::of_range(range, current, EntryGrid::of(family).most_entries);
        }
        StepList::of_entries(family, entries, range, look, current)
    }

    pub fn of_entries(
        family: Family,
        entries: Vec<Entry>,
        range: &Range,
        look: &Look,
        current: &Step,
    ) -> StepList {
        let reached = (0..entries.len()).filter(|&place| {
            let step = entries[place].step();
            step.is_some_and(|step| step <= current)
        });
        let nearest = reached.max_by_key(|&place| entries[place].step());

        let is_still = !look.has_board && look.ui == Ui::None;
        // An author who gave a still figure no step meant to single none out.
        let has_highlight = !is_still || *current != range.first;
        StepList {
            family,
            highlighted: nearest
                .filter(|&place| has_highlight && entries[place].step() == Some(current)),
            nearest: nearest.unwrap_or(0),
            entries,
            is_still,
            block: 1,
        }
    }

    /// The natural height.
    pub fn height(&self) -> f32 {
        height(self.family, Extent::Frames(self.entries.len() as u32)) as f32
    }

    pub(super) fn ruler_height(&self) -> f32 {
        EntryGrid::of(self.family).ruler_height as f32
    }

    pub(super) fn across(&self) -> u32 {
        EntryGrid::of(self.family).across
    }

    pub(super) fn lines(&self) -> u32 {
        (self.entries.len() as u32).div_ceil(self.across())
    }
}
