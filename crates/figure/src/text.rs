//! Text without a browser to measure it or to break its lines.

use anystep_scene::{Anchor, Colour, Font, Point, Shape, is_full_width};

/// The distance from one line to the next, as a share of the font size.
const LEADING: f32 = 1.4;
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
        self.font.width(text, self.size)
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
            used += self.font.advance(letter) * self.size;
            if used > room && index > 0 && letter != ' ' {
                return last_break.unwrap_or(index);
            }
            previous = Some(letter);
        }
        text.len()
    }
}

fn may_break(before: char, after: char) -> bool {
    let is_attached = || CLOSING_MARKS.contains(after) || OPENING_MARKS.contains(before);
    before == ' ' || ((is_full_width(before) || is_full_width(after)) && !is_attached())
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
