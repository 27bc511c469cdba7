//! Text as people save it, brought to one form.

use crate::cursor::Cursor;
use crate::{Fault, InputError, MAX_BYTES, encoding};
use anystep_solver::narrow;
use std::fmt;

/// Ctrl-Z, with which DOS programs end a file.
const END_OF_FILE: u8 = 0x1A;

/// Text is tidied, and searched for line breaks, this much at a time.
const CHUNK_BYTES: usize = 64 << 10;
/// An output has run away once it has a line of this length, or this much that is not ASCII. The
/// second keeps binary data from being decoded, which would treble it.
const RUNAWAY_BYTES: usize = 16 << 20;

/// How much of an output is at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// All of it.
    #[default]
    Whole,
    /// Its first part: more follows.
    Beginning,
}

/// An input or an output, in which digits, spaces and line breaks are ASCII, with no space at its
/// end.
#[derive(Clone, Debug, Default)]
pub struct Document {
    bytes: Vec<u8>,
    has_space_at_end: bool,
    extent: Extent,
}

/// Documents are equal if they read the same.
impl PartialEq for Document {
    fn eq(&self, other: &Document) -> bool {
        self.bytes == other.bytes && self.extent == other.extent
    }
}

impl Eq for Document {}

impl Document {
    /// Takes text that is already decoded, as from a text box. ASCII is kept in place, not copied.
    ///
    /// ```
    /// let document = anystep_judge::Document::from_text("３\u{A0}４\r\n".to_owned())?;
    /// assert_eq!(document.to_string(), "3 4");
    /// # Ok::<(), anystep_judge::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If it is larger than [`MAX_BYTES`].
    pub fn from_text(text: String) -> Result<Document, InputError> {
        check_size(text.len())?;
        Ok(Document::tidied(text))
    }

    /// Takes UTF-8 and UTF-16 with or without a byte order mark, and GBK, Big5 and Latin-1.
    ///
    /// # Errors
    /// If it is larger than [`MAX_BYTES`].
    #[cfg(feature = "encodings")]
    pub fn decode(bytes: Vec<u8>) -> Result<Document, InputError> {
        Document::decode_with(bytes, encoding::decode_by_table)
    }

    /// Works out the encoding, and leaves the decoding of all but UTF-8 to the caller.
    ///
    /// `decode` gets a WHATWG label (`utf-16le`, `utf-16be`, `gbk`, `big5` or `windows-1252`) and
    /// bytes, and returns their text with U+FFFD for bad bytes, as a browser's `TextDecoder` does.
    /// It is called once, unless the encoding changes within the file.
    ///
    /// # Errors
    /// If it is larger than [`MAX_BYTES`].
    pub fn decode_with(
        bytes: Vec<u8>,
        decode: impl Fn(&'static str, &[u8]) -> String,
    ) -> Result<Document, InputError> {
        check_size(bytes.len())?;
        Ok(Document::tidied(encoding::to_text(bytes, decode)))
    }

    /// Like [`Document::decode`], for an output. One that has run away, past [`MAX_BYTES`] or to
    /// 16 MiB of one line or of text that is not ASCII, is not refused: its beginning is kept, and a checker judges it by that.
    #[cfg(feature = "encodings")]
    pub fn decode_output(bytes: Vec<u8>, extent: Extent) -> Document {
        Document::decode_output_with(bytes, extent, encoding::decode_by_table)
    }

    /// The same with a decoder, as for [`Document::decode_with`].
    pub fn decode_output_with(
        mut bytes: Vec<u8>,
        mut extent: Extent,
        decode: impl Fn(&'static str, &[u8]) -> String,
    ) -> Document {
        let kept = length_before_runaway(&bytes).min(MAX_BYTES);
        if kept < bytes.len() {
            extent = Extent::Beginning;
        }
        if extent == Extent::Beginning {
            bytes.truncate(length_of_whole_lines(&bytes[..kept]));
            bytes.shrink_to_fit();
        }
        Document {
            extent,
            ..Document::tidied(encoding::to_text(bytes, decode))
        }
    }

    fn tidied(text: String) -> Document {
        let mut bytes = text.into_bytes();
        if !bytes.is_ascii() {
            make_plain(&mut bytes);
        }
        let is_padding = |byte: &u8| *byte == END_OF_FILE || byte.is_ascii_whitespace();
        let length = bytes
            .iter()
            .rposition(|byte| !is_padding(byte))
            .map_or(0, |last| last + 1);
        let has_space_at_end = length > 0 && matches!(bytes.get(length), Some(b' ' | b'\t'));
        bytes.truncate(length);
        if !bytes.contains(&b'\n') && bytes.contains(&b'\r') {
            // Old Macs end a line with CR alone.
            for byte in bytes.iter_mut().filter(|byte| **byte == b'\r') {
                *byte = b'\n';
            }
        }
        Document {
            bytes,
            has_space_at_end,
            extent: Extent::Whole,
        }
    }

    /// Whether it holds nothing but space.
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// Whether its last line ended with space, which it no longer holds.
    pub fn has_space_at_end(&self) -> bool {
        self.has_space_at_end
    }

    /// Whether it is a whole text, or the beginning of a runaway output.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    pub(crate) fn cursor(&self) -> Cursor<'_> {
        Cursor::new(&self.bytes)
    }
}

impl fmt::Display for Document {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.bytes))
    }
}

/// Up to where it passes [`RUNAWAY_BYTES`], or else the whole length.
fn length_before_runaway(bytes: &[u8]) -> usize {
    let mut length = 0;
    let mut unbroken = 0;
    let mut foreign = 0;
    for chunk in bytes.chunks(CHUNK_BYTES) {
        let has_break = chunk.contains(&b'\n') || chunk.contains(&b'\r');
        unbroken = if has_break { 0 } else { unbroken + chunk.len() };
        length += chunk.len();
        if !chunk.is_ascii() {
            foreign += chunk.len();
        }
        if unbroken.max(foreign) >= RUNAWAY_BYTES {
            break;
        }
    }
    length
}

/// Where to cut so that no line, or failing that no word or character, is left half.
fn length_of_whole_lines(bytes: &[u8]) -> usize {
    let start = bytes.len().saturating_sub(CHUNK_BYTES);
    let last = |test: fn(&u8) -> bool| bytes[start..].iter().rposition(test);
    last(|&byte| byte == b'\n')
        .or_else(|| last(u8::is_ascii_whitespace))
        .or_else(|| last(|&byte| !is_continuation(byte)))
        .map_or(bytes.len(), |place| start + place)
}

/// Whether a byte of UTF-8 is inside a character.
fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// Puts each character of UTF-8 in its plain form. That is never longer, so it is done in place.
fn make_plain(bytes: &mut Vec<u8>) {
    let mut read = 0;
    let mut written = 0;
    while read < bytes.len() {
        let mut end = bytes.len().min(read + CHUNK_BYTES);
        while bytes.get(end).copied().is_some_and(is_continuation) {
            end += 1;
        }
        let chunk = String::from_utf8_lossy(&bytes[read..end]);
        let plain: String = chunk.chars().filter_map(plain_form).collect();
        bytes[written..written + plain.len()].copy_from_slice(plain.as_bytes());
        written += plain.len();
        read = end;
    }
    bytes.truncate(written);
}

fn check_size(bytes: usize) -> Result<(), InputError> {
    if bytes > MAX_BYTES {
        return Err(InputError::without_line(Fault::TooLarge));
    }
    Ok(())
}

/// The character that `letter` is read as. `None` for an invisible one.
fn plain_form(letter: char) -> Option<char> {
    match letter {
        '\n' | '\r' | '\t' => Some(letter),
        // Unicode's own line breaks.
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '０'..='９' => narrow(letter),
        // A program that prints `：` for `:` is wrong, and should hear of it.
        '！'..='～' => Some(letter),
        _ => narrow(letter),
    }
}
