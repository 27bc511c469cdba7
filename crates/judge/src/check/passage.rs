//! The lines of an output from a mistake on.

use super::mistake::Difference;
use crate::text::cursor::Cursor;
use crate::text::words::words;

/// The most lines that one answer has.
const MOST_LINES: usize = 3;

/// Up to [`MOST_LINES`] lines of an output, none of them blank.
pub struct Passage<'a> {
    start: Cursor<'a>,
    lines: Vec<OutputLine<'a>>,
}

struct OutputLine<'a> {
    text: &'a [u8],
    end: Cursor<'a>,
}

impl<'a> Passage<'a> {
    pub fn read(start: Cursor<'a>) -> Passage<'a> {
        let mut cursor = start;
        let mut lines = Vec::new();
        while lines.len() < MOST_LINES
            && let Some(text) = cursor.take_line()
        {
            lines.push(OutputLine { text, end: cursor });
        }
        Passage { start, lines }
    }

    /// Reads an output whose line breaks cannot be trusted. Each line is taken to have as many words
    /// as the right one.
    pub fn read_shaped_like(start: Cursor<'a>, right: &[&[u8]]) -> Passage<'a> {
        let mut cursor = start;
        let mut lines = Vec::new();
        for right_line in right {
            let Some(text) = take_words(&mut cursor, words(right_line).count()) else {
                break;
            };
            lines.push(OutputLine { text, end: cursor });
        }
        Passage { start, lines }
    }

    pub fn lines(&self) -> impl Iterator<Item = &'a [u8]> {
        self.lines.iter().map(|line| line.text)
    }

    /// Sets a line, counted from 0, against the right one. Past the last, the line is missing.
    pub fn difference_at(&self, index: usize, right: Option<&'a [u8]>) -> Difference<'a> {
        match self.lines.get(index) {
            Some(line) => Difference {
                line: line.end.line_number(),
                yours: Some(line.text),
                right,
            },
            None => Difference {
                line: self.next_line_number(),
                yours: None,
                right,
            },
        }
    }

    /// The number that one more line would have.
    fn next_line_number(&self) -> u32 {
        match self.lines.last() {
            Some(last) => last.end.line_number() + 1,
            None if self.start.is_at_start() => 1,
            None => self.start.line_number() + 1,
        }
    }
}

/// The next `count` words, with the space between them. `None` if there are fewer.
fn take_words<'a>(cursor: &mut Cursor<'a>, count: usize) -> Option<&'a [u8]> {
    cursor.skip_space();
    let start = *cursor;
    for _ in 0..count {
        cursor.take_short_word()?;
    }
    Some(start.up_to(*cursor))
}
