//! Paints what lies around the stones: the tray, the rule and numbers under it, and the arrow over it.

use super::layer::Layer;
use super::layout::Placed;
use super::{Jump, Painter};
use crate::board::{TRAIL, fold_label};
use crate::path::Path;
use crate::shape::{DIGIT_WIDTH, text_width};
use crate::{Area, Colour, Point, Shape, Stroke, count};
use anystep_solver::Span;

const TRAY_MARGIN_UNITS: f32 = 0.05;
const TRAY_RADIUS_UNITS: f32 = 0.2;

/// Between the tray and a rule.
const RULE_GAP_UNITS: f32 = 0.1;
const WIDEST_RULE_GAP: f32 = 4.0;
const RULE_WIDTH_UNITS: f32 = 0.08;
const WIDEST_RULE: f32 = 3.0;
/// A rule stops short of its cells' ends.
const RULE_INSET: f32 = 3.0;

const NUMBER_SIZE_UNITS: f32 = 0.3;
const SMALLEST_NUMBER: f32 = 9.5;
const LARGEST_NUMBER: f32 = 13.0;
/// Between the tray and the numbers, where the rules go.
const NUMBER_GAP_UNITS: f32 = 0.2;
const WIDEST_NUMBER_GAP: f32 = 8.0;
/// From the top of a number to its centre, as a share of the font size.
const NUMBER_CENTRE: f32 = 0.6;
/// The least space between neighbouring numbers.
const NUMBER_SPACING: f32 = 3.0;

const BOLD_ARROW: Stroke = Stroke::new(Colour::ACCENT, 2.0);
/// From the centre of a line up to the ends of an arrow.
const ARROW_LIFT_UNITS: f32 = 0.7;
/// The height of an arrow's control point, in heights of the pair's own arc.
const ARROW_BOW: f32 = 1.5;
const LOWEST_ARROW_ARC: f32 = 4.0;

/// The tray under a strip of cells, with no paint.
pub fn tray(strip: Area, unit: f32) -> Shape {
    Shape::rect(
        strip.grown(unit * TRAY_MARGIN_UNITS),
        unit * TRAY_RADIUS_UNITS,
    )
}

impl Painter<'_> {
    /// The tray under each line.
    pub fn paint_tray(&mut self) {
        let whole_row = Span::new(1, self.row.cells().len() as u32);
        for (line, strip) in (0..).zip(self.layout.strips(whole_row)) {
            let tray = tray(strip, self.layout.unit).filled(Colour::TRAY);
            self.canvas.add(Layer::Tray.key(line), tray);
        }
    }

    /// A rule under the outlined cells.
    pub fn paint_outline(&mut self) {
        let Some(cells) = self.marks.outlined else {
            return;
        };
        let mut path = Path::default();
        for strip in self.layout.strips(cells) {
            let y = self.rule_y(strip);
            path.add_polyline(&[
                Point::new(strip.x + RULE_INSET, y),
                Point::new(strip.right() - RULE_INSET, y),
            ]);
        }
        let width = (self.layout.unit * RULE_WIDTH_UNITS).min(WIDEST_RULE);
        let rule = Shape::path(path).stroked(Stroke::new(Colour::ACCENT, width));
        self.canvas.add(Layer::Outline.only_key(), rule);
    }

    /// Between a strip's tray and its numbers.
    pub fn rule_y(&self, strip: Area) -> f32 {
        let unit = self.layout.unit;
        let gap = (unit * RULE_GAP_UNITS).min(WIDEST_RULE_GAP);
        strip.y + unit * (1.0 + TRAY_MARGIN_UNITS) + gap
    }

    /// Numbers every cell if they are wide enough, and otherwise the two that the arrow names. A fold gets its length.
    pub fn paint_numbers(&mut self, arrow: Option<Jump>) {
        if !self.layout.has_numbers {
            return;
        }
        let unit = self.layout.unit;
        let font_size = (unit * NUMBER_SIZE_UNITS).clamp(SMALLEST_NUMBER, LARGEST_NUMBER);
        let longest = count(self.row.cells().len() as u32).len();
        let all_fit = longest as f32 * font_size * DIGIT_WIDTH + NUMBER_SPACING < unit;
        let gap = (unit * NUMBER_GAP_UNITS).min(WIDEST_NUMBER_GAP);
        let drop = unit * (0.5 + TRAY_MARGIN_UNITS) + gap + font_size * NUMBER_CENTRE;

        for Placed { item, area } in &self.layout.placed {
            let cell = item.cells.first;
            let is_named = arrow.is_some_and(|jump| jump.names(cell));
            let text = if item.is_fold() {
                fold_label(item.cells.count())
            } else if is_named || all_fit {
                cell.to_string()
            } else {
                continue;
            };
            let colour = if is_named {
                Colour::ACCENT
            } else {
                Colour::MUTED
            };
            let mut centre = area.centre().moved(0.0, drop);
            // A long number at the end of a line stays on the board.
            let half_width = text_width(&text, font_size) / 2.0;
            centre.x = centre
                .x
                .min(self.layout.board_width - half_width)
                .max(half_width);
            let number = Shape::label(centre, font_size, text).filled(colour);
            self.canvas.add(Layer::CellNumber.key(cell), number);
        }
    }

    /// A jump from or to a cell that the row lacks gets no arrow.
    pub fn paint_arrow(&mut self, jump: Jump) {
        let (Some(start), Some(end)) = (self.over_pair(jump.from), self.over_pair(jump.to)) else {
            return;
        };
        let arc = self.layout.arc_height(start, end).max(LOWEST_ARROW_ARC);
        let control = start.towards(end, 0.5).moved(0.0, -ARROW_BOW * arc);
        // Over other lines of stones, a faint arrow would be lost.
        let stroke = if self.marks.proposed.is_some() || self.layout.is_wrapped {
            BOLD_ARROW
        } else {
            TRAIL
        };
        let arrow = Shape::path(Path::arrow(start, control, end)).stroked(stroke);
        self.canvas.add(Layer::PairArrow.only_key(), arrow);
    }

    fn over_pair(&self, left_cell: u32) -> Option<Point> {
        let unit = self.layout.unit;
        let centre = self.layout.centre(left_cell)?;
        Some(centre.moved(unit / 2.0, -unit * ARROW_LIFT_UNITS))
    }
}
