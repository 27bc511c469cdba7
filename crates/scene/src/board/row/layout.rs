//! Where the cells and folds of a row go.

use super::folds::{self, Item};
use super::grid::{CellGrid, Purpose, Requirements, SLOTS_PER_FOLD};
use super::jump::Jump;
use crate::stone::TRAY_MARGIN_UNITS;
use crate::{Area, Point, Size};
use anystep_solver::Span;

/// A folded row is sized as if it had a multiple of this many slots, so that stones keep their size from step to step.
const FOLDED_SLOTS_STEP: u32 = 10;
const FEWEST_FOLDED_SLOTS: u32 = 30;
const THUMBNAIL_SLOTS: u32 = 20;

/// A pair flies this far above the other stones, and higher by a share of the distance that it covers.
const LOWEST_ARC_UNITS: f32 = 0.7;
const ARC_PER_DISTANCE: f32 = 0.12;
/// A picture is as tall as its content, so more would only push the text apart.
const HIGHEST_ARC: f32 = 42.0;

pub struct RowLayout {
    pub grid: CellGrid,
    /// The items are in the order of their cells.
    pub placed: Vec<PlacedItem>,
    pub is_folded: bool,
    pub board_width: f32,
}

pub struct PlacedItem {
    pub item: Item,
    pub area: Area,
}

impl RowLayout {
    pub fn new(
        mut items: Vec<Item>,
        played: Option<Jump>,
        board: Size,
        purpose: Purpose,
    ) -> RowLayout {
        let is_folded = items.iter().any(|item| item.is_fold());
        let fewest_slots = if purpose == Purpose::Thumbnail {
            THUMBNAIL_SLOTS
        } else {
            FEWEST_FOLDED_SLOTS
        };
        // A crowded row narrows its folds before it shrinks its stones.
        let is_crowded = slots_of(&items, SLOTS_PER_FOLD) > fewest_slots;
        let fold_slots = SLOTS_PER_FOLD - u32::from(is_crowded);
        let mut slots = slots_of(&items, fold_slots);
        if is_folded {
            slots = slots.next_multiple_of(FOLDED_SLOTS_STEP).max(fewest_slots);
        }
        let grid = CellGrid::fitting(Requirements {
            slots,
            is_folded,
            purpose,
            board,
        });
        let lines = LineBreaker {
            grid,
            fold_slots,
            // A folded row is laid out anew for each move, so its lines can break to suit the pairs in play.
            unbroken: played.filter(|_| is_folded),
        };
        if is_folded {
            folds::open_while(&mut items, |items| {
                lines.wrap(items).len() <= grid.lines as usize
            });
        }

        let left = (board.width - grid.columns as f32 * grid.unit) / 2.0;
        let mut placed = Vec::with_capacity(items.len());
        for (index, line) in lines.wrap(&items).into_iter().enumerate() {
            let corner = Point::new(left, grid.top + index as f32 * grid.pitch);
            lines.place(line, corner, &mut placed);
        }
        RowLayout {
            grid,
            placed,
            is_folded,
            board_width: board.width,
        }
    }

    pub fn is_wrapped(&self) -> bool {
        self.grid.lines > 1
    }

    /// How far the tray reaches beyond its cells.
    pub fn tray_margin(&self) -> f32 {
        self.grid.unit * TRAY_MARGIN_UNITS
    }

    /// The centre of a cell, or of the fold that hides it. `None` if the row has no such cell.
    pub fn centre(&self, cell: u32) -> Option<Point> {
        let holds_cell = |placed: &&PlacedItem| placed.item.cells.contains(cell);
        Some(self.placed.iter().find(holds_cell)?.area.centre())
    }

    /// How far above the straight line between two places a pair flies. It stays on the board.
    pub fn arc_height(&self, from: Point, to: Point) -> f32 {
        // Between two lines, the arc is highest about a quarter of the way from the upper one.
        let under_the_peak = from.y.min(to.y) + (from.y - to.y).abs() / 4.0;
        let headroom = under_the_peak - self.grid.unit / 2.0 - 1.0;
        (self.clearance(from.distance(to)) + self.grid.unit / 2.0).min(headroom)
    }

    /// How far above the other stones a pair passes on a jump of this length, given the room.
    pub fn clearance(&self, distance: f32) -> f32 {
        (self.grid.unit * LOWEST_ARC_UNITS + distance * ARC_PER_DISTANCE).min(HIGHEST_ARC)
    }

    /// One area for each line, around the items that lie mostly in `cells`.
    pub fn strips(&self, cells: Span) -> Vec<Area> {
        let mut strips: Vec<Area> = Vec::new();
        for PlacedItem { item, area } in &self.placed {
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

fn slots_of(items: &[Item], fold_slots: u32) -> u32 {
    let slots = |item: &Item| if item.is_fold() { fold_slots } else { 1 };
    items.iter().map(slots).sum()
}

/// How items are set on the lines of a grid.
struct LineBreaker {
    grid: CellGrid,
    fold_slots: u32,
    /// No line ends within either of its pairs.
    unbroken: Option<Jump>,
}

impl LineBreaker {
    /// The items of each line.
    fn wrap<'a>(&self, items: &'a [Item]) -> Vec<&'a [Item]> {
        let mut lines = Vec::new();
        let mut start = 0;
        let mut column = 0;
        for (index, &item) in items.iter().enumerate() {
            let slots = slots_of(&[item], self.fold_slots);
            let opens_pair = self
                .unbroken
                .is_some_and(|jump| jump.names(item.cells.first));
            if column + slots + u32::from(opens_pair) > self.grid.columns {
                lines.push(&items[start..index]);
                start = index;
                column = 0;
            }
            column += slots;
        }
        lines.push(&items[start..]);
        lines
    }

    /// The line's folds share what its cells leave of its width.
    fn place(&self, line: &[Item], mut corner: Point, placed: &mut Vec<PlacedItem>) {
        let CellGrid { columns, unit, .. } = self.grid;
        let folds = line.iter().filter(|item| item.is_fold()).count();
        let cells = line.len() - folds;
        let fold_width = (columns as f32 - cells as f32) * unit / folds.max(1) as f32;
        for &item in line {
            let area = Area {
                x: corner.x,
                y: corner.y,
                width: if item.is_fold() { fold_width } else { unit },
                height: unit,
            };
            corner.x = area.right();
            placed.push(PlacedItem { item, area });
        }
    }
}
