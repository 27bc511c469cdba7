//! Where the cells of a row go. A row too long for its stones to stay readable wraps like text.

use super::folds::Item;
use crate::shape::at;
use crate::{Area, Point, Size};
use anystep_solver::Span;

/// The width of a fold, in cells.
const FOLD_SLOTS: u32 = 3;
/// Folded rows are sized as if they had a multiple of this many cells, so that stones keep their size from step to step.
const FOLDED_SLOTS: u32 = 15;
const LARGEST_UNIT: f32 = 62.0;
/// Under each line there is room for cell numbers.
const NUMBER_ROOM: f32 = 13.0;

pub struct Layout {
    /// The side of a cell.
    pub unit: f32,
    pub placed: Vec<(Item, Area)>,
}

fn slots(item: Item) -> u32 {
    if item.is_fold() { FOLD_SLOTS } else { 1 }
}

/// The slots of a line and their size, with as few lines as keep the stones readable.
fn grid(slots: u32, size: Size, least_unwrapped: f32) -> (u32, f32) {
    let mut best = (slots, 0.0);
    for lines in 1..=16 {
        let columns = slots.div_ceil(2 * lines) * 2;
        let by_height =
            (size.height - NUMBER_ROOM * lines.min(4) as f32) / (1.22 * lines as f32 + 0.7);
        let unit = ((size.width - 12.0) / columns as f32)
            .min(by_height)
            .min(LARGEST_UNIT);
        if unit > best.1 {
            best = (columns, unit);
        }
        if unit >= if lines == 1 { least_unwrapped } else { 22.0 } {
            break;
        }
    }
    best
}

impl Layout {
    /// A folded row is laid out anew for each move, so its lines can break without parting the `pairs` in play.
    pub fn new(
        items: Vec<Item>,
        pairs: Option<(u32, u32)>,
        size: Size,
        is_thumbnail: bool,
    ) -> Layout {
        let needed: u32 = items.iter().copied().map(slots).sum();
        let is_folded = !is_thumbnail && items.iter().any(|item| item.is_fold());
        let (columns, unit) = match is_folded {
            true => grid(
                (needed + 2)
                    .next_multiple_of(FOLDED_SLOTS)
                    .max(2 * FOLDED_SLOTS),
                size,
                20.0,
            ),
            false => grid(needed, size, 15.0),
        };
        let (mut placed, mut column, mut line) = (Vec::new(), 0, 0.0);
        for item in items {
            let is_paired = is_folded
                && pairs
                    .is_some_and(|(from, to)| item.cells.first == from || item.cells.first == to);
            if column + slots(item) + u32::from(is_paired) > columns {
                (column, line) = (0, line + 1.0);
            }
            placed.push((
                item,
                Area {
                    x: column as f32 * unit,
                    y: line,
                    width: slots(item) as f32 * unit,
                    height: unit,
                },
            ));
            column += slots(item);
        }
        let room = size.height - NUMBER_ROOM - unit * 1.8;
        let pitch = (room / line.max(1.0)).min(unit * 1.3 + NUMBER_ROOM + 6.0);
        // Most of the spare height goes above the row, where the pair flies.
        let top = unit * 0.7 + (room - pitch * line) * if line == 0.0 { 0.6 } else { 0.5 };
        let left = (size.width - columns.min(needed) as f32 * unit) / 2.0;
        for (_, area) in &mut placed {
            (area.x, area.y) = (left + area.x, top + area.y * pitch);
        }
        Layout { unit, placed }
    }

    pub fn is_wrapped(&self) -> bool {
        self.placed.first().map(|(_, area)| area.y) != self.placed.last().map(|(_, area)| area.y)
    }

    /// Whether numbers fit between the lines.
    pub fn has_numbers(&self) -> bool {
        let first = self.placed.first().map_or(0.0, |(_, area)| area.y);
        self.placed
            .iter()
            .all(|(_, area)| area.y == first || area.y - first >= self.unit + NUMBER_ROOM)
    }

    pub fn centre(&self, cell: u32) -> Point {
        self.placed
            .iter()
            .find(|(item, _)| item.cells.contains(cell))
            .map_or(at(0.0, 0.0), |(_, area)| area.centre())
    }

    /// How far above the straight line between two places the pair flies.
    pub fn arc(&self, from: Point, to: Point) -> f32 {
        let headroom = from.y.min(to.y) + (from.y - to.y).abs() / 4.0 - self.unit * 0.5;
        (self.unit * 1.2 + from.distance(to) * 0.14).min(headroom)
    }

    /// One area for each line, around the items that lie mostly in `cells`.
    pub fn strips(&self, cells: Span) -> Vec<Area> {
        let mut strips: Vec<Area> = Vec::new();
        for (_, area) in self
            .placed
            .iter()
            .filter(|(item, _)| cells.contains(item.cells.middle()))
        {
            match strips.last_mut().filter(|strip| strip.y == area.y) {
                Some(strip) => strip.width = area.x + area.width - strip.x,
                None => strips.push(*area),
            }
        }
        strips
    }
}
