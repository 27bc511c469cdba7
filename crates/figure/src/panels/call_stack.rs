//! The open calls of the code panel. Each carries the number of its line, marked as it is in the listing's gutter.

use crate::layout::CONTENT_WIDTH;
use crate::section_builder::{Layer, SectionBuilder};
use crate::text::TextStyle;
use anystep_model::view::{FrameRow, Frames};
use anystep_scene::{Anchor, Area, Colour, Font, Point, Shape, Stroke};
use anystep_solver::Lang;
use anystep_words::{code as words, say};

/// The room for a line's number.
pub const GUTTER: f32 = 28.0;

const CALL: TextStyle = TextStyle::plain(12.0, Colour::TEXT).in_font(Font::Code);
const DOING: TextStyle = TextStyle::plain(11.5, Colour::MUTED);
const NUMBER: TextStyle = TextStyle::plain(10.0, Colour::MUTED).anchored(Anchor::Middle);
const BADGE_WIDTH: f32 = 19.0;
const BADGE_HEIGHT: f32 = 13.0;
const BADGE_CENTRE: f32 = 12.0;
const BADGE_EDGE: Stroke = Stroke::new(Colour::ACCENT, 1.0);
const DISK_WIDTH: f32 = 17.0;
const DISK_HEIGHT: f32 = 7.0;
const DISK_RADIUS: f32 = 2.5;
const DISK_ROOM: f32 = DISK_WIDTH + 7.0;
const ROW_GAP: f32 = 3.0;
/// The space between a call and what it is doing, where they share a line.
const WORD_GAP: f32 = 12.0;

/// Whether an open call stands at a line.
#[derive(Clone, Copy)]
pub enum LineMark {
    Idle,
    Waiting,
    Running,
}

/// Draws the open calls between `corner` and the right edge.
pub fn draw(builder: &mut SectionBuilder, frames: &Frames, corner: Point, lang: Lang) {
    let width = CONTENT_WIDTH - corner.x;
    let widest = |width: fn(&FrameRow) -> f32| frames.rows().map(width).fold(0.0, f32::max);
    let column = widest(|frame| CALL.width(&frame.call)) + WORD_GAP;
    // Beside the listing a few would fit on one line, and an animation would flicker between the two forms.
    let is_under_listing = corner.x == 0.0;
    let longest = GUTTER + DISK_ROOM + column + widest(|frame| DOING.width(&frame.doing));
    let shares_line = is_under_listing && longest <= width;
    let column = shares_line.then_some(column);

    let mut at = corner;
    if let Some(frame) = &frames.outermost {
        at.y = draw_row(builder, frame, at, column);
    }
    if frames.left_out > 0 {
        let left_out = say!(lang, words::LEFT_OUT, count = frames.left_out);
        let middle = at.moved(BADGE_CENTRE, DOING.line_height() / 2.0);
        builder.add(Layer::Dynamic, NUMBER.label(middle, "⋮"));
        at.y = builder.write(
            Layer::Dynamic,
            at.moved(GUTTER, 0.0),
            width - GUTTER,
            DOING,
            &left_out,
        ) + ROW_GAP;
    }
    for frame in &frames.innermost {
        at.y = draw_row(builder, frame, at, column);
    }
}

/// `left` is the middle of the gutter's left edge, and `index` counts from 0.
pub fn line_number(
    builder: &mut SectionBuilder,
    layer: Layer,
    left: Point,
    index: usize,
    mark: LineMark,
) {
    let centre = left.moved(BADGE_CENTRE, 0.0);
    let area = Area::around(centre, BADGE_WIDTH, BADGE_HEIGHT);
    let badge = Shape::rect(area, BADGE_HEIGHT / 2.0).stroked(BADGE_EDGE);
    let colour = match mark {
        LineMark::Idle => NUMBER.colour,
        LineMark::Waiting => {
            builder.add(Layer::Badge, badge);
            Colour::ACCENT
        }
        LineMark::Running => {
            builder.add(Layer::Badge, badge.filled(Colour::ACCENT));
            Colour::BACKGROUND
        }
    };
    builder.add(
        layer,
        NUMBER
            .in_colour(colour)
            .label(centre, &(index + 1).to_string()),
    );
}

/// What the call is doing stands `column` to its right, or else under it. Returns where the next row begins.
fn draw_row(
    builder: &mut SectionBuilder,
    frame: &FrameRow,
    corner: Point,
    column: Option<f32>,
) -> f32 {
    let (mark, doing) = if frame.is_running {
        (LineMark::Running, DOING.in_colour(Colour::TEXT))
    } else {
        (LineMark::Waiting, DOING)
    };
    let middle = corner.moved(0.0, CALL.line_height() / 2.0);
    line_number(builder, Layer::Dynamic, middle, frame.line, mark);

    // The call's largest disk stands under the number, or after it where there is one line.
    let mut start = corner.moved(GUTTER, 0.0);
    if let Some(tone) = frame.tone {
        let centre = if column.is_some() {
            start.x += DISK_ROOM;
            middle.moved(GUTTER + DISK_WIDTH / 2.0, 0.0)
        } else {
            middle.moved(BADGE_CENTRE, CALL.line_height())
        };
        let disk = Shape::rect(Area::around(centre, DISK_WIDTH, DISK_HEIGHT), DISK_RADIUS);
        builder.add(Layer::Dynamic, disk.filled(tone.fill()));
    }

    let width = CONTENT_WIDTH - start.x;
    let mut end = start;
    end.y = builder.write(Layer::Dynamic, start, width, CALL, &frame.call);
    match column {
        Some(column) => {
            let point = Point::new(start.x + column, middle.y);
            builder.add(Layer::Dynamic, doing.label(point, &frame.doing));
        }
        None => end.y = builder.write(Layer::Dynamic, end, width, doing, &frame.doing),
    }
    end.y + ROW_GAP
}
