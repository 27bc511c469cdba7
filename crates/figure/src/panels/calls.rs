//! How the current move is found without the others: a comparison for each open call.

use super::style::{BODY, HELP};
use super::{MOST_LEVELS, call_stack};
use crate::section_builder::{Layer, SectionBuilder};
use crate::text::TextStyle;
use anystep_model::Model;
use anystep_model::view::{CallRow, CallsView};
use anystep_scene::{Anchor, Area, Colour, Font, Point, Shape, count};
use anystep_solver::Lang;
use anystep_words::{panel as words, say};

/// Of a way down that is too long to show whole, this many calls are shown.
const ROWS: u32 = 6;

const BOLD: TextStyle = BODY.in_font(Font::Bold);
const NAME: TextStyle = HELP.anchored(Anchor::End);
const ROW_GAP: f32 = 4.0;
const ROW_PADDING: f32 = 3.0;
const INDENT: f32 = 12.0;
/// A narrower row leaves out the call's name, as its sentences give the disk and the pegs too.
const LEAST_WIDTH_FOR_NAMES: f32 = 380.0;
/// The bar beside a call, and beside the one that makes the move.
const BAR_WIDTH: f32 = 1.0;
const RUNNING_BAR_WIDTH: f32 = 4.0;

pub fn draw(model: &Model, room: f32) -> Vec<Shape> {
    let lang = model.lang();
    let view = &model.calls_without_pager(MOST_LEVELS, ROWS);
    let mut builder = SectionBuilder::new(room);
    let mut y = builder.write(
        Layer::Dynamic,
        Point::default(),
        builder.width,
        BOLD,
        &view.title,
    );
    for row in &view.rows {
        y = draw_row(&mut builder, row, y + ROW_GAP);
    }
    if let Some(ending) = &view.ending {
        let corner = Point::new(0.0, y + ROW_GAP);
        y = call_stack::write_left_out(&mut builder, ending.left_out, corner, room, lang);
        for row in &ending.rows {
            y = draw_row(&mut builder, row, y + ROW_GAP);
        }
    } else if let Some(note) = note(view, lang) {
        builder.write(
            Layer::Dynamic,
            Point::new(0.0, y + ROW_GAP),
            builder.width,
            HELP,
            &note,
        );
    }
    builder.into_shapes()
}

/// Why there are no calls, or which of them these are.
fn note(view: &CallsView, lang: Lang) -> Option<String> {
    if view.rows.is_empty() {
        return Some(words::NO_CALLS.get(lang).to_owned());
    }
    let shown = view.page.shown();
    (shown.count() < view.page.depth).then(|| {
        say!(
            lang,
            words::CALL_LEVELS,
            first = count(shown.first),
            last = count(shown.last),
            total = count(view.page.depth),
        )
    })
}

/// Returns where it ends.
fn draw_row(builder: &mut SectionBuilder, row: &CallRow, top: f32) -> f32 {
    let text_width = builder.width - 2.0 * INDENT;
    let mut write = |x, y, style, text| {
        builder.write(Layer::Dynamic, Point::new(x, y), text_width, style, text)
    };
    let first_line = top + ROW_PADDING;
    let mut y = first_line;
    if text_width >= LEAST_WIDTH_FOR_NAMES {
        if BOLD.width(&row.way) + INDENT + NAME.width(&row.name) <= text_width {
            write(INDENT + text_width, y, NAME, &row.name);
        } else {
            y = write(INDENT, y, HELP, &row.name);
        }
    }
    y = write(INDENT, y, BOLD, &row.way);
    let bottom = write(INDENT, y, BODY, &row.effect) + ROW_PADDING;

    let band = |width| {
        let area = Area {
            x: 0.0,
            y: top,
            width,
            height: bottom - top,
        };
        Shape::rect(area, 0.0)
    };
    if row.is_running {
        builder.add(
            Layer::Background,
            band(builder.width).filled(Colour::HIGHLIGHT),
        );
        builder.add(Layer::Badge, band(RUNNING_BAR_WIDTH).filled(Colour::ACCENT));
    } else {
        builder.add(Layer::Badge, band(BAR_WIDTH).filled(Colour::LINE));
    }
    bottom
}
