//! A step of the stones, as one numbered line.

use super::columns::{Stretch, VisibleCells};
use super::ruler;
use super::style::{Layer, NUMBER_SIZE, highlight, number};
use crate::canvas::Canvas;
use crate::stone::{self, pair_at, trimmed};
use crate::{Anchor, Area, Colour, Path, Point, Shape, Size, Stroke, Unsolved, text_width};
use anystep_solver::{Lang, Move, Row, Span, Step};
use anystep_words::{self as words, say};

/// The space between the highlight's edge and what it holds, and between the number and the tray.
const PADDING: f32 = 9.0;
/// The side of a cell, at most, as a share of a line's height.
const UNIT_PER_HEIGHT: f32 = 0.66;
/// A row is folded rather than have smaller cells.
const SMALLEST_UNIT: f32 = 6.5;
const SMALLEST_FOLDED_UNIT: f32 = 8.0;
/// A row that is folded anyway gets cells of about this size, within the bounds below.
const FOLDED_UNIT: f32 = 16.0;
/// This many slots hold the moves of a page of steps.
const FEWEST_FOLDED_SLOTS: u32 = 32;
const MOST_FOLDED_SLOTS: u32 = 48;
/// Folded cells cannot be counted, so from this width on each line names those of its move.
const NARROWEST_WITH_NOTES: f32 = 540.0;
const BAR_WIDTH: f32 = 3.0;
const NOTE_SIZE: f32 = 11.0;
const BRACKET: Stroke = Stroke::new(Colour::TEXT, 1.1);
/// How far a bracket lies under its cells, and how high its hooks are, as shares of a cell's side.
const BRACKET_DROP_UNITS: f32 = 0.21;
const HOOK_UNITS: f32 = 0.32;
/// The brackets go without their names rather than make the cells smaller than this.
const SMALLEST_UNIT_WITH_NAMES: f32 = 10.0;
const DOT_PITCH_UNITS: f32 = 0.4;
const DOT_UNITS: f32 = 0.15;
const MARKED_DOT_UNITS: f32 = 0.32;

/// What all the lines share.
#[derive(Clone, Debug, PartialEq)]
pub struct StepRows {
    stretches: Vec<Stretch>,
    /// The cells of a line, within its own box.
    strip: Area,
    /// A line with its number and its note.
    extent: Area,
    has_notes: bool,
    /// Where a bracket's name begins, if there is room for one.
    name_x: Option<f32>,
    lang: Lang,
}

impl StepRows {
    /// Lays out lines of this `size`. `latest` is the step with the widest number, and the first `moves` matter most.
    pub fn new(length: u32, moves: &[Move], latest: &Step, size: Size, lang: Lang) -> StepRows {
        let before = text_width(&latest.grouped(), NUMBER_SIZE) + 2.0 * PADDING;
        let mut after = PADDING;
        let room = |after: f32| (size.width - before - after).max(SMALLEST_FOLDED_UNIT);
        let is_folded = room(after) < length as f32 * SMALLEST_UNIT;
        let has_notes = is_folded && size.width >= NARROWEST_WITH_NOTES;
        if has_notes {
            after += text_width(&note(length, length), NOTE_SIZE) + PADDING;
        }
        let name_offset = after;
        let name_width = text_width(&name(length / 2 - 1, lang), NOTE_SIZE) + PADDING;
        let has_names =
            has_notes || room(after + name_width) >= length as f32 * SMALLEST_UNIT_WITH_NAMES;
        if has_names {
            after += name_width;
        }
        let slots = if is_folded {
            let most_slots = (room(after) / SMALLEST_FOLDED_UNIT) as u32;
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
        let columns = VisibleCells::new(length, &wanted, slots);
        let unit = (room(after) / slots as f32).min(size.height * UNIT_PER_HEIGHT);
        let width = columns.slots() as f32 * unit;
        let centre = Point::new(size.width / 2.0, size.height / 2.0);
        let strip = Area::around(centre.moved((before - after) / 2.0, 0.0), width, unit);
        StepRows {
            stretches: columns.stretches(),
            strip,
            extent: Area::around(centre, before + width + after, size.height),
            has_notes,
            name_x: has_names.then_some(strip.right() + name_offset),
            lang,
        }
    }

    pub fn centre(&self) -> Point {
        self.strip.centre()
    }

    pub fn ruler(&self) -> Vec<Shape> {
        ruler::draw(self.windows(), self.strip)
    }

    pub fn draw(&self, line: &RowContent) -> Vec<Shape> {
        let mut canvas = Canvas::default();
        if line.is_highlighted {
            canvas.add_parts(
                Layer::Highlight.key(0),
                [highlight(self.extent), self.bar()],
            );
        }
        let left = Point::new(self.strip.x - PADDING, self.centre().y);
        let label = number(left, line.number.grouped(), line.is_highlighted);
        canvas.add(Layer::Number.key(0), label.anchored(Anchor::End));

        let whole_row = Span::new(1, line.row.cells().len() as u32);
        let finished = trimmed(line.finished, pair_at(line.row.gap()));
        let landed = line.played.map_or(Span::NONE, Move::pieces);
        self.paint_under(whole_row, Layer::Tray, stone::tray, &mut canvas);
        self.paint_under(
            finished,
            Layer::Finished,
            stone::finished_inlay,
            &mut canvas,
        );
        self.paint_under(landed, Layer::PairMark, stone::pair_mark, &mut canvas);
        self.paint_cells(line.row, &mut canvas);
        self.paint_folds(landed, &mut canvas);
        if let Some(unsolved) = line.begun {
            self.paint_bracket(unsolved, &mut canvas);
        }

        if let Some(Move::Pair { from, to }) = line.played.filter(|_| self.has_notes) {
            let right = Point::new(self.strip.right() + PADDING, left.y);
            let note = Shape::label(right, NOTE_SIZE, note(from, to)).filled(Colour::MUTED);
            canvas.add(Layer::Note.key(0), note.anchored(Anchor::Start));
        }
        canvas.into_shapes()
    }

    /// The tray covers most of a line's highlight, so this marks its left edge.
    fn bar(&self) -> Shape {
        let centre = Point::new(self.extent.x + BAR_WIDTH / 2.0, self.centre().y);
        let bar = Area::around(centre, BAR_WIDTH, self.extent.height * UNIT_PER_HEIGHT);
        Shape::rect(bar, BAR_WIDTH / 2.0).filled(Colour::ACCENT)
    }

    /// One shape for each window's share of these cells.
    fn paint_under(
        &self,
        cells: Span,
        layer: Layer,
        shape: fn(Area) -> Shape,
        canvas: &mut Canvas,
    ) {
        for (index, window) in (0..).zip(self.windows()) {
            let first = cells.first.max(window.cells.first);
            let shown = Span::new(first, cells.last.min(window.cells.last));
            if shown.count() > 0 {
                let offset = window.offset + first - window.cells.first;
                canvas.add(layer.key(index), shape(self.slots(offset, shown.count())));
            }
        }
    }

    /// Cells are keyed by their slots, which stay when a drag brings other cells into them.
    fn paint_cells(&self, row: &Row, canvas: &mut Canvas) {
        for window in self.windows() {
            let cells = (window.cells.first..=window.cells.last).map_while(|cell| row.cell(cell));
            for (slot, cell) in (window.offset..).zip(cells) {
                let piece = stone::piece(cell, self.slots(slot, 1).centre(), self.strip.height);
                canvas.add(Layer::Cell.key(slot), piece);
            }
        }
    }

    /// A fold is a break in the tray, with dots. They are in the accent if they hide the pair that has `landed`.
    fn paint_folds(&self, landed: Span, canvas: &mut Canvas) {
        let unit = self.strip.height;
        let folds = self.stretches.iter().filter(|stretch| stretch.is_folded);
        for (index, fold) in (0..).zip(folds) {
            let centre = self.slots(fold.offset, fold.slots()).centre();
            let mut dots = Path::default();
            for side in [-1.0, 0.0, 1.0] {
                let dot = centre.moved(side * unit * DOT_PITCH_UNITS, 0.0);
                stone::add_dot(&mut dots, dot);
            }
            let stroke = if landed.count() > 0 && fold.cells.contains(landed.first) {
                Stroke::new(Colour::ACCENT, unit * MARKED_DOT_UNITS)
            } else {
                Stroke::new(Colour::MUTED, unit * DOT_UNITS)
            };
            canvas.add(Layer::Fold.key(index), Shape::path(dots).stroked(stroke));
        }
    }

    /// Marks the cells of a smaller puzzle, and names it at the end of the line.
    fn paint_bracket(&self, Unsolved { pairs, cells, .. }: Unsolved, canvas: &mut Canvas) {
        let unit = self.strip.height;
        let y = self.strip.bottom() + unit * BRACKET_DROP_UNITS;
        let left = Point::new(self.centre_of(cells.first) - unit / 2.0, y);
        let right = Point::new(self.centre_of(cells.last) + unit / 2.0, y);
        let hook = |end: Point| end.moved(0.0, -unit * HOOK_UNITS);
        let mut path = Path::default();
        path.add_polyline(&[hook(left), left, right, hook(right)]);
        canvas.add(Layer::Bracket.key(0), Shape::path(path).stroked(BRACKET));
        if let Some(x) = self.name_x {
            let label = Shape::label(
                Point::new(x, self.centre().y),
                NOTE_SIZE,
                name(pairs, self.lang),
            );
            canvas.add(
                Layer::Bracket.key(1),
                label.filled(Colour::TEXT).anchored(Anchor::Start),
            );
        }
    }

    /// The x of a cell's middle, or of the fold that hides it.
    fn centre_of(&self, cell: u32) -> f32 {
        let area = match self
            .stretches
            .iter()
            .find(|stretch| stretch.cells.contains(cell))
        {
            Some(fold) if fold.is_folded => self.slots(fold.offset, fold.slots()),
            Some(window) => self.slots(window.offset + cell - window.cells.first, 1),
            None => self.strip,
        };
        area.centre().x
    }

    fn windows(&self) -> impl Iterator<Item = &Stretch> {
        self.stretches.iter().filter(|stretch| !stretch.is_folded)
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
pub struct RowContent<'a> {
    pub number: &'a Step,
    pub row: &'a Row,
    pub played: Option<Move>,
    /// The cells whose stones will not move again.
    pub finished: Span,
    /// The puzzle that begins at this step: the whole one, or a smaller one that the last moves have left.
    pub begun: Option<Unsolved>,
    pub is_highlighted: bool,
}

fn name(pairs: u32, lang: Lang) -> String {
    say!(lang, words::timeline::PAIRS, count = pairs)
}

fn note(from: u32, to: u32) -> String {
    format!("{from} → {to}")
}
