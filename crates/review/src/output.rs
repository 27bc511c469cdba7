//! What a program printed, as plain text.

use crate::{MAX_BYTES, encoding};
use anystep_judge::Document;
use anystep_solver::narrow;
use std::ops::Range;
use std::rc::Rc;

const ESCAPE: char = '\x1B';
const BELL: char = '\x07';

/// Line breaks are counted ahead for blocks of this size, so that no table has an entry for each line.
const BLOCK_BYTES: usize = 4096;

/// The longest quotation, in characters.
const QUOTE_LETTERS: usize = 100;

/// An output without colours or other control codes, in which letters, digits and spaces are narrow and lines end
/// in `\n`. Its lines have the numbers that they had, and every byte range of a review points into it.
///
/// A clone shares the text.
#[derive(Clone, Debug)]
pub struct Output(Rc<Content>);

#[derive(Debug)]
struct Content {
    text: String,
    /// How many line breaks come before each block.
    breaks_before: Vec<u32>,
    is_cut: bool,
}

impl PartialEq for Output {
    fn eq(&self, other: &Output) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0.text == other.0.text
    }
}

impl Output {
    /// Takes text that is already decoded, as from a text box.
    pub fn from_text(text: String) -> Output {
        Output::new(text, false)
    }

    /// Takes UTF-8, UTF-16, GBK, Big5 or Latin-1. `decode` is as for [`Document::decode_with`].
    pub fn decode_with(
        mut bytes: Vec<u8>,
        decode: impl Fn(&'static str, &[u8]) -> String,
    ) -> Output {
        let is_cut = bytes.len() > MAX_BYTES;
        bytes.truncate(MAX_BYTES);
        let text = match String::from_utf8(bytes) {
            // UTF-16 can be valid UTF-8 too, and then is full of zeros.
            Ok(text) if !text.bytes().take(2).any(|byte| byte == 0) => text,
            Ok(text) => legacy_text(text.into_bytes(), decode),
            Err(error) if encoding::is_nearly_utf8(error.as_bytes()) => {
                String::from_utf8_lossy(error.as_bytes()).into_owned()
            }
            Err(error) => legacy_text(error.into_bytes(), decode),
        };
        Output::new(text, is_cut)
    }

    /// The same, with decoders of its own.
    #[cfg(feature = "encodings")]
    pub fn decode(bytes: Vec<u8>) -> Output {
        Output::decode_with(bytes, anystep_judge::decode_by_table)
    }

    fn new(text: String, was_cut: bool) -> Output {
        let mut text = plain_text(text);
        let is_cut = was_cut || text.len() > MAX_BYTES;
        if is_cut {
            let fitting = (0..=MAX_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end));
            text.truncate(fitting.unwrap_or_default());
            // Half a line would pass for a fault of the program.
            if let Some(end) = text.rfind('\n') {
                text.truncate(end);
            }
        }
        text.truncate(text.trim_end().len());

        let mut breaks_before = vec![0];
        let mut breaks = 0;
        for block in text.as_bytes().chunks(BLOCK_BYTES) {
            breaks += count_breaks(block);
            breaks_before.push(breaks);
        }
        Output(Rc::new(Content {
            text,
            breaks_before,
            is_cut,
        }))
    }

    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    /// Whether it went on beyond [`MAX_BYTES`].
    pub fn is_cut(&self) -> bool {
        self.0.is_cut
    }

    pub fn line_count(&self) -> u32 {
        self.line_at(self.0.text.len())
    }

    /// The number, from 1, of the line that holds this byte.
    pub fn line_at(&self, offset: usize) -> u32 {
        let offset = offset.min(self.0.text.len());
        let block = offset / BLOCK_BYTES;
        let within = &self.0.text.as_bytes()[block * BLOCK_BYTES..offset];
        self.0.breaks_before[block] + count_breaks(within) + 1
    }

    /// The bytes of a line, without its break. `None` if there is no such line.
    pub fn line_range(&self, line: u32) -> Option<Range<usize>> {
        let wanted_breaks = line.checked_sub(1)?;
        let bytes = self.0.text.as_bytes();
        let mut start = 0;
        if wanted_breaks > 0 {
            let earlier = |&breaks: &u32| breaks < wanted_breaks;
            let block = self.0.breaks_before.partition_point(earlier) - 1;
            let to_pass = wanted_breaks - self.0.breaks_before[block];
            let mut breaks = (block * BLOCK_BYTES..bytes.len()).filter(|&at| bytes[at] == b'\n');
            start = breaks.nth(to_pass as usize - 1)? + 1;
        }
        let rest = &self.0.text[start..];
        Some(start..start + rest.find('\n').unwrap_or(rest.len()))
    }

    /// The beginning of these bytes, short enough for a message.
    pub fn quote(&self, range: Range<usize>) -> String {
        let mut letters = self.0.text.get(range).unwrap_or_default().trim().chars();
        let mut quoted: String = letters.by_ref().take(QUOTE_LETTERS).collect();
        if letters.next().is_some() {
            quoted.push('…');
        }
        quoted.replace(['\n', '\t'], " ")
    }
}

/// Someone's text, such as a file's name, with nothing left that a terminal would obey.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter.is_control() || is_invisible(letter) {
        true => char::REPLACEMENT_CHARACTER,
        false => letter,
    };
    text.chars().map(shown).collect()
}

fn is_invisible(letter: char) -> bool {
    // The range holds the isolates of writing direction.
    narrow(letter).is_none() || matches!(letter, '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// `bytes` are within the limit that documents share with outputs.
fn legacy_text(bytes: Vec<u8>, decode: impl Fn(&'static str, &[u8]) -> String) -> String {
    let document = Document::decode_with(bytes, |label, bytes| {
        decode(encoding::likelier_label(label, bytes), bytes)
    });
    debug_assert!(
        document.is_ok(),
        "only a document that is too large is refused"
    );
    document.map_or_else(
        |_| char::REPLACEMENT_CHARACTER.to_string(),
        |document| document.to_string(),
    )
}

fn count_breaks(bytes: &[u8]) -> u32 {
    bytes.iter().map(|&byte| u32::from(byte == b'\n')).sum()
}

fn plain_text(text: String) -> String {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    // Without an early exit inside a block, the compiler tests many bytes at once.
    let is_plain_block = |block: &[u8]| block.iter().fold(true, |all, &byte| all & is_plain(byte));
    if text.as_bytes().chunks(BLOCK_BYTES).all(is_plain_block) {
        return text;
    }
    // Old Macs end a line with CR alone.
    let is_return_a_break = !text.contains('\n');
    let mut plain = String::with_capacity(text.len());
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            ' '..='~' | '\n' | '\t' | '\u{4E00}'..='\u{9FFF}' => plain.push(letter),
            ESCAPE => skip_escape_code(&mut letters),
            '\r' if is_return_a_break => plain.push('\n'),
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            _ if letter.is_control() || is_invisible(letter) => {}
            // These choose between a symbol's plain and coloured forms.
            '\u{FE0E}' | '\u{FE0F}' => {}
            _ if letter.is_alphanumeric() || letter.is_whitespace() => plain.extend(narrow(letter)),
            _ => plain.push(letter),
        }
    }
    plain
}

/// Passes what follows an escape, but never a line break.
fn skip_escape_code(letters: &mut std::str::Chars) {
    let mut next_on_line = || match letters.as_str().starts_with('\n') {
        true => None,
        false => letters.next(),
    };
    let is_last: fn(char) -> bool = match next_on_line() {
        // A colour or a motion of the cursor.
        Some('[') => |letter| matches!(letter, '@'..='~'),
        // A window's title.
        Some(']') => |letter| matches!(letter, BELL | '\\'),
        // A character set.
        Some('(' | ')') => |_| true,
        _ => return,
    };
    while next_on_line().is_some_and(|letter| !is_last(letter)) {}
}
