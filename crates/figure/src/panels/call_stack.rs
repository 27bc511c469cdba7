//! The open calls of the code panel. Each names the line at which it stands.

use crate::section_builder::{Layer, SectionBuilder};
use crate::text::TextStyle;
use anystep_model::view::{CallText, FrameRow, Frames};
use anystep_scene::{Anchor, Area, Colour, Font, Path, Point, Shape, role_underline};
use anystep_solver::{Lang, PegRole};
use anystep_words::{code as words, say};

/// The room for a line's number.
pub const GUTTER: f32 = 28.0;

const CALL: TextStyle = TextStyle::plain(12.0, Colour::TEXT).in_font(Font::Code);
const DOING: TextStyle = TextStyle::plain(11.5, Colour::MUTED);
const NUMBER: TextStyle = TextStyle::plain(10.0, Colour::MUTED).anchored(Anchor::End);
const AT_LINE: TextStyle = TextStyle::plain(11.0, Colour::MUTED).anchored(Anchor::End);
/// Where a line's number ends, and where the middle of its arrow is.
const NUMBER_RIGHT: f32 = 14.0;
const ARROW_CENTRE: f32 = 20.5;
const UNDERLINE_DROP: f32 = 6.5;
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
    let width = builder.width - corner.x;
    let widest = |width: &dyn Fn(&FrameRow) -> f32| frames.rows().map(width).fold(0.0, f32::max);
    let column = widest(&|frame| CALL.width(&frame.call.to_string())) + WORD_GAP;
    // Beside the listing a few would fit on one line, and an animation would flicker between the two forms.
    let is_under_listing = corner.x == 0.0;
    let words = widest(&|frame| {
        DOING.width(&frame.doing) + WORD_GAP + AT_LINE.width(&at_line(frame, lang))
    });
    let shares_line = is_under_listing && DISK_ROOM + column + words <= width;
    let column = shares_line.then_some(column);

    let mut at = corner;
    if let Some(frame) = &frames.outermost {
        at.y = draw_row(builder, frame, at, column, lang);
    }
    if frames.left_out > 0 {
        at.y = write_left_out(builder, frames.left_out, at, width, lang);
    }
    for frame in &frames.innermost {
        at.y = draw_row(builder, frame, at, column, lang);
    }
}

/// Says how many calls are left out, and returns where the next row begins.
pub fn write_left_out(
    builder: &mut SectionBuilder,
    count: u32,
    corner: Point,
    width: f32,
    lang: Lang,
) -> f32 {
    let middle = corner.moved(DISK_WIDTH / 2.0, DOING.line_height() / 2.0);
    builder.add(
        Layer::Dynamic,
        DOING.anchored(Anchor::Middle).label(middle, "⋮"),
    );
    let text = say!(lang, words::LEFT_OUT, count = count);
    let start = corner.moved(DISK_ROOM, 0.0);
    builder.write(Layer::Dynamic, start, width - DISK_ROOM, DOING, &text) + ROW_GAP
}

/// A line's number, and a debugger's arrow if a call stands there. `left` is the middle of the gutter's left edge, and
/// `index` counts from 0.
pub fn gutter(builder: &mut SectionBuilder, left: Point, index: usize, mark: LineMark) {
    let number = NUMBER.label(left.moved(NUMBER_RIGHT, 0.0), &(index + 1).to_string());
    builder.add(Layer::Static, number);
    let (reach, colour) = match mark {
        LineMark::Idle => return,
        LineMark::Waiting => (3.0, Colour::MUTED),
        LineMark::Running => (4.5, Colour::ACCENT),
    };
    let centre = left.moved(ARROW_CENTRE, 0.0);
    let arrow = Path::arrowhead(centre.moved(-reach, 0.0), centre.moved(reach, 0.0));
    builder.add(Layer::Badge, Shape::path(arrow).filled(colour));
}

/// Writes a word of code that begins at `left`, in its role's colour and with its underline.
pub fn write_role(
    builder: &mut SectionBuilder,
    layer: Layer,
    left: Point,
    text: &str,
    role: PegRole,
) {
    builder.add(
        layer,
        CALL.in_colour(Colour::of_role(role)).label(left, text),
    );
    let start = left.moved(0.5, UNDERLINE_DROP);
    builder.add(layer, role_underline(role, start, CALL.width(text) - 1.0));
}

fn at_line(frame: &FrameRow, lang: Lang) -> String {
    say!(lang, words::LINE, number = frame.line + 1)
}

/// What the call is doing stands `column` to its right, or else under it. Returns where the next row begins.
fn draw_row(
    builder: &mut SectionBuilder,
    frame: &FrameRow,
    corner: Point,
    column: Option<f32>,
    lang: Lang,
) -> f32 {
    let middle = corner.moved(0.0, CALL.line_height() / 2.0);
    let mut start = corner;
    if let Some(tone) = frame.tone {
        let area = Area::around(middle.moved(DISK_WIDTH / 2.0, 0.0), DISK_WIDTH, DISK_HEIGHT);
        builder.add(
            Layer::Dynamic,
            Shape::rect(area, DISK_RADIUS).filled(tone.fill()),
        );
        start.x += DISK_ROOM;
    }

    let at_line = at_line(frame, lang);
    let right = builder.width - AT_LINE.width(&at_line) - WORD_GAP / 2.0;
    let mut bottom = write_call(builder, &frame.call, start, right);
    builder.add(
        Layer::Dynamic,
        AT_LINE.label(Point::new(builder.width, middle.y), &at_line),
    );

    let doing = if frame.is_running {
        DOING.in_colour(Colour::TEXT)
    } else {
        DOING
    };
    if let Some(column) = column {
        let point = Point::new(start.x + column, middle.y);
        builder.add(Layer::Dynamic, doing.label(point, &frame.doing));
    } else {
        let top = Point::new(start.x, bottom);
        bottom = builder.write(
            Layer::Dynamic,
            top,
            builder.width - start.x,
            doing,
            &frame.doing,
        );
    }
    bottom + ROW_GAP
}

/// An argument that would pass `right` begins a new line. Returns where the call ends.
fn write_call(builder: &mut SectionBuilder, call: &CallText, corner: Point, right: f32) -> f32 {
    let mut at = corner.moved(0.0, CALL.line_height() / 2.0);
    for run in call.runs() {
        for (index, part) in CALL
            .wrap(&run.text, right - corner.x)
            .into_iter()
            .enumerate()
        {
            if index > 0 || (run.role.is_some() && at.x + CALL.width(part) > right) {
                at = Point::new(corner.x, at.y + CALL.line_height());
            }
            match run.role {
                Some(role) => write_role(builder, Layer::Dynamic, at, part, role),
                None => builder.add(Layer::Dynamic, CALL.label(at, part)),
            }
            at.x += CALL.width(part);
        }
        if run.text.ends_with(' ') {
            at.x += CALL.width(" ");
        }
    }
    at.y + CALL.line_height() / 2.0
}
