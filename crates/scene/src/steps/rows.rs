//! A step of the stones, as one numbered line.

use super::columns::Columns;
use super::{Layer, NUMBER_SIZE, light, number};
use crate::canvas::Canvas;
use crate::stone::{self, pair_at, trimmed};
use crate::{Anchor, Area, Colour, Path, Point, Shape, Size, Stroke, text_width};
use anystep_solver::{Move, Row, Span, Step};

/// Between the light's edge and what it holds, and between the number and the tray.
const PADDING: f32 = 8.0;
/// The side of a cell, at most, as a share of a line's height.
const UNIT_PER_HEIGHT: f32 = 0.7;
/// A row is folded rather than have smaller cells.
const SMALLEST_UNIT: f32 = 8.0;
/// A row that is folded anyway gets cells of about this size, within the bounds below.
const FOLDED_UNIT: f32 = 16.0;
/// Enough for the moves of a page of steps.
const FEWEST_FOLDED_SLOTS: u32 = 32;
const MOST_FOLDED_SLOTS: u32 = 48;
/// Folded cells cannot be counted, so from this width on each line names those of its move.
const NARROWEST_WITH_NOTES: f32 = 540.0;
const NOTE_SIZE: f32 = 11.0;
const DOT_PITCH_UNITS: f32 = 0.4;
const DOT_SIZE_UNITS: f32 = 0.16;
/// A line this short with round ends is a dot.
const DOT_LENGTH: f32 = 0.1;

/// What all the lines share.
#[derive(Clone, Debug, PartialEq)]
pub struct Rows {
    columns: Columns,
    /// The cells of a line, within its own box.
    strip: Area,
    /// A line with its number and its note.
    extent: Area,
    has_notes: bool,
}

impl Rows {
    /// For lines of this `size`, of which the one with the widest number is `latest`. The first `moves` matter most.
    pub fn new(length: u32, moves: &[Move], latest: &Step, size: Size) -> Rows {
        let before = text_width(&latest.grouped(), NUMBER_SIZE) + 2.0 * PADDING;
        let mut after = PADDING;
        let room = |after: f32| (size.width - before - after).max(SMALLEST_UNIT);
        let most_slots = (room(after) / SMALLEST_UNIT) as u32;
        let is_folded = length > most_slots;
        let has_notes = is_folded && size.width >= NARROWEST_WITH_NOTES;
        if has_notes {
            after += text_width(&note(length, length), NOTE_SIZE);
        }
        let slots = if is_folded {
            let roomy = (room(after) / FOLDED_UNIT) as u32;
            most_slots.min(roomy.clamp(FEWEST_FOLDED_SLOTS, MOST_FOLDED_SLOTS))
        } else {
            length
        };

        let mut wanted = Vec::new();
        for &played in moves {
            if let Move::Pair { from, to } = played {
                wanted.extend([pair_at(to), pair_at(from)]);
            }
        }
        let columns = Columns::new(length, &wanted, slots);
        let unit = (room(after) / slots as f32).min(size.height * UNIT_PER_HEIGHT);
        let width = columns.slots() as f32 * unit;
        let centre = Point::new(size.width / 2.0, size.height / 2.0);
        Rows {
            columns,
            strip: Area::around(centre.moved((before - after) / 2.0, 0.0), width, unit),
            extent: Area::around(centre, before + width + after, size.height),
            has_notes,
        }
    }

    pub fn centre(&self) -> Point {
        self.strip.centre()
    }

    pub fn draw(&self, line: &Line) -> Vec<Shape> {
        let mut canvas = Canvas::default();
        if line.is_lit {
            canvas.add(Layer::Light.key(0), light(self.extent));
        }
        let left = Point::new(self.strip.x - PADDING, self.centre().y);
        let label = number(left, line.number.grouped(), line.is_lit);
        canvas.add(Layer::Number.key(0), label.anchored(Anchor::End));

        canvas.add(Layer::Tray.key(0), stone::tray(self.strip, Colour::TRAY));
        let finished = trimmed(line.finished, pair_at(line.row.gap()));
        if let Some(strip) = self.strip_of(finished) {
            canvas.add(Layer::Tray.key(1), stone::finished_tray(strip));
        }
        self.paint_cells(line.row, &mut canvas);

        if let Some(Move::Pair { from, to }) = line.played {
            if let Some(strip) = self.strip_of(pair_at(to)) {
                canvas.add(Layer::Ring.key(0), stone::ring(strip));
            }
            if self.has_notes {
                let right = Point::new(self.strip.right() + PADDING, left.y);
                let note = Shape::label(right, NOTE_SIZE, note(from, to)).filled(Colour::MUTED);
                canvas.add(Layer::Note.key(0), note.anchored(Anchor::Start));
            }
        }
        canvas.into_shapes()
    }

    /// Cells are keyed by their slots, which stay when a drag brings other cells into them.
    fn paint_cells(&self, row: &Row, canvas: &mut Canvas) {
        let unit = self.strip.height;
        let mut dots = Path::default();
        for stretch in self.columns.stretches() {
            if stretch.is_folded {
                let centre = self.slots(stretch.offset, stretch.slots()).centre();
                for side in [-1.0, 0.0, 1.0] {
                    let dot = centre.moved(side * unit * DOT_PITCH_UNITS, 0.0);
                    dots.add_polyline(&[dot, dot.moved(DOT_LENGTH, 0.0)]);
                }
                continue;
            }
            let cells = (stretch.cells.first..=stretch.cells.last).map_while(|cell| row.cell(cell));
            for (slot, cell) in (stretch.offset..).zip(cells) {
                let piece = stone::piece(cell, self.slots(slot, 1).centre(), unit);
                canvas.add(Layer::Cell.key(slot), piece);
            }
        }
        if !dots.is_empty() {
            let stroke = Stroke::new(Colour::STONE_EDGE, unit * DOT_SIZE_UNITS);
            canvas.add(Layer::Folds.key(0), Shape::path(dots).stroked(stroke));
        }
    }

    /// Around these cells, and any fold that hides some of them. `None` if there are none.
    fn strip_of(&self, cells: Span) -> Option<Area> {
        if cells.count() == 0 {
            return None;
        }
        let first = self.columns.slots_of(cells.first)?.first;
        let last = self.columns.slots_of(cells.last)?.last;
        Some(self.slots(first, last + 1 - first))
    }

    fn slots(&self, offset: u32, count: u32) -> Area {
        let unit = self.strip.height;
        Area {
            x: self.strip.x + offset as f32 * unit,
            width: count as f32 * unit,
            ..self.strip
        }
    }
}

/// What one line shows.
pub struct Line<'a> {
    pub number: &'a Step,
    pub row: &'a Row,
    pub played: Option<Move>,
    /// The cells whose stones will not move again.
    pub finished: Span,
    pub is_lit: bool,
}

fn note(from: u32, to: u32) -> String {
    format!("{from} → {to}")
}
