//! How the current move is found without the others: the innermost open calls.

use super::{BODY, HELP};
use crate::layout::CONTENT_WIDTH;
use crate::sheet::{Layer, Sheet};
use crate::text::Style;
use anystep_model::view::{CallRow, CallsView};
use anystep_scene::{Anchor, Area, Colour, Face, Point, Shape, count};
use anystep_solver::Lang;
use anystep_words::{panel as words, say};

pub const MOST_ROWS: u32 = 6;

const NAME: Style = BODY.in_face(Face::Bold);
const MOVES: Style = HELP.anchored(Anchor::End);
const ROW_GAP: f32 = 4.0;
const ROW_PADDING: f32 = 3.0;
const INDENT: f32 = 12.0;
const TEXT_WIDTH: f32 = CONTENT_WIDTH - 2.0 * INDENT;
/// The bar beside a call, and beside the one that makes the move.
const BAR_WIDTH: f32 = 1.0;
const RUNNING_BAR_WIDTH: f32 = 4.0;

pub fn draw(view: &CallsView, lang: Lang) -> Vec<Shape> {
    let mut sheet = Sheet::default();
    let mut y = sheet.write(
        Layer::Changing,
        Point::default(),
        CONTENT_WIDTH,
        NAME,
        &view.title,
    );
    for row in &view.rows {
        y = draw_row(&mut sheet, row, y + ROW_GAP);
    }
    if let Some(note) = note(view, lang) {
        sheet.write(
            Layer::Changing,
            Point::new(0.0, y + ROW_GAP),
            CONTENT_WIDTH,
            HELP,
            &note,
        );
    }
    sheet.into_shapes()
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
fn draw_row(sheet: &mut Sheet, row: &CallRow, top: f32) -> f32 {
    let mut write =
        |x, y, style, text| sheet.write(Layer::Changing, Point::new(x, y), TEXT_WIDTH, style, text);
    let first_line = top + ROW_PADDING;
    let mut y = write(INDENT, first_line, NAME, &row.name);
    if NAME.width(&row.name) + INDENT + MOVES.width(&row.moves) <= TEXT_WIDTH {
        write(INDENT + TEXT_WIDTH, first_line, MOVES, &row.moves);
    } else {
        y = write(INDENT, y, HELP, &row.moves);
    }
    let bottom = write(INDENT, y, BODY, &row.reason) + ROW_PADDING;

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
        sheet.add(Layer::Ground, band(CONTENT_WIDTH).filled(Colour::HIGHLIGHT));
        sheet.add(Layer::Badge, band(RUNNING_BAR_WIDTH).filled(Colour::ACCENT));
    } else {
        sheet.add(Layer::Badge, band(BAR_WIDTH).filled(Colour::LINE));
    }
    bottom
}
