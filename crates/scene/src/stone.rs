//! How stones and their tray look, on the board and in the steps. A *unit* is the side of one cell.

use crate::{Area, Colour, Piece, Point, Shape, Stroke};
use anystep_solver::{Cell, Span};

const RADIUS_UNITS: f32 = 0.43;
const EDGE_UNITS: f32 = 0.04;
const THINNEST_EDGE: f32 = 0.6;
const THICKEST_EDGE: f32 = 1.0;
/// An empty cell is a dot, like a point of a go board.
const DOT_RADIUS_UNITS: f32 = 0.045;
const DOT_EDGE: Stroke = Stroke::new(Colour::STONE_EDGE, 1.0);

/// How far the tray reaches beyond its cells.
pub const TRAY_MARGIN_UNITS: f32 = 0.08;
const TRAY_RADIUS_UNITS: f32 = 0.24;
const FINISHED_EDGE: Stroke = Stroke::new(Colour::DONE, 0.8);
const RING_UNITS: f32 = 0.08;
const THINNEST_RING: f32 = 1.4;
const THICKEST_RING: f32 = 2.6;

/// What a cell holds.
pub fn piece(cell: Cell, centre: Point, unit: f32) -> Shape {
    match cell {
        Cell::White | Cell::Black => sample(cell, centre, unit).showing(Piece::Stone(cell)),
        Cell::Gap => sample(cell, centre, unit),
    }
}

/// Looks like a [`piece`], but stands for no cell in particular.
pub fn sample(cell: Cell, centre: Point, unit: f32) -> Shape {
    let edge_width = (unit * EDGE_UNITS).clamp(THINNEST_EDGE, THICKEST_EDGE);
    let edge = Stroke::new(Colour::STONE_EDGE, edge_width);
    let stone = Shape::circle(centre, unit * RADIUS_UNITS).stroked(edge);
    match cell {
        Cell::White => stone.filled(Colour::WHITE_STONE),
        Cell::Black => stone.filled(Colour::BLACK_STONE),
        Cell::Gap => Shape::circle(centre, unit * DOT_RADIUS_UNITS)
            .filled(Colour::STONE_EDGE)
            .stroked(DOT_EDGE)
            .faded(true),
    }
}

/// The tray under a strip of cells.
pub fn tray(strip: Area, colour: Colour) -> Shape {
    let unit = strip.height;
    let area = strip.grown(unit * TRAY_MARGIN_UNITS);
    Shape::rect(area, unit * TRAY_RADIUS_UNITS).filled(colour)
}

/// The part of the tray whose stones will not move again. Its edge tells it apart without its hue.
pub fn finished_tray(strip: Area) -> Shape {
    tray(strip, Colour::DONE_TRAY).stroked(FINISHED_EDGE)
}

/// Marks the pair that has moved.
pub fn ring(strip: Area) -> Shape {
    let unit = strip.height;
    let width = (unit * RING_UNITS).clamp(THINNEST_RING, THICKEST_RING);
    Shape::rect(strip, unit / 2.0).stroked(Stroke::new(Colour::ACCENT, width))
}

/// The cells of the pair whose left stone is in `cell`.
pub fn pair_at(cell: u32) -> Span {
    Span::new(cell, cell.saturating_add(1))
}

/// The cells without an `empty` pair at either end.
pub fn trimmed(mut cells: Span, empty: Span) -> Span {
    if empty.count() == 0 {
        return cells;
    }
    if empty.first == cells.first {
        cells.first = empty.last.saturating_add(1);
    } else if empty.last == cells.last {
        cells.last = empty.first.saturating_sub(1);
    }
    cells
}
