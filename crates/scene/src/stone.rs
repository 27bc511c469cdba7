//! How stones and their tray look, on the board and in the steps. A *unit* is the side of one cell.

use crate::{Area, Colour, Path, Piece, Point, Shape, Stroke};
use anystep_solver::{Cell, Span};

pub const RADIUS_UNITS: f32 = 0.43;
const EDGE_UNITS: f32 = 0.04;
const THINNEST_EDGE: f32 = 0.6;
const THICKEST_EDGE: f32 = 1.0;
/// An empty cell is a dot, like a point of a go board.
const DOT_RADIUS_UNITS: f32 = 0.045;
const DOT_EDGE: Stroke = Stroke::new(Colour::STONE_EDGE, 1.0);

/// How far the tray reaches beyond its cells.
pub const TRAY_MARGIN_UNITS: f32 = 0.11;
const TRAY_RADIUS_UNITS: f32 = 0.32;
const FINISHED_EDGE: Stroke = Stroke::new(Colour::DONE, 0.8);
/// However small the stones, this much of a pair's mark shows around them.
const PAIR_RIM: f32 = 2.0;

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
pub fn tray(strip: Area) -> Shape {
    let unit = strip.height;
    let area = strip.grown(unit * TRAY_MARGIN_UNITS);
    Shape::rect(area, unit * TRAY_RADIUS_UNITS).filled(Colour::TRAY)
}

/// The patch of tray under the stones that will not move again. Its edge tells it apart without its hue.
pub fn finished_inlay(strip: Area) -> Shape {
    let radius = strip.height * (TRAY_RADIUS_UNITS - TRAY_MARGIN_UNITS);
    let inlay = Shape::rect(strip, radius).filled(Colour::DONE_TRAY);
    inlay.stroked(FINISHED_EDGE)
}

/// Lies under the pair that moves.
pub fn pair_mark(strip: Area) -> Shape {
    let mark = Shape::rect(strip, strip.height / 2.0).filled(Colour::ACCENT);
    let lacking = PAIR_RIM - strip.height * (0.5 - RADIUS_UNITS);
    mark.stroked(Stroke::new(Colour::ACCENT, 2.0 * lacking.max(0.0)))
}

/// Rings the pair that a pointer would take.
pub fn offer_mark(strip: Area) -> Shape {
    Shape::rect(strip, strip.height / 2.0).stroked(Stroke::new(Colour::ACCENT, PAIR_RIM))
}

/// Adds a line so short that its round ends make it a dot.
pub fn add_dot(path: &mut Path, centre: Point) {
    path.add_polyline(&[centre, centre.moved(0.1, 0.0)]);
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
