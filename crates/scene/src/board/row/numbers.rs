//! Paints the cells' numbers under the tray, and the folds' counts over it.

use super::grid::{COUNT_ROOM, Decoration, NUMBER_ROOM};
use super::jump::Jump;
use super::layer::Layer;
use super::layout::PlacedItem;
use super::painter::Painter;
use crate::board::style::fold_label;
use crate::stone::pair_at;
use crate::{Area, Colour, Font, Point, Shape, text_width};

const SIZE_UNITS: f32 = 0.32;
const SMALLEST: f32 = 10.0;
const LARGEST: f32 = 12.0;
/// The distance from the tray down to the numbers' centres, as a share of their room. A bracket may pass above them.
const DROP: f32 = 0.62;
/// The least space beside a number.
const SPACING: f32 = 6.0;
/// Where not every cell is numbered, every fifth or tenth is, as on a ruler.
const STRIDES: [u32; 2] = [5, 10];
/// In a row of this many cells, a pair is named by its left cell alone.
const LONG_ROW: u32 = 1000;

/// A number, with the room that it takes.
struct CellLabel {
    cell: u32,
    text: String,
    area: Area,
    is_named: bool,
}

impl Painter<'_> {
    /// The cells of the arrow's two pairs are in the accent.
    pub fn paint_numbers(&mut self, arrow: Option<Jump>) {
        if self.layout.grid.decoration == Decoration::Bare {
            return;
        }
        let length = self.row.cells().len() as u32;
        let widest = Font::Bold.width(&length.to_string(), self.font_size()) + SPACING;
        let fits = |stride: u32| widest <= stride as f32 * self.layout.grid.unit;
        let numbers_all = fits(1) && !self.layout.is_wrapped() && !self.layout.is_folded;
        let stride = STRIDES.into_iter().find(|&stride| fits(stride));

        let mut pairs = match arrow {
            Some(jump) if !numbers_all => self.pair_numbers(jump),
            Some(_) | None => Vec::new(),
        };
        let taken: Vec<Area> = pairs.iter().map(|pair| pair.area).collect();
        for PlacedItem { item, area } in &self.layout.placed {
            let cell = item.cells.first;
            let is_landmark = if self.layout.is_folded {
                cell == 1 || cell == length
            } else {
                numbers_all || stride.is_some_and(|stride| cell == 1 || cell % stride == 0)
            };
            let number = if let Some(pair) = pairs.pop_if(|pair| pair.cell == cell) {
                pair
            } else if is_landmark {
                let is_named = numbers_all && arrow.is_some_and(|jump| jump.touches(cell));
                let number = self.number(cell, cell.to_string(), *area, is_named);
                if taken.iter().any(|&area| are_too_close(area, number.area)) {
                    continue;
                }
                number
            } else {
                continue;
            };
            let label = Shape::label(number.area.centre(), self.font_size(), number.text);
            let label = if number.is_named {
                label.filled(Colour::ACCENT).in_font(Font::Bold)
            } else {
                label.filled(Colour::MUTED)
            };
            self.canvas.add(Layer::CellNumber.key(cell), label);
        }
    }

    pub fn paint_counts(&mut self) {
        let rise = self.layout.tray_margin() + COUNT_ROOM / 2.0;
        for PlacedItem { item, area } in &self.layout.placed {
            if item.is_fold() {
                let text = fold_label(item.cells.count());
                let x = self.on_board(area.centre().x, text_width(&text, SMALLEST));
                let count = Shape::label(Point::new(x, area.y - rise), SMALLEST, text);
                let key = Layer::Count.key(item.cells.first);
                self.canvas.add(key, count.filled(Colour::MUTED));
            }
        }
    }

    /// One under each pair, the later one first. They give way to each other.
    fn pair_numbers(&self, jump: Jump) -> Vec<CellLabel> {
        let under_pair = |cell: u32| {
            let strip = *self.layout.strips(pair_at(cell)).first()?;
            let text = if (self.row.cells().len() as u32) < LONG_ROW {
                format!("{cell}–{}", cell + 1)
            } else {
                cell.to_string()
            };
            Some(self.number(cell, text, strip, true))
        };
        let cells = [jump.from.max(jump.to), jump.from.min(jump.to)];
        let mut numbers: Vec<CellLabel> = cells.into_iter().filter_map(under_pair).collect();
        if let [CellLabel { area: right, .. }, CellLabel { area: left, .. }] = &mut numbers[..]
            && are_too_close(*left, *right)
        {
            let width = left.width + SPACING + right.width;
            let middle = self.on_board(left.x.midpoint(right.right()), width);
            left.x = middle - width / 2.0;
            right.x = left.right() + SPACING;
        }
        numbers
    }

    fn number(&self, cell: u32, text: String, over: Area, is_named: bool) -> CellLabel {
        let font = if is_named { Font::Bold } else { Font::Plain };
        let width = font.width(&text, self.font_size());
        let centre = Point {
            x: self.on_board(over.centre().x, width),
            y: over.bottom() + self.layout.tray_margin() + NUMBER_ROOM * DROP,
        };
        CellLabel {
            cell,
            text,
            area: Area::around(centre, width, self.font_size()),
            is_named,
        }
    }

    /// The nearest middle at which a text keeps clear of the board's sides, and of an arrow that runs down them.
    fn on_board(&self, middle: f32, width: f32) -> f32 {
        let tray_side = self.layout.placed.first().map_or(0.0, |first| first.area.x);
        let least = tray_side.max(SPACING) + width / 2.0;
        middle.min(self.layout.board_width - least).max(least)
    }

    fn font_size(&self) -> f32 {
        (self.layout.grid.unit * SIZE_UNITS).clamp(SMALLEST, LARGEST)
    }
}

fn are_too_close(one: Area, other: Area) -> bool {
    one.y == other.y && one.x < other.right() + SPACING && other.x < one.right() + SPACING
}
