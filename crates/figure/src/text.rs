//! Text without a browser to measure it or to break its lines.

use anystep_scene::{Anchor, Colour, Font, Point, Shape};

/// The distance from one line to the next, as a share of the font size.
const LEADING: f32 = 1.4;
/// A character's width in the usual fonts for code, as a share of the font size.
const CODE_ADVANCE: f32 = 0.602;
const BOLD_WIDENING: f32 = 1.12;
/// Chinese may break between any two characters, except before the first of these and after the second.
const CLOSING_MARKS: &str = "，。、：；！？）」』”》,.:;!?)";
const OPENING_MARKS: &str = "（「『“《(";

#[derive(Clone, Copy, PartialEq)]
pub struct TextStyle {
    pub size: f32,
    pub colour: Colour,
    pub font: Font,
    pub anchor: Anchor,
}

impl TextStyle {
    pub const fn plain(size: f32, colour: Colour) -> TextStyle {
        TextStyle {
            size,
            colour,
            font: Font::Plain,
            anchor: Anchor::Start,
        }
    }

    pub const fn in_font(self, font: Font) -> TextStyle {
        TextStyle { font, ..self }
    }

    pub const fn in_colour(self, colour: Colour) -> TextStyle {
        TextStyle { colour, ..self }
    }

    pub const fn anchored(self, anchor: Anchor) -> TextStyle {
        TextStyle { anchor, ..self }
    }

    pub fn line_height(self) -> f32 {
        (self.size * LEADING).round()
    }

    /// One line, with `point` at the middle of its height.
    pub fn label(self, point: Point, text: &str) -> Shape {
        Shape::label(point, self.size, text.to_owned())
            .filled(self.colour)
            .anchored(self.anchor)
            .in_font(self.font)
    }

    pub fn width(self, text: &str) -> f32 {
        width(text, self.size, self.font)
    }

    /// Breaks between words, and within one only if it is wider than `room` by itself.
    pub fn wrap(self, text: &str, room: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let (line, after) = rest.split_at(self.line_end(rest, room));
            lines.push(line.trim_end());
            rest = after.trim_start();
        }
        lines
    }

    /// The least width that takes no more lines than `room` does, so that the last is not left with one word.
    pub fn balanced_width(self, text: &str, room: f32) -> f32 {
        let lines = self.wrap(text, room).len();
        let mut width = room;
        while lines > 1 && width > room / 2.0 && self.wrap(text, width - self.size).len() == lines {
            width -= self.size;
        }
        width
    }

    /// The byte offset at which the first line ends. A line holds at least one character.
    fn line_end(self, text: &str, room: f32) -> usize {
        let mut used = 0.0;
        let mut last_break = None;
        let mut previous = None;
        for (index, letter) in text.char_indices() {
            if previous.is_some_and(|previous| may_break(previous, letter)) {
                last_break = Some(index);
            }
            used += advance(letter, self.font) * self.size;
            if used > room && index > 0 && letter != ' ' {
                return last_break.unwrap_or(index);
            }
            previous = Some(letter);
        }
        text.len()
    }
}

/// About how wide a text is in the widest of the usual fonts. The scene's `text_width` gives the average, which would
/// let a long line run off the picture on some systems.
pub fn width(text: &str, size: f32, font: Font) -> f32 {
    let advances = text.chars().map(|letter| advance(letter, font));
    advances.sum::<f32>() * size
}

/// A character's width, as a share of the font size.
fn advance(letter: char, font: Font) -> f32 {
    match font {
        Font::Code if is_square(letter) => 1.0,
        Font::Code => CODE_ADVANCE,
        Font::Plain => plain_advance(letter),
        Font::Bold => plain_advance(letter) * BOLD_WIDENING,
    }
}

fn plain_advance(letter: char) -> f32 {
    match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '·' => 0.33,
        'f' | 'r' | 't' | '(' | ')' | '-' | '–' => 0.44,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'a'..='z' | '0'..='9' => 0.64,
        // Capitals, signs and other alphabets.
        ..='\u{1FFF}' => 0.79,
        // Emoji.
        '\u{1F000}'..='\u{1FFFF}' => 1.3,
        _ => 1.0,
    }
}

/// Chinese, Japanese and Korean.
fn is_square(letter: char) -> bool {
    matches!(letter, '\u{2E80}'..='\u{FAFF}' | '\u{FF00}'..='\u{FF60}' | '\u{20000}'..='\u{3FFFF}')
}

fn may_break(before: char, after: char) -> bool {
    let is_attached = || CLOSING_MARKS.contains(after) || OPENING_MARKS.contains(before);
    before == ' ' || ((is_square(before) || is_square(after)) && !is_attached())
}

#[cfg(test)]
mod tests {
    use super::{Colour, Font, TextStyle};

    /// Ten pixels to a Chinese character, and about six to any other.
    const STYLE: TextStyle = TextStyle::plain(10.0, Colour::TEXT).in_font(Font::Code);

    #[test]
    fn lines_break_between_words_and_never_before_a_closing_mark() {
        assert_eq!(STYLE.wrap("one two three", 43.0), ["one two", "three"]);
        assert_eq!(STYLE.wrap("abcdefg h", 31.0), ["abcde", "fg h"]);
        assert_eq!(STYLE.wrap("一二三，四", 30.0), ["一二", "三，四"]);
        assert_eq!(STYLE.wrap("ab", 0.0), ["a", "b"]);
        assert!(STYLE.wrap(" ", 30.0).is_empty());
    }
}
