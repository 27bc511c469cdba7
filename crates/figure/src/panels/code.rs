//! The listing with the line that runs. The open calls stand beside it, or under it if it is wide.

use super::call_stack::{self, GUTTER, LineMark};
use super::style::HELP;
use super::{MOST_LEVELS, trace};
use crate::section_builder::{Layer, SectionBuilder};
use crate::text::TextStyle;
use anystep_listing::{SourceLine, TokenKind};
use anystep_model::Model;
use anystep_model::view::CodeView;
use anystep_scene::{Area, Colour, Font, Point, Shape};
use anystep_solver::{Lang, ListingKind, PegNames, PegRole};

const CODE: TextStyle = TextStyle::plain(12.0, Colour::TEXT).in_font(Font::Code);
const COMMENT: TextStyle = TextStyle::plain(11.5, Colour::MUTED);
const LINE_HEIGHT: f32 = 18.0;
/// A line that wraps goes on further in than any that begins.
const WRAPPED_LEFT: f32 = GUTTER + 44.0;
const CORNER_RADIUS: f32 = 4.0;
const LEAST_FRAMES_WIDTH: f32 = 230.0;
const LEAST_TRACE_WIDTH: f32 = 300.0;
/// How many of the innermost calls are shown of a stack that is too deep to show whole.
const INNERMOST_OF_DEEP: u32 = 4;
/// The space between the listing and the open calls.
const GAP: f32 = 14.0;

/// Characters of one colour, with no space between them unless they are a comment.
///
/// Each word is placed by itself, since fonts for code differ in width and the error would add up along a line.
struct Word {
    text: String,
    style: TextStyle,
    role: Option<PegRole>,
    spaces_before: usize,
}

pub fn view(model: &Model) -> CodeView {
    if model.open_calls().depth <= MOST_LEVELS {
        model.code_with(MOST_LEVELS)
    } else {
        model.code_with(INNERMOST_OF_DEEP)
    }
}

pub fn draw(view: &CodeView, names: &PegNames, lang: Lang, room: f32) -> Vec<Shape> {
    let lines: Vec<Vec<Word>> = view
        .lines
        .iter()
        .map(|line| words(line.source, names))
        .collect();
    let widths = lines
        .iter()
        .map(|line| line.iter().map(Word::advance).sum());
    let needed = (GUTTER + widths.fold(0.0, f32::max) + CORNER_RADIUS).ceil();
    let least_beside = match view.listing {
        ListingKind::Solve => LEAST_FRAMES_WIDTH,
        ListingKind::Move | ListingKind::State => LEAST_TRACE_WIDTH,
    };
    let is_beside = needed + GAP + least_beside <= room;
    let width = if is_beside { needed } else { room };

    let mut builder = SectionBuilder::new(room);
    let mut y = 0.0;
    for (index, (line, words)) in view.lines.iter().zip(&lines).enumerate() {
        let top = y;
        y = write_line(&mut builder, words, top, width);
        let mark = if line.is_running {
            let area = Area {
                x: 0.0,
                y: top,
                width,
                height: y - top,
            };
            builder.add(
                Layer::Background,
                Shape::rect(area, CORNER_RADIUS).filled(Colour::HIGHLIGHT),
            );
            LineMark::Running
        } else if view.frames.rows().any(|frame| frame.line == index) {
            LineMark::Waiting
        } else {
            LineMark::Idle
        };
        let middle = Point::new(0.0, top + LINE_HEIGHT / 2.0);
        call_stack::gutter(&mut builder, middle, index, mark);
    }

    let corner = if is_beside {
        Point::new(width + GAP, 0.0)
    } else {
        Point::new(0.0, y + GAP)
    };
    if let Some(notice) = view.notice {
        builder.write(
            Layer::Dynamic,
            corner,
            builder.width - corner.x,
            HELP,
            notice,
        );
    }
    match &view.trace {
        Some(levels) => trace::draw(&mut builder, levels, corner, room - corner.x, lang),
        None => call_stack::draw(&mut builder, &view.frames, corner, lang),
    }
    builder.into_shapes()
}

/// Returns where it ends.
fn write_line(builder: &mut SectionBuilder, words: &[Word], top: f32, width: f32) -> f32 {
    let mut at = Point::new(GUTTER, top + LINE_HEIGHT / 2.0);
    for word in words {
        let style = word.style;
        at.x += word.space_before();
        for part in style.wrap(&word.text, builder.width - WRAPPED_LEFT) {
            if at.x + style.width(part) > width {
                at = Point::new(WRAPPED_LEFT, at.y + LINE_HEIGHT);
            }
            match word.role {
                Some(role) => call_stack::write_role(builder, Layer::Static, at, part, role),
                None => builder.add(Layer::Static, style.label(at, part)),
            }
            at.x += style.width(part);
        }
    }
    at.y + LINE_HEIGHT / 2.0
}

fn words(source: SourceLine, names: &PegNames) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut spaces = 0;
    for token in source.tokens() {
        let style = style_of(token.kind);
        let role = match token.kind {
            TokenKind::Role(role) => Some(role),
            _ => None,
        };
        let text = match token.kind {
            TokenKind::Plain => names.put_into(token.text),
            _ => token.text.to_owned(),
        };
        for letter in text.chars() {
            if letter == ' ' && token.kind != TokenKind::Comment {
                spaces += 1;
                continue;
            }
            match words.last_mut() {
                Some(word) if word.style == style && spaces == 0 => word.text.push(letter),
                _ => words.push(Word {
                    text: letter.to_string(),
                    style,
                    role,
                    spaces_before: std::mem::take(&mut spaces),
                }),
            }
        }
    }
    words
}

fn style_of(kind: TokenKind) -> TextStyle {
    match kind {
        // A shape cannot be both bold and code, so a function's name is plain.
        TokenKind::Plain | TokenKind::Function => CODE,
        TokenKind::Keyword => CODE.in_colour(Colour::MUTED),
        TokenKind::Role(role) => CODE.in_colour(Colour::of_role(role)),
        TokenKind::Comment => COMMENT,
    }
}

impl Word {
    fn space_before(&self) -> f32 {
        self.spaces_before as f32 * CODE.width(" ")
    }

    fn advance(&self) -> f32 {
        self.space_before() + self.style.width(&self.text)
    }
}
