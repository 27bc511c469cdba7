//! Paints the bracket that names the puzzle that is left. It lies under the row, since the pair and its arrow go over it.

use super::Painter;
use super::layer::Layer;
use super::layout::{BRACKET_ROOM, depth_with_numbers};
use crate::path::Path;
use crate::shape::text_width;
use crate::{Area, Colour, Point, Shape, Stroke, Unsolved};
use anystep_words::{self as words, say};

const LINE: Stroke = Stroke::new(Colour::MUTED, 1.4);
const LABEL_SIZE: f32 = 13.0;
/// Between the label and the line.
const LABEL_GAP: f32 = 5.0;
/// The height of the hook at each end.
const HOOK: f32 = 6.0;
/// A bracket stops short of its cells' ends.
const INSET: f32 = 1.5;
/// The least line on each side of a label.
const SHORTEST_ARM: f32 = 10.0;

/// The bracket's piece under one line of stones.
#[derive(Clone, Copy)]
struct Arm {
    left: Point,
    right: Point,
}

impl Arm {
    fn under(strip: Area, y: f32) -> Arm {
        Arm {
            left: Point::new(strip.x + INSET, y),
            right: Point::new(strip.right() - INSET, y),
        }
    }

    fn around(centre: Point, width: f32) -> Arm {
        Arm {
            left: centre.moved(-width / 2.0, 0.0),
            right: centre.moved(width / 2.0, 0.0),
        }
    }

    fn draw(self, path: &mut Path) {
        path.add_polyline(&[self.left, self.right]);
    }

    /// Returns the middle of the gap.
    fn draw_with_gap(self, gap_width: f32, path: &mut Path) -> Point {
        let centre = self.left.towards(self.right, 0.5);
        let gap = Arm::around(centre, gap_width);
        path.add_polyline(&[self.left, gap.left]);
        path.add_polyline(&[gap.right, self.right]);
        centre
    }
}

fn draw_hook(end: Point, path: &mut Path) {
    path.add_polyline(&[end, end.moved(0.0, -HOOK)]);
}

/// Where the label goes.
#[derive(Clone, Copy)]
enum LabelPlace {
    /// In a gap of the last arm.
    Within,
    /// After a last arm that is too short for it.
    After,
    /// Under all the lines, in a small bracket of its own. The arms then hug the tray.
    Apart,
}

impl Painter<'_> {
    pub fn paint_bracket(&mut self, unsolved: Unsolved) {
        let strips = self.layout.strips(unsolved.cells);
        let (Some(&first_strip), Some((&last_strip, earlier_strips))) =
            (strips.first(), strips.split_last())
        else {
            return;
        };
        let text = self.name(unsolved);
        let gap_width = text_width(&text, LABEL_SIZE) + 2.0 * LABEL_GAP;
        let place = self.label_place(last_strip, gap_width);
        let last = self.arm(last_strip, place);

        let mut path = Path::default();
        draw_hook(self.arm(first_strip, place).left, &mut path);
        draw_hook(last.right, &mut path);
        for &strip in earlier_strips {
            self.arm(strip, place).draw(&mut path);
        }
        let centre = match place {
            LabelPlace::Within => last.draw_with_gap(gap_width, &mut path),
            LabelPlace::After => {
                last.draw(&mut path);
                last.right.moved(gap_width / 2.0, 0.0)
            }
            LabelPlace::Apart => {
                last.draw(&mut path);
                let y = self.bracket_y(self.layout.last_line);
                let centre = Point::new(self.layout.board_width / 2.0, y);
                let sample = Arm::around(centre, gap_width + 2.0 * SHORTEST_ARM);
                draw_hook(sample.left, &mut path);
                draw_hook(sample.right, &mut path);
                sample.draw_with_gap(gap_width, &mut path)
            }
        };
        let parts = [
            Shape::path(path).stroked(LINE),
            Shape::label(centre, LABEL_SIZE, text).filled(Colour::TEXT),
        ];
        self.canvas.add_parts(Layer::Bracket.only_key(), parts);
    }

    fn label_place(&self, last_strip: Area, gap_width: f32) -> LabelPlace {
        if !self.layout.has_bracket_room {
            LabelPlace::Apart
        } else if last_strip.width >= gap_width + 2.0 * SHORTEST_ARM {
            LabelPlace::Within
        } else if last_strip.right() + gap_width <= self.layout.board_width {
            LabelPlace::After
        } else {
            LabelPlace::Apart
        }
    }

    fn name(&self, unsolved: Unsolved) -> String {
        let pairs = say!(self.lang, words::timeline::PAIRS, count = unsolved.pairs);
        if unsolved.is_closing {
            say!(self.lang, words::board::CLOSING, pairs)
        } else {
            pairs
        }
    }

    fn arm(&self, strip: Area, place: LabelPlace) -> Arm {
        match place {
            LabelPlace::Within | LabelPlace::After => Arm::under(strip, self.bracket_y(strip.y)),
            LabelPlace::Apart => Arm::under(strip, self.rule_y(strip)),
        }
    }

    /// For the line of stones with this top.
    fn bracket_y(&self, top: f32) -> f32 {
        top + depth_with_numbers(self.layout.unit) + BRACKET_ROOM / 2.0
    }
}
