//! Each peg's disks as text, in a column under its name.

use crate::section_builder::{Layer, SectionBuilder};
use crate::text::TextStyle;
use anystep_scene::{Anchor, Colour, Font, Point, Shape, runs};
use anystep_solver::{Lang, Peg, PegNames, Towers};

const DISKS: TextStyle = TextStyle::plain(14.0, Colour::TEXT).anchored(Anchor::Middle);
const NAME: TextStyle = DISKS.in_font(Font::Bold);
const MOST_COLUMNS: usize = 4;
const LEAST_PITCH: f32 = 80.0;
const GUTTER: f32 = 16.0;
const ROW_GAP: f32 = 10.0;

pub fn draw(towers: &Towers, names: &PegNames, lang: Lang, room: f32) -> Vec<Shape> {
    let stacks = towers.stacks();
    let most_columns = ((room / LEAST_PITCH) as usize).clamp(1, MOST_COLUMNS);
    let columns = stacks.len().div_ceil(stacks.len().div_ceil(most_columns));
    let pitch = room / columns as f32;
    let width = pitch - GUTTER;

    let mut builder = SectionBuilder::new(room);
    let mut top = 0.0;
    let mut bottom: f32 = 0.0;
    for (peg, stack) in (0..).map(Peg).zip(&stacks) {
        let column = peg.index() % columns;
        if column == 0 {
            top = bottom + ROW_GAP;
        }
        let mut at = Point::new((column as f32 + 0.5) * pitch, top);
        at.y = builder.write(Layer::Static, at, width, NAME, names.of(peg));
        let colour = if stack.is_empty() {
            Colour::MUTED
        } else {
            DISKS.colour
        };
        let style = DISKS.in_colour(colour);
        bottom = bottom.max(builder.write(Layer::Dynamic, at, width, style, &runs(stack, lang)));
    }
    builder.into_shapes()
}
