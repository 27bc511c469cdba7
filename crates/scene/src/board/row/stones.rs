//! Paints the stones, the empty cells and the folds.

use super::Painter;
use super::flight::{Flight, FlyingStone};
use super::folds::{ItemKind, PERIOD};
use super::layer::Layer;
use super::layout::Placed;
use crate::canvas::Key;
use crate::{Colour, Piece, Point, Shape, Stroke};
use anystep_solver::{Cell, Span};

const STONE_RADIUS_UNITS: f32 = 0.43;
const STONE_EDGE: Stroke = Stroke::new(Colour::STONE_EDGE, 0.9);
const FLYING_EDGE: Stroke = Stroke::new(Colour::ACCENT, 2.0);
const LANDED_RING: Stroke = Stroke::new(Colour::ACCENT, 2.2);
const EMPTY_RADIUS_UNITS: f32 = 0.3;
const EMPTY_EDGE: Stroke = Stroke::new(Colour::STONE_EDGE, 1.0);

const FOLD_INSET_UNITS: f32 = 0.12;
/// Half the height that the inset leaves, so that a fold's ends are round.
const FOLD_RADIUS_UNITS: f32 = 0.38;
const FOLD_EDGE: Stroke = Stroke::new(Colour::STONE_EDGE, 0.8);
const DOTS_SIZE_UNITS: f32 = 0.6;
const MINIATURE_RADIUS_UNITS: f32 = 0.2;
const MINIATURE_PITCH_UNITS: f32 = 0.55;

impl Painter<'_> {
    /// A fold shows its pattern in miniature, or dots if it has none.
    pub fn paint_folds(&mut self) {
        let unit = self.layout.unit;
        for placed in &self.layout.placed {
            if !placed.item.is_fold() {
                continue;
            }
            let outline_key = Layer::Fold.key(placed.item.cells.first);
            let dots_key = outline_key.next_part();
            let pattern_key = dots_key.next_part();

            let area = placed.area.grown(-FOLD_INSET_UNITS * unit);
            let outline = Shape::rect(area, unit * FOLD_RADIUS_UNITS).stroked(FOLD_EDGE);
            self.canvas.add(outline_key, outline.dashed());
            if placed.item.kind == ItemKind::RegularFold {
                self.paint_pattern(pattern_key, placed);
            } else {
                let dots = Shape::label(placed.area.centre(), unit * DOTS_SIZE_UNITS, "···".into());
                self.canvas.add(dots_key, dots.filled(Colour::BLACK_STONE));
            }
        }
    }

    fn paint_pattern(&mut self, key: Key, fold: &Placed) {
        let unit = self.layout.unit;
        let is_faded = self.marks.fades(fold.item.cells);
        let pattern = &self.row.cells()[fold.item.cells.first as usize - 1..][..PERIOD];
        let middle = (PERIOD - 1) as f32 / 2.0;
        let miniatures = pattern.iter().enumerate().map(|(index, &cell)| {
            let offset = (index as f32 - middle) * unit * MINIATURE_PITCH_UNITS;
            let centre = fold.area.centre().moved(offset, 0.0);
            cell_shape(cell, centre, unit * MINIATURE_RADIUS_UNITS).faded(is_faded)
        });
        self.canvas.add_parts(key, miniatures);
    }

    /// Every cell outside the folds. The `lifted` ones look like the gap: a faint ring.
    pub fn paint_stones(&mut self, lifted: Span) {
        let unit = self.layout.unit;
        for Placed { item, area } in &self.layout.placed {
            if item.is_fold() {
                continue;
            }
            let number = item.cells.first;
            let cell = self.row.cells()[number as usize - 1];
            let shape = if cell == Cell::Gap || lifted.contains(number) {
                cell_shape(Cell::Gap, area.centre(), unit * EMPTY_RADIUS_UNITS).faded(true)
            } else {
                let stone = self.stone(cell, area.centre());
                stone.faded(self.marks.fades(item.cells))
            };
            self.canvas.add(Layer::Piece.key(number), shape);
        }
    }

    /// Rings the pair that has landed, in two halves if a line ends within it.
    pub fn paint_ring(&mut self, cells: Span) {
        for (line, strip) in (0..).zip(self.layout.strips(cells)) {
            let ring = Shape::rect(strip, self.layout.unit / 2.0).stroked(LANDED_RING);
            self.canvas.add(Layer::Ring.key(line), ring);
        }
    }

    pub fn paint_flight(&mut self, flight: Flight) {
        let stones = flight
            .map(|FlyingStone { stone, centre }| self.stone(stone, centre).stroked(FLYING_EDGE));
        self.canvas.add_parts(Layer::InPlay.only_key(), stones);
    }

    fn stone(&self, stone: Cell, centre: Point) -> Shape {
        let radius = self.layout.unit * STONE_RADIUS_UNITS;
        cell_shape(stone, centre, radius).showing(Piece::Stone(stone))
    }
}

fn cell_shape(cell: Cell, centre: Point, radius: f32) -> Shape {
    let circle = Shape::circle(centre, radius);
    match cell {
        Cell::White => circle.filled(Colour::WHITE_STONE).stroked(STONE_EDGE),
        Cell::Black => circle.filled(Colour::BLACK_STONE).stroked(STONE_EDGE),
        Cell::Gap => circle.stroked(EMPTY_EDGE),
    }
}
