//! Paints the bracket that names the outlined cells, or else the puzzle that is left. It lies under the row, since the
//! pair and its arrow go over it.

use super::grid::{BRACKET_ROOM, Decoration, RULE_ROOM};
use super::layer::Layer;
use super::painter::Painter;
use crate::path::Path;
use crate::{Area, Colour, Point, Shape, Stroke, Unsolved, text_width};
use anystep_solver::Span;
use anystep_words::{self as words, say};

const LINE: Stroke = Stroke::new(Colour::PEG, 1.2);
const LABEL_SIZE: f32 = 12.0;
/// The space between the label and the line.
const LABEL_GAP: f32 = 7.0;
/// The height of the hook at each end.
const HOOK: f32 = 5.0;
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
    /// The label stands in a gap of the last arm.
    Within,
    /// The label stands after a last arm that is too short for it.
    After,
    /// The label stands before a last arm that is too short for it and ends a line.
    Before,
    /// The label stands under all the lines, in a small bracket of its own. The arms then lie against the tray.
    Apart,
}

impl Painter<'_> {
    pub fn paint_bracket(&mut self, unsolved: Option<Unsolved>) {
        let outlined = self.marks.outlined;
        let is_meant = |unsolved: &Unsolved| outlined.is_none_or(|cells| cells == unsolved.cells);
        if let Some(unsolved) = unsolved.filter(is_meant) {
            self.paint_named(unsolved.cells, self.name(unsolved));
        } else if let Some(cells @ Span { first, last }) = outlined {
            self.paint_named(cells, say!(self.lang, words::timeline::CELLS, first, last));
        }
    }

    fn paint_named(&mut self, cells: Span, text: String) {
        let strips = self.layout.strips(cells);
        let (Some(&first_strip), Some((&last_strip, earlier_strips))) =
            (strips.first(), strips.split_last())
        else {
            return;
        };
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
            LabelPlace::Before => {
                last.draw(&mut path);
                last.left.moved(-gap_width / 2.0, 0.0)
            }
            LabelPlace::Apart => {
                last.draw(&mut path);
                let grid = self.layout.grid;
                let y = self.bracket_y(grid.top + (grid.lines - 1) as f32 * grid.pitch);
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
        // The row is centred, and an arrow may run down beside it.
        let grid = self.layout.grid;
        let row_end = (self.layout.board_width + grid.columns as f32 * grid.unit) / 2.0;
        if grid.decoration != Decoration::Full {
            LabelPlace::Apart
        } else if last_strip.width >= gap_width + 2.0 * SHORTEST_ARM {
            LabelPlace::Within
        } else if last_strip.right() + gap_width <= row_end {
            LabelPlace::After
        } else if last_strip.x >= gap_width {
            LabelPlace::Before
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
            LabelPlace::Within | LabelPlace::After | LabelPlace::Before => {
                Arm::under(strip, self.bracket_y(strip.y))
            }
            LabelPlace::Apart => Arm::under(
                strip,
                strip.bottom() + self.layout.tray_margin() + RULE_ROOM - LINE.width / 2.0,
            ),
        }
    }

    /// The y of the bracket under the line of stones with this top.
    fn bracket_y(&self, top: f32) -> f32 {
        let grid = self.layout.grid;
        top + grid.unit
            + self.layout.tray_margin()
            + grid.decoration.number_room()
            + BRACKET_ROOM / 2.0
    }
}
