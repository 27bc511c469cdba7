//! The cells' numbers, which stand once over all the rows.

use super::columns::Stretch;
use super::step_list::RULER_HEIGHT;
use super::style::Layer;
use crate::{Area, Canvas, Colour, Point, Shape, text_width};

const FONT_SIZE: f32 = 10.0;
/// The least space between two numbers.
const SPACING: f32 = 3.0;
/// Where every cell has no room for its number, every second has one, or every fifth.
const STRIDES: [u32; 4] = [1, 2, 5, 10];

/// `strip` is a row's cells, and `windows` are the stretches of it that are shown.
pub fn draw<'a>(windows: impl Iterator<Item = &'a Stretch>, strip: Area) -> Vec<Shape> {
    let unit = strip.height;
    let width_of = |cell: u32| text_width(&cell.to_string(), FONT_SIZE) + SPACING;
    let mut canvas = Canvas::default();
    let mut taken_up_to = f32::MIN;
    for window in windows {
        let cells = window.cells;
        let has_room = |stride: &u32| *stride as f32 * unit >= width_of(cells.last);
        let stride = STRIDES.into_iter().find(has_room).unwrap_or(u32::MAX);
        for (slot, cell) in (window.offset..).zip(cells.first..=cells.last) {
            let x = strip.x + (slot as f32 + 0.5) * unit;
            let reach = width_of(cell) / 2.0;
            let is_wanted = cell == cells.first || cell.is_multiple_of(stride);
            if is_wanted && x - reach >= taken_up_to {
                taken_up_to = x + reach;
                let centre = Point::new(x, RULER_HEIGHT as f32 * 0.6);
                let number = Shape::label(centre, FONT_SIZE, cell.to_string());
                canvas.add(Layer::Number.key(slot), number.filled(Colour::MUTED));
            }
        }
    }
    canvas.into_shapes()
}
