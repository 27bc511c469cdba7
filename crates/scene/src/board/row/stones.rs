//! Paints the tray and what lies on it.

use super::flight::{Flight, FlyingStone};
use super::folds::{ItemKind, PERIOD};
use super::layer::Layer;
use super::layout::PlacedItem;
use super::painter::Painter;
use crate::{Area, Colour, Path, Shape, Stroke, stone};
use anystep_solver::{Cell, Span};

/// A fold shows this many stones.
const FANNED_STONES: usize = 7;
/// Without it, black stones that overlap would run together.
const FANNED_BLACK_EDGE: Stroke = Stroke::new(Colour::TRAY, 0.7);
const SHADOW_DROP_UNITS: f32 = 0.06;
/// A smaller stone's shadow could not be seen.
const SMALLEST_UNIT_WITH_SHADOW: f32 = 16.0;
const DOTS_SIZE_UNITS: f32 = 0.8;
const FLYING_EDGE: Stroke = Stroke::new(Colour::ACCENT, 2.0);

impl Painter<'_> {
    /// One shape under these cells on each line.
    pub fn paint_under(&mut self, cells: Span, layer: Layer, shape: fn(Area) -> Shape) {
        for (line, strip) in (0..).zip(self.layout.strips(cells)) {
            self.canvas.add(layer.key(line), shape(strip));
        }
    }

    /// Paints all the shadows in one shape, as dots of a pen as wide as a stone.
    pub fn paint_shadows(&mut self, lifted: Span) {
        let unit = self.layout.grid.unit;
        if unit < SMALLEST_UNIT_WITH_SHADOW {
            return;
        }
        let mut shadows = Path::default();
        for PlacedItem { item, area } in &self.layout.placed {
            let cell = item.cells.first;
            let is_empty = self.row.cell(cell) == Some(Cell::Gap) || lifted.contains(cell);
            if !item.is_fold() && !is_empty && !self.marks.fades(item.cells) {
                stone::add_dot(
                    &mut shadows,
                    area.centre().moved(0.0, unit * SHADOW_DROP_UNITS),
                );
            }
        }
        let pen = Stroke::new(Colour::BLACK_STONE, 2.0 * unit * stone::RADIUS_UNITS);
        let shadows = Shape::path(shadows).stroked(pen).faded(true);
        self.canvas.add(Layer::Shadows.only_key(), shadows);
    }

    /// A fold shows its pattern in stones that are pushed together, or dots if it has none.
    pub fn paint_folds(&mut self) {
        let unit = self.layout.grid.unit;
        for PlacedItem { item, area } in &self.layout.placed {
            let dots_key = Layer::Fold.key(item.cells.first);
            match item.kind {
                ItemKind::Single => {}
                ItemKind::IrregularFold => {
                    let dots = Shape::label(area.centre(), unit * DOTS_SIZE_UNITS, "···".into());
                    self.canvas.add(dots_key, dots.filled(Colour::BLACK_STONE));
                }
                ItemKind::RegularFold => {
                    let pattern = &self.row.cells()[item.cells.first as usize - 1..][..PERIOD];
                    let cells = pattern.iter().cycle().take(FANNED_STONES);
                    let pitch = (area.width - unit) / (FANNED_STONES - 1) as f32;
                    let first = area.centre().moved((unit - area.width) / 2.0, 0.0);
                    let is_faded = self.marks.fades(item.cells);
                    let fan = cells.enumerate().map(|(index, &cell)| {
                        let centre = first.moved(index as f32 * pitch, 0.0);
                        let sample = stone::sample(cell, centre, unit).faded(is_faded);
                        match cell {
                            Cell::Black => sample.stroked(FANNED_BLACK_EDGE),
                            Cell::White | Cell::Gap => sample,
                        }
                    });
                    self.canvas.add_parts(dots_key.next_part(), fan);
                }
            }
        }
    }

    /// Every cell outside the folds. The `lifted` ones look empty.
    pub fn paint_stones(&mut self, lifted: Span) {
        let unit = self.layout.grid.unit;
        for PlacedItem { item, area } in &self.layout.placed {
            if item.is_fold() {
                continue;
            }
            let number = item.cells.first;
            let cell = self.row.cells()[number as usize - 1];
            let shape = if cell == Cell::Gap || lifted.contains(number) {
                stone::piece(Cell::Gap, area.centre(), unit)
            } else {
                stone::piece(cell, area.centre(), unit).faded(self.marks.fades(item.cells))
            };
            self.canvas.add(Layer::Piece.key(number), shape);
        }
    }

    /// The pair carries its mark, unless it is split between two lines.
    pub fn paint_flight(&mut self, flight: Flight) {
        let unit = self.layout.grid.unit;
        let [left, right] = [flight[0].centre, flight[1].centre];
        let is_joined = left.y == right.y;
        let mark_key = Layer::InPlay.only_key();
        if is_joined {
            let strip = Area::around(left.towards(right, 0.5), 2.0 * unit, unit);
            self.canvas.add(mark_key, stone::pair_mark(strip));
        }
        let stones = flight.map(|FlyingStone { stone, centre }| {
            let piece = stone::piece(stone, centre, unit);
            if is_joined {
                piece
            } else {
                piece.stroked(FLYING_EDGE)
            }
        });
        self.canvas.add_parts(mark_key.next_part(), stones);
    }
}
