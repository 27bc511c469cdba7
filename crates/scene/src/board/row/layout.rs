//! Where the cells of a row go. A row too long for its stones to stay readable wraps like text.
//!
//! The lines form a grid of square *slots*: one for a cell, and three for a fold. A *unit* is the side of a slot.

use super::Jump;
use super::folds::Item;
use crate::{Area, Point, Size};
use anystep_solver::Span;

const SLOTS_PER_FOLD: u32 = 3;
/// A folded row is sized as if it had a multiple of this many slots, so that stones keep their size from step to step.
const FOLDED_SLOTS_STEP: u32 = 12;
const FEWEST_FOLDED_SLOTS: u32 = 36;
/// Each of a move's two pairs may leave a slot empty at the end of a line.
const SLOTS_LOST_TO_BREAKS: u32 = 2;

const LARGEST_UNIT: f32 = 62.0;
/// A row takes another line when its unit would be smaller than this.
const SMALLEST_UNIT_IN_ONE_LINE: f32 = 15.0;
const SMALLEST_FOLDED_UNIT_IN_ONE_LINE: f32 = 20.0;
const SMALLEST_WRAPPED_UNIT: f32 = 22.0;
const MOST_LINES: u32 = 16;

const SIDE_MARGINS: f32 = 12.0;
/// Under a line, for the cells' numbers.
const NUMBER_ROOM: f32 = 13.0;
/// Under the numbers, for the bracket and its label.
pub const BRACKET_ROOM: f32 = 20.0;
/// More lines than this get no more room for numbers.
const MOST_NUMBERED_LINES: u32 = 4;
/// Above the first line, for the pair to fly in.
const HEADROOM_UNITS: f32 = 0.7;
/// A single line with the headroom above it and its tray's edge below.
const ONE_LINE_UNITS: f32 = HEADROOM_UNITS + 1.0 + TRAY_EDGE_UNITS;
/// Between a line and the room for its numbers.
const TRAY_EDGE_UNITS: f32 = 0.2;
const WIDEST_TRAY_EDGE: f32 = 12.0;
/// From one line to the next, apart from the numbers: at least, and at most.
const TIGHT_LINE_UNITS: f32 = 1.22;
const LOOSE_LINE_UNITS: f32 = 1.3;
/// Most of the spare height goes above a single line, where the pair flies.
const SPARE_SHARE_ABOVE_ONE_LINE: f32 = 0.6;

/// A pair flies this high, and higher by a share of the distance that it covers.
const LOWEST_ARC_UNITS: f32 = 1.2;
const ARC_PER_DISTANCE: f32 = 0.14;

pub struct Layout {
    pub unit: f32,
    /// In the order of their cells.
    pub placed: Vec<Placed>,
    pub is_wrapped: bool,
    /// Whether numbers fit between the lines.
    pub has_numbers: bool,
    /// Whether a bracket fits under the numbers of every line. There is always room under the last.
    pub has_bracket_room: bool,
    /// The top of the last line.
    pub last_line: f32,
    pub board_width: f32,
}

pub struct Placed {
    pub item: Item,
    pub area: Area,
}

#[derive(Clone, Copy)]
struct Grid {
    columns: u32,
    unit: f32,
}

/// An item's first slot.
struct Slot {
    line: u32,
    column: u32,
}

impl Grid {
    fn with_lines(lines: u32, slots: u32, size: Size) -> Grid {
        // An even number keeps alternating colours in their columns.
        let columns = slots.div_ceil(lines).next_multiple_of(2);
        let by_width = (size.width - SIDE_MARGINS) / columns as f32;
        let number_room = NUMBER_ROOM * lines.min(MOST_NUMBERED_LINES) as f32;
        let height_in_units = TIGHT_LINE_UNITS * lines as f32 + HEADROOM_UNITS;
        let by_height = (size.height - number_room) / height_in_units;
        let unit = by_width.min(by_height).min(LARGEST_UNIT);
        Grid { columns, unit }
    }

    /// With as few lines as keep the stones readable, or else with the largest stones.
    fn fitting(slots: u32, size: Size, smallest_in_one_line: f32) -> Grid {
        let mut best = Grid::with_lines(1, slots, size);
        if best.unit >= smallest_in_one_line {
            return best;
        }
        for lines in 2..=MOST_LINES {
            let grid = Grid::with_lines(lines, slots, size);
            if grid.unit >= SMALLEST_WRAPPED_UNIT {
                return grid;
            }
            if grid.unit > best.unit {
                best = grid;
            }
        }
        best
    }

    /// The slot of each item. No line ends within either pair of `unbroken`.
    fn wrap(self, items: &[Item], unbroken: Option<Jump>) -> Vec<Slot> {
        let mut slots = Vec::with_capacity(items.len());
        let mut line = 0;
        let mut column = 0;
        for &item in items {
            let mut needed = slots_of(item);
            if unbroken.is_some_and(|jump| jump.names(item.cells.first)) {
                needed += 1;
            }
            if column + needed > self.columns {
                line += 1;
                column = 0;
            }
            slots.push(Slot { line, column });
            column += slots_of(item);
        }
        slots
    }
}

/// From the top of a line to the bottom of its numbers.
pub fn depth_with_numbers(unit: f32) -> f32 {
    unit + NUMBER_ROOM + (unit * TRAY_EDGE_UNITS).min(WIDEST_TRAY_EDGE)
}

fn slots_of(item: Item) -> u32 {
    if item.is_fold() { SLOTS_PER_FOLD } else { 1 }
}

impl Layout {
    pub fn new(
        items: Vec<Item>,
        played: Option<Jump>,
        mut size: Size,
        is_thumbnail: bool,
    ) -> Layout {
        // The room is kept with or without a bracket, so that the row stays where it is.
        if !is_thumbnail {
            size.height -= BRACKET_ROOM;
        }
        let needed: u32 = items.iter().copied().map(slots_of).sum();
        let grid;
        let slots;
        if !is_thumbnail && items.iter().any(|item| item.is_fold()) {
            let steady = (needed + SLOTS_LOST_TO_BREAKS)
                .next_multiple_of(FOLDED_SLOTS_STEP)
                .max(FEWEST_FOLDED_SLOTS);
            grid = Grid::fitting(steady, size, SMALLEST_FOLDED_UNIT_IN_ONE_LINE);
            // A folded row is laid out anew for each move, so its lines can break to suit the pairs in play.
            slots = grid.wrap(&items, played);
        } else {
            grid = Grid::fitting(needed, size, SMALLEST_UNIT_IN_ONE_LINE);
            slots = grid.wrap(&items, None);
        }

        let unit = grid.unit;
        let breaks = slots.last().map_or(0, |slot| slot.line);
        let lines = Lines::new(breaks, unit, size.height);
        let left = (size.width - grid.columns.min(needed) as f32 * unit) / 2.0;
        let placed = items.into_iter().zip(slots).map(|(item, slot)| {
            let area = Area {
                x: left + slot.column as f32 * unit,
                y: lines.top + slot.line as f32 * lines.pitch,
                width: slots_of(item) as f32 * unit,
                height: unit,
            };
            Placed { item, area }
        });
        Layout {
            unit,
            placed: placed.collect(),
            is_wrapped: breaks > 0,
            has_numbers: breaks == 0 || lines.pitch >= unit + NUMBER_ROOM,
            has_bracket_room: breaks == 0 || lines.pitch >= depth_with_numbers(unit) + BRACKET_ROOM,
            last_line: lines.top + breaks as f32 * lines.pitch,
            board_width: size.width,
        }
    }

    /// The centre of a cell, or of the fold that hides it. `None` if the row has no such cell.
    pub fn centre(&self, cell: u32) -> Option<Point> {
        let holds_cell = |placed: &&Placed| placed.item.cells.contains(cell);
        Some(self.placed.iter().find(holds_cell)?.area.centre())
    }

    /// How far above the straight line between two places a pair flies. It stays on the board.
    pub fn arc_height(&self, from: Point, to: Point) -> f32 {
        // Between two lines, the arc is highest about a quarter of the way from the upper one.
        let under_the_peak = from.y.min(to.y) + (from.y - to.y).abs() / 4.0;
        let headroom = under_the_peak - self.unit / 2.0;
        let wanted = self.unit * LOWEST_ARC_UNITS + from.distance(to) * ARC_PER_DISTANCE;
        wanted.min(headroom)
    }

    /// One area for each line, around the items that lie mostly in `cells`.
    pub fn strips(&self, cells: Span) -> Vec<Area> {
        let mut strips: Vec<Area> = Vec::new();
        for Placed { item, area } in &self.placed {
            if !cells.contains(item.cells.middle()) {
                continue;
            }
            match strips.last_mut() {
                Some(strip) if strip.y == area.y => strip.width = area.right() - strip.x,
                _ => strips.push(*area),
            }
        }
        strips
    }
}

/// How the lines share the board's height.
struct Lines {
    /// Of the first line.
    top: f32,
    /// From one line to the next.
    pitch: f32,
}

impl Lines {
    /// `breaks` is the number of lines after the first.
    fn new(breaks: u32, unit: f32, height: f32) -> Lines {
        let headroom = unit * HEADROOM_UNITS;
        let spare = height - NUMBER_ROOM - unit * ONE_LINE_UNITS;
        let loose = unit * LOOSE_LINE_UNITS + NUMBER_ROOM + BRACKET_ROOM;
        if breaks == 0 {
            let top = headroom + spare * SPARE_SHARE_ABOVE_ONE_LINE;
            return Lines { top, pitch: loose };
        }
        let pitch = (spare / breaks as f32).min(loose);
        let top = headroom + (spare - pitch * breaks as f32) / 2.0;
        Lines { top, pitch }
    }
}
