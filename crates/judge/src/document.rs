//! Text as people save it, brought to one form.

use crate::{Fault, InputError};
use anystep_solver::narrow;

/// The largest input or output that is read.
pub const MAX_BYTES: usize = 256 << 20;

/// UTF-8 in which digits and spaces are ASCII.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document(Vec<u8>);

impl Document {
    /// Takes UTF-8 and UTF-16 with or without a byte order mark, and what judge data needs of GBK, Big5 and Latin-1.
    ///
    /// # Errors
    /// If it is larger than [`MAX_BYTES`].
    pub fn decode(mut bytes: Vec<u8>) -> Result<Document, InputError> {
        if bytes.len() > MAX_BYTES {
            return Err(InputError {
                line: None,
                fault: Fault::TooLarge,
            });
        }
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let units = bytes.as_chunks::<2>().0.iter().copied().map(unit);
            narrowed(
                char::decode_utf16(units)
                    .map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)),
            )
        };
        bytes = match bytes[..] {
            [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => utf16(u16::from_be_bytes),
            _ if bytes.is_ascii() => bytes,
            _ => str::from_utf8(&bytes)
                .map_or_else(|_| narrowed(legacy(&bytes)), |text| narrowed(text.chars())),
        };
        // DOS programs end a file with Ctrl-Z, and old Macs end a line with CR alone.
        while bytes
            .pop_if(|byte| *byte == 0x1A || byte.is_ascii_whitespace())
            .is_some()
        {}
        if !bytes.contains(&b'\n') {
            bytes
                .iter_mut()
                .filter(|byte| **byte == b'\r')
                .for_each(|byte| *byte = b'\n');
        }
        Ok(Document(bytes))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn cursor(&self) -> Cursor<'_> {
        Cursor {
            bytes: &self.0,
            at: 0,
        }
    }
}

impl std::fmt::Display for Document {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.0))
    }
}

fn narrowed(letters: impl Iterator<Item = char>) -> Vec<u8> {
    let keep_breaks = |letter| match letter {
        '\n' | '\r' | '\t' => Some(letter),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // A program that prints `：` for `:` is wrong, and should hear of it.
        '０'..='９' => narrow(letter),
        '！'..='～' => Some(letter),
        _ => narrow(letter),
    };
    letters
        .filter_map(keep_breaks)
        .collect::<String>()
        .into_bytes()
}

fn legacy(mut bytes: &[u8]) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let (letter, length) = match *bytes {
            [] => return None,
            [0xA1, 0xA1 | 0x40, ..] => (' ', 2),
            [0xA3, wide @ 0xA1..=0xFE, ..] => (char::from_u32(u32::from(wide) + 0xFE60)?, 2),
            [0xA2, digit @ 0xAF..=0xB8, ..] => (char::from(digit - 0xAF + b'0'), 2),
            [byte @ (..0x80 | 0xA0), ..] => (char::from(byte), 1),
            _ => (char::REPLACEMENT_CHARACTER, 1),
        };
        bytes = &bytes[length..];
        Some(letter)
    })
}

/// A place in a document. Lines are counted only when a message needs one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'a> {
    bytes: &'a [u8],
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    /// What lies between this place and a later one.
    pub fn up_to(&self, later: Cursor) -> &'a [u8] {
        &self.bytes[self.at..later.at]
    }

    pub fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = self.rest();
        let length = rest
            .iter()
            .position(|&byte| !test(byte))
            .unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    /// At the next word, or at the end.
    pub fn skipping_space(mut self) -> Cursor<'a> {
        self.take_while(|byte| byte.is_ascii_whitespace());
        self
    }

    pub fn word(&mut self) -> Option<&'a [u8]> {
        *self = self.skipping_space();
        Some(self.take_while(|byte| !byte.is_ascii_whitespace())).filter(|word| !word.is_empty())
    }

    /// The rest of the next line that is not blank.
    pub fn text_line(&mut self) -> Option<&'a [u8]> {
        *self = self.skipping_space();
        Some(self.take_while(|byte| byte != b'\n').trim_ascii_end()).filter(|line| !line.is_empty())
    }

    pub fn is_at_line_end(mut self) -> bool {
        self.take_while(|byte| byte != b'\n' && byte.is_ascii_whitespace());
        self.rest().first().is_none_or(|&byte| byte == b'\n')
    }

    pub fn line(&self) -> u32 {
        self.bytes[..self.at]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count() as u32
            + 1
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.at as f64 / self.bytes.len().max(1) as f64
    }
}
