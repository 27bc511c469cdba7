//! The listing with the line that runs. The open calls stand beside it, or under it if it is wide.

use super::HELP;
use super::frames::{self, GUTTER, Mark};
use crate::layout::CONTENT_WIDTH;
use crate::sheet::{Layer, Sheet};
use crate::text::Style;
use anystep_listing::{SourceLine, TokenKind};
use anystep_model::view::CodeView;
use anystep_scene::{Area, Colour, Face, Point, Shade, Shape, Tone};
use anystep_solver::{Lang, PegNames};

const CODE: Style = Style::plain(12.0, Colour::TEXT).in_face(Face::Code);
const COMMENT: Style = Style::plain(11.5, Colour::MUTED);
const LINE_HEIGHT: f32 = 18.0;
/// A line that wraps goes on further in than any that begins.
const WRAPPED_LEFT: f32 = GUTTER + 44.0;
const CORNER_RADIUS: f32 = 4.0;
const LEAST_FRAMES_WIDTH: f32 = 230.0;
/// More would hang far below the listing.
const MOST_FRAMES_BESIDE: usize = 5;
/// Between the listing and the open calls.
const GAP: f32 = 14.0;

/// Characters of one colour, with no space between them unless they are a comment.
///
/// Each word is placed by itself, since fonts for code differ in width and the error would add up along a line.
struct Word {
    text: String,
    style: Style,
    spaces_before: usize,
}

pub fn draw(view: &CodeView, names: &PegNames, lang: Lang, shade: Shade) -> Vec<Shape> {
    let lines: Vec<Vec<Word>> = view
        .lines
        .iter()
        .map(|line| words(line.source, names, shade))
        .collect();
    let widths = lines
        .iter()
        .map(|line| line.iter().map(Word::advance).sum());
    let needed = (GUTTER + widths.fold(0.0, f32::max) + CORNER_RADIUS).ceil();
    let is_beside = needed + GAP + LEAST_FRAMES_WIDTH <= CONTENT_WIDTH;
    let width = if is_beside { needed } else { CONTENT_WIDTH };
    let open = if is_beside {
        view.frames.fitted(MOST_FRAMES_BESIDE)
    } else {
        view.frames.clone()
    };

    let mut sheet = Sheet::default();
    let mut y = 0.0;
    for (index, (line, words)) in view.lines.iter().zip(&lines).enumerate() {
        let top = y;
        y = write_line(&mut sheet, words, top, width);
        let mark = if line.is_running {
            let area = Area {
                x: 0.0,
                y: top,
                width,
                height: y - top,
            };
            sheet.add(
                Layer::Ground,
                Shape::rect(area, CORNER_RADIUS).filled(Colour::HIGHLIGHT),
            );
            Mark::Running
        } else if open.rows().any(|frame| frame.line == index) {
            Mark::Waiting
        } else {
            Mark::Idle
        };
        let middle = Point::new(0.0, top + LINE_HEIGHT / 2.0);
        frames::line_number(&mut sheet, Layer::Steady, middle, index, mark);
    }

    let corner = if is_beside {
        Point::new(width + GAP, 0.0)
    } else {
        Point::new(0.0, y + GAP)
    };
    if let Some(notice) = view.notice {
        sheet.write(
            Layer::Changing,
            corner,
            CONTENT_WIDTH - corner.x,
            HELP,
            notice,
        );
    }
    frames::draw(&mut sheet, &open, corner, lang);
    sheet.into_shapes()
}

/// Returns where it ends.
fn write_line(sheet: &mut Sheet, words: &[Word], top: f32, width: f32) -> f32 {
    let mut at = Point::new(GUTTER, top + LINE_HEIGHT / 2.0);
    for word in words {
        let style = word.style;
        at.x += word.space_before();
        for part in style.wrap(&word.text, CONTENT_WIDTH - WRAPPED_LEFT) {
            if at.x + style.width(part) > width {
                at = Point::new(WRAPPED_LEFT, at.y + LINE_HEIGHT);
            }
            sheet.add(Layer::Steady, style.label(at, part));
            at.x += style.width(part);
        }
    }
    at.y + LINE_HEIGHT / 2.0
}

fn words(source: SourceLine, names: &PegNames, shade: Shade) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut spaces = 0;
    for token in source.tokens() {
        let style = style_of(token.kind, shade);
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
                    spaces_before: std::mem::take(&mut spaces),
                }),
            }
        }
    }
    words
}

fn style_of(kind: TokenKind, shade: Shade) -> Style {
    match kind {
        // A shape cannot be both bold and code, so a function's name is plain.
        TokenKind::Plain | TokenKind::Function => CODE,
        // As in code.css, it borrows the colour of one of eight disks.
        TokenKind::Keyword => CODE.in_colour(match shade {
            Shade::Light => Tone::of(6, 8).fill(),
            Shade::Dark => Tone::of(4, 8).fill(),
        }),
        TokenKind::Number => CODE.in_colour(Colour::ACCENT),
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
