//! Marks the stones that will not move again: their part of the tray is tinted, and each has a tick.

use super::layer::Layer;
use super::tray::tray;
use super::{Painter, pair_at};
use crate::path::Path;
use crate::{Colour, Point, Shape, Stroke};
use anystep_solver::{Cell, Span};

const TRAY_EDGE: Stroke = Stroke::new(Colour::DONE, 1.0);
/// From a stone's centre, in units.
const TICK: [Point; 3] = [
    Point::new(-0.13, 0.01),
    Point::new(-0.04, 0.1),
    Point::new(0.13, -0.09),
];
const TICK_WIDTH_UNITS: f32 = 0.045;
const THINNEST_TICK: f32 = 1.0;

impl Painter<'_> {
    /// The finished cells, without an empty pair at either end. `lifted` are those whose stones are in the air.
    pub fn finished_stones(&self, mut cells: Span, lifted: Span) -> Span {
        for empty in [pair_at(self.row.gap()), lifted] {
            if empty.count() == 0 {
                continue;
            }
            if empty.first == cells.first {
                cells.first = empty.last.saturating_add(1);
            } else if empty.last == cells.last {
                cells.last = empty.first.saturating_sub(1);
            }
        }
        cells
    }

    pub fn paint_finished_tray(&mut self, cells: Span) {
        for (line, strip) in (0..).zip(self.layout.strips(cells)) {
            let tray = tray(strip, self.layout.unit).filled(Colour::DONE_TRAY);
            let key = Layer::FinishedTray.key(line);
            self.canvas.add(key, tray.stroked(TRAY_EDGE));
        }
    }

    pub fn paint_ticks(&mut self, cells: Span, lifted: Span) {
        let unit = self.layout.unit;
        let mut on_white = Path::default();
        let mut on_black = Path::default();
        for placed in &self.layout.placed {
            let cell = placed.item.cells.first;
            let is_shown = !placed.item.is_fold() && !self.marks.fades(placed.item.cells);
            if !is_shown || !cells.contains(cell) || lifted.contains(cell) {
                continue;
            }
            let centre = placed.area.centre();
            let tick = TICK.map(|corner| centre.moved(corner.x * unit, corner.y * unit));
            match self.row.cell(cell) {
                Some(Cell::White) => on_white.add_polyline(&tick),
                Some(Cell::Black) => on_black.add_polyline(&tick),
                Some(Cell::Gap) | None => {}
            }
        }

        let width = (unit * TICK_WIDTH_UNITS).max(THINNEST_TICK);
        let key = Layer::Ticks.only_key();
        if !on_white.is_empty() {
            let stroke = Stroke::new(Colour::STONE_EDGE, width);
            self.canvas.add(key, Shape::path(on_white).stroked(stroke));
        }
        if !on_black.is_empty() {
            let stroke = Stroke::new(Colour::WHITE_STONE, width);
            let ticks = Shape::path(on_black).stroked(stroke);
            self.canvas.add(key.next_part(), ticks);
        }
    }
}
