//! A descent's variables, with a row for each level, under what the running level finds.

use super::call_stack;
use super::style::BODY;
use crate::section_builder::{Layer, SectionBuilder};
use crate::text::TextStyle;
use anystep_model::view::{Argument, Trace, TraceRow};
use anystep_scene::{Anchor, Area, Colour, Font, Point, Shape};
use anystep_solver::Lang;

const FINDING: TextStyle = BODY.in_font(Font::Bold);
const CELL: TextStyle = TextStyle::plain(12.0, Colour::TEXT)
    .in_font(Font::Code)
    .anchored(Anchor::Middle);
const ROW_HEIGHT: f32 = 20.0;
const GAP: f32 = 4.0;
const CORNER_RADIUS: f32 = 4.0;
const WIDEST: f32 = 420.0;
/// Each column's share of the width. The last two, m and half, may be long.
const COLUMN_SHARES: [f32; 6] = [0.13, 0.15, 0.15, 0.14, 0.27, 0.16];

pub fn draw(builder: &mut SectionBuilder, trace: &Trace, corner: Point, room: f32, lang: Lang) {
    let top = builder.write(Layer::Dynamic, corner, room, FINDING, &trace.finding);
    let mut area = Area {
        x: corner.x,
        y: top + GAP,
        width: room.min(WIDEST),
        height: ROW_HEIGHT,
    };
    builder.add(Layer::Background, band(area, Colour::SURFACE));
    for (name, cell) in trace.heading.iter().zip(cells(area)) {
        match name.role {
            Some(role) => {
                let left = cell.centre().moved(-CELL.width(&name.text) / 2.0, 0.0);
                call_stack::write_role(builder, Layer::Dynamic, left, &name.text, role);
            }
            None => write_value(builder, name, cell),
        }
    }
    area.y += ROW_HEIGHT;

    let levels = &trace.levels;
    if let Some(level) = &levels.outermost {
        area.y = draw_row(builder, level, area);
    }
    if levels.left_out > 0 {
        let corner = Point::new(area.x, area.y);
        area.y = call_stack::write_left_out(builder, levels.left_out, corner, area.width, lang);
    }
    for level in &levels.innermost {
        area.y = draw_row(builder, level, area);
    }
}

/// Returns where it ends.
fn draw_row(builder: &mut SectionBuilder, level: &TraceRow, area: Area) -> f32 {
    if level.is_running {
        builder.add(Layer::Background, band(area, Colour::HIGHLIGHT));
    }
    for (value, cell) in level.values.iter().zip(cells(area)) {
        write_value(builder, value, cell);
    }
    area.bottom()
}

fn cells(row: Area) -> [Area; 6] {
    let mut right = row.x;
    COLUMN_SHARES.map(|share| {
        let (x, width) = (right, share * row.width);
        right += width;
        Area { x, width, ..row }
    })
}

/// A value that is too long for its column is written smaller.
fn write_value(builder: &mut SectionBuilder, value: &Argument, cell: Area) {
    // A font for code spaces out the digits of an exponent.
    let plain = CELL.in_font(Font::Plain);
    let style = TextStyle {
        size: plain.size * (cell.width / plain.width(&value.text)).min(1.0),
        colour: value.role.map_or(CELL.colour, Colour::of_role),
        ..plain
    };
    builder.add(Layer::Dynamic, style.label(cell.centre(), &value.text));
}

fn band(area: Area, colour: Colour) -> Shape {
    Shape::rect(area, CORNER_RADIUS).filled(colour)
}
