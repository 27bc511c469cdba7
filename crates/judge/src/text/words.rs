//! The words and lines of a text.

use std::ops::Range;

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
}

/// The lines, blank ones too, without the space at their ends.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
}

/// The words, with one space between each two.
pub fn single_spaced(text: &[u8]) -> Vec<u8> {
    let mut spaced = Vec::new();
    for word in words(text) {
        if !spaced.is_empty() {
            spaced.push(b' ');
        }
        spaced.extend_from_slice(word);
    }
    spaced
}

pub fn without_space(text: &[u8]) -> Vec<u8> {
    words(text).flatten().copied().collect()
}

/// The lines within `range`, without their breaks.
pub fn line_ranges(text: &str, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut start = range.start;
    text[range].split('\n').map(move |line| {
        let range = start..start + line.len();
        start = range.end + 1;
        range
    })
}

/// The line that holds this byte, without its break.
pub fn line_around(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    start..line_end(text, offset)
}

pub fn line_end(text: &str, offset: usize) -> usize {
    text[offset..]
        .find('\n')
        .map_or(text.len(), |at| offset + at)
}

/// The last boundary of a character at or before `offset`, which may be past the end.
pub fn char_boundary(text: &str, offset: usize) -> usize {
    let boundary = (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    boundary.unwrap_or(0)
}
