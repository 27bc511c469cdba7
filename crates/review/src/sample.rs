//! The stretch of an output from which its layout is inferred.

use crate::Output;
use std::ops::Range;

const MOST_BYTES: usize = 24 << 10;
const MOST_LINES: usize = 400;
/// A list on one line needs no more than this to show its form.
const MOST_BYTES_OF_LINE: usize = 4 << 10;

const BYTES_PER_UNDECODED: usize = 50;

#[derive(Clone, Debug)]
pub struct Sample {
    pub output: Output,
    pub range: Range<usize>,
}

impl Sample {
    pub fn starting_at(output: &Output, start: usize) -> Sample {
        let text = output.as_str();
        let mut end = start;
        for _ in 0..MOST_LINES {
            let most = boundary(text, end + MOST_BYTES_OF_LINE);
            let Some(length) = text[end..most].find('\n') else {
                end = most;
                break;
            };
            end += length + 1;
            if end - start >= MOST_BYTES {
                break;
            }
        }
        Sample {
            output: output.clone(),
            range: start..end,
        }
    }

    /// It overlaps this one, so that a list which begins at the edge is seen from its beginning.
    pub fn next(&self) -> Sample {
        let overlap = boundary(self.text(), self.range.end - self.range.len() / 8);
        let line_break = self.text()[overlap..self.range.end].find('\n');
        Sample::starting_at(
            &self.output,
            line_break.map_or(self.range.end, |at| overlap + at + 1),
        )
    }

    /// The whole output's text, into which all offsets point.
    pub fn text(&self) -> &str {
        self.output.as_str()
    }

    /// Whether the output goes on after it.
    pub fn is_open(&self) -> bool {
        self.range.end < self.text().len()
    }

    /// Whether so much of it could not be decoded that the file is no text at all.
    pub fn is_binary(&self) -> bool {
        let undecoded = self.text()[self.range.clone()]
            .matches(char::REPLACEMENT_CHARACTER)
            .count();
        undecoded * BYTES_PER_UNDECODED > self.range.len()
    }

    pub fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        lines(self.text(), self.range.clone())
    }

    pub fn lines_with_text(&self) -> impl Iterator<Item = &str> {
        let lines = self.text()[self.range.clone()].lines();
        lines.map(str::trim).filter(|line| !line.is_empty())
    }
}

/// The first boundary of a character from `offset` on, or the text's end.
pub fn boundary(text: &str, offset: usize) -> usize {
    (offset..text.len())
        .find(|&at| text.is_char_boundary(at))
        .unwrap_or(text.len())
}

/// The lines within `range`, without their breaks.
pub fn lines(text: &str, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut start = range.start;
    text[range].split_terminator('\n').map(move |line| {
        let range = start..start + line.len();
        start = range.end + 1;
        range
    })
}

/// The line that holds this byte, without its break.
pub fn line_around(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    let end = text[offset..]
        .find('\n')
        .map_or(text.len(), |at| offset + at);
    start..end
}

/// The distinct items with their counts, the commonest first, and equals in the order in which they first came.
pub fn by_frequency<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counted: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counted.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counted.push((item, 1)),
        }
    }
    counted.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counted
}
