//! Looking for space at the end of a line, which is no mistake here but is one on some judges.

use super::Remark;
use super::console::Output;
use crate::cursor::Cursor;

/// How much is searched at a time.
const CHUNK_BYTES: usize = 16 << 10;

pub struct TrailingSpace<'a> {
    cursor: Cursor<'a>,
    has_space_at_end: bool,
    /// Whether the line so far has a word, and space after it.
    line: LineEnd,
}

#[derive(Clone, Copy, PartialEq)]
enum LineEnd {
    Blank,
    Word,
    Space,
}

impl<'a> TrailingSpace<'a> {
    pub fn new(output: Output<'a>) -> TrailingSpace<'a> {
        TrailingSpace {
            cursor: output.start,
            has_space_at_end: output.has_space_at_end,
            line: LineEnd::Blank,
        }
    }

    pub fn progress(&self) -> f64 {
        self.cursor.progress()
    }

    /// Searches a little more, and returns whether the search is over. It remarks on the first such line.
    pub fn advance(&mut self, remarks: &mut Vec<Remark>) -> bool {
        let rest = self.cursor.rest();
        let chunk = &rest[..rest.len().min(CHUNK_BYTES)];
        let found = chunk.iter().position(|&byte| self.ends_spaced_line(byte));
        self.cursor.take(found.unwrap_or(chunk.len()));
        if found.is_some() || (self.cursor.is_at_end() && self.has_space_at_end) {
            let line = self.cursor.line_number();
            remarks.push(Remark::TrailingSpace { line });
        }
        found.is_some() || self.cursor.is_at_end()
    }

    fn ends_spaced_line(&mut self, byte: u8) -> bool {
        let before = self.line;
        self.line = match byte {
            b'\n' => LineEnd::Blank,
            b'\r' => before,
            b' ' | b'\t' if before == LineEnd::Blank => before,
            b' ' | b'\t' => LineEnd::Space,
            _ => LineEnd::Word,
        };
        byte == b'\n' && before == LineEnd::Space
    }
}
