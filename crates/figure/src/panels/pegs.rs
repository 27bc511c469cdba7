//! Each peg's disks as text, in a column under its name.

use crate::layout::CONTENT_WIDTH;
use crate::sheet::{Layer, Sheet};
use crate::text::Style;
use anystep_scene::{Anchor, Colour, Face, Point, Shape, runs};
use anystep_solver::{Lang, Peg, PegNames, Towers};

const DISKS: Style = Style::plain(14.0, Colour::TEXT).anchored(Anchor::Middle);
const NAME: Style = DISKS.in_face(Face::Bold);
const MOST_COLUMNS: usize = 4;
const GUTTER: f32 = 16.0;
const ROW_GAP: f32 = 10.0;

pub fn draw(towers: &Towers, names: &PegNames, lang: Lang) -> Vec<Shape> {
    let stacks = towers.stacks();
    let columns = stacks.len().div_ceil(stacks.len().div_ceil(MOST_COLUMNS));
    let pitch = CONTENT_WIDTH / columns as f32;
    let width = pitch - GUTTER;

    let mut sheet = Sheet::default();
    let mut top = 0.0;
    let mut bottom: f32 = 0.0;
    for (peg, stack) in (0..).map(Peg).zip(&stacks) {
        let column = peg.index() % columns;
        if column == 0 {
            top = bottom + ROW_GAP;
        }
        let mut at = Point::new((column as f32 + 0.5) * pitch, top);
        at.y = sheet.write(Layer::Steady, at, width, NAME, names.of(peg));
        let colour = if stack.is_empty() {
            Colour::MUTED
        } else {
            DISKS.colour
        };
        let style = DISKS.in_colour(colour);
        bottom = bottom.max(sheet.write(Layer::Changing, at, width, style, &runs(stack, lang)));
    }
    sheet.into_shapes()
}
