//! Text as people save it, brought to one form.

use super::cursor::Cursor;
use super::escapes::without_escapes;
use super::visible::printable;
use crate::{Fault, InputError, Limit, MAX_BYTES};
use anystep_solver::narrow;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// Ctrl-Z, with which DOS programs end a file.
const END_OF_FILE: char = '\x1A';
/// Line breaks are counted for blocks of this size, so that no table has an entry for each line.
const BLOCK_BYTES: usize = 4096;
/// The longest quotation, in characters.
const QUOTE_LENGTH: usize = 100;

/// An input or an output, in which digits, spaces and line breaks are ASCII. A clone shares the text.
#[derive(Clone, Debug, Default)]
pub struct Document(Arc<Content>);

#[derive(Debug, Default)]
struct Content {
    text: String,
    passed_limit: Option<Limit>,
    /// How many line breaks come before each block.
    breaks_before: OnceLock<Vec<u32>>,
}

impl PartialEq for Document {
    fn eq(&self, other: &Document) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.as_str() == other.as_str() && self.passed_limit() == other.passed_limit())
    }
}

impl Eq for Document {}

impl Document {
    /// Takes text that is already decoded, as from a text box.
    ///
    /// ```
    /// let document = anystep_judge::Document::from_text("３\u{A0}４".to_owned())?;
    /// assert_eq!(document.as_str(), "3 4");
    /// # Ok::<(), anystep_judge::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If it is larger than [`MAX_BYTES`].
    pub fn from_text(text: String) -> Result<Document, InputError> {
        if text.len() > MAX_BYTES {
            return Err(InputError::without_line(Fault::TooLarge(Limit::Bytes)));
        }
        Ok(Document::new(tidied(text), None))
    }

    /// Takes UTF-8, UTF-16 with a byte order mark, and the legacy encodings that browsers know.
    ///
    /// # Errors
    /// If it passes a [`Limit`].
    #[cfg(feature = "encodings")]
    pub fn decode(bytes: Vec<u8>) -> Result<Document, InputError> {
        let document = Document::decode_beginning(bytes);
        document.check_size()?;
        Ok(document)
    }

    /// Decodes as much as the limits allow, in whole lines. An output that never stops is judged by that beginning.
    #[cfg(feature = "encodings")]
    pub fn decode_beginning(mut bytes: Vec<u8>) -> Document {
        let mut passed_limit = truncate(&mut bytes, MAX_BYTES).then_some(Limit::Bytes);
        let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
            let mut bytes = error.into_bytes();
            if truncate(&mut bytes, crate::MAX_LEGACY_BYTES) {
                passed_limit = Some(Limit::LegacyBytes);
            }
            decode_legacy(&bytes)
        });
        if passed_limit.is_some() {
            // Half a line would pass for a fault of the program.
            text.truncate(text.rfind('\n').unwrap_or(text.len()));
        }
        Document::new(tidied(text), passed_limit)
    }

    fn new(text: String, passed_limit: Option<Limit>) -> Document {
        Document(Arc::new(Content {
            text,
            passed_limit,
            breaks_before: OnceLock::new(),
        }))
    }

    /// The text as a console shows it, without colours or carriage returns, and with narrow letters. Lines keep their
    /// numbers.
    pub(crate) fn as_shown(&self) -> Document {
        match without_escapes(self.as_str()) {
            Some(text) => Document::new(text, self.passed_limit()),
            None => self.clone(),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    /// Whether it holds nothing but space.
    pub fn is_empty(&self) -> bool {
        self.as_str().trim_ascii_end().is_empty()
    }

    /// The limit at which it was cut, if it is only the beginning of a text.
    pub fn passed_limit(&self) -> Option<Limit> {
        self.0.passed_limit
    }

    pub(crate) fn check_size(&self) -> Result<(), InputError> {
        match self.passed_limit() {
            Some(limit) => Err(InputError::without_line(Fault::TooLarge(limit))),
            None => Ok(()),
        }
    }

    /// How many lines it has, without any blank ones at its end.
    pub fn line_count(&self) -> u32 {
        self.line_at(self.as_str().trim_ascii_end().len())
    }

    /// The number, from 1, of the line that holds this byte.
    pub fn line_at(&self, offset: usize) -> u32 {
        let bytes = self.as_str().as_bytes();
        let breaks_before = self.0.breaks_before.get_or_init(|| {
            let mut totals = vec![0];
            for block in bytes.chunks(BLOCK_BYTES) {
                totals.push(totals[totals.len() - 1] + count_breaks(block));
            }
            totals
        });
        let offset = offset.min(bytes.len());
        let block = offset / BLOCK_BYTES;
        breaks_before[block] + count_breaks(&bytes[block * BLOCK_BYTES..offset]) + 1
    }

    /// The beginning of these bytes, on one line and short enough for a message.
    pub fn quote(&self, range: Range<usize>) -> String {
        let mut letters = self.as_str().get(range).unwrap_or_default().trim().chars();
        let mut quoted: String = letters.by_ref().take(QUOTE_LENGTH).collect();
        if letters.next().is_some() {
            quoted.push('…');
        }
        printable(&quoted.replace(['\n', '\t'], " "))
    }

    pub(crate) fn cursor(&self) -> Cursor<'_> {
        Cursor::new(self.as_str().as_bytes().trim_ascii_end())
    }
}

impl fmt::Display for Document {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

/// Cuts bytes that are over a limit, and returns whether they were. It cuts at an ASCII byte, so that UTF-8 stays valid.
#[cfg(feature = "encodings")]
fn truncate(bytes: &mut Vec<u8>, limit: usize) -> bool {
    let is_over = bytes.len() > limit;
    if is_over {
        let last_ascii = bytes[..=limit].iter().rposition(u8::is_ascii);
        bytes.truncate(last_ascii.unwrap_or(BLOCK_BYTES));
        bytes.shrink_to_fit();
    }
    is_over
}

#[cfg(feature = "encodings")]
fn decode_legacy(bytes: &[u8]) -> String {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    // The detector is slow, and this much text is plenty for it.
    const DETECTED_BYTES: usize = 64 << 10;
    let end = encoding_rs::Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
    detector
        .guess(None, Utf8Detection::Deny)
        .decode(bytes)
        .0
        .into_owned()
}

fn count_breaks(bytes: &[u8]) -> u32 {
    bytes.iter().map(|&byte| u32::from(byte == b'\n')).sum()
}

fn tidied(mut text: String) -> String {
    if !text.is_ascii()
        && text
            .chars()
            .any(|letter| plain_form(letter) != Some(letter))
    {
        text = text.chars().filter_map(plain_form).collect();
    }
    if let Some(content) = text.trim_ascii_end().strip_suffix(END_OF_FILE) {
        text.truncate(content.len());
    }
    // Old Macs end a line with CR alone.
    if !text.trim_ascii_end().contains('\n') && text.trim_ascii_end().contains('\r') {
        text = text.replace('\r', "\n");
    }
    text
}

/// The character that `letter` is read as. `None` for an invisible one.
fn plain_form(letter: char) -> Option<char> {
    match letter {
        '\0'..='\x7F' => Some(letter),
        // Unicode's own line breaks.
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '０'..='９' => narrow(letter),
        _ if letter.is_whitespace() => Some(' '),
        // A program that prints `：` for `:` is wrong, and should hear of it.
        _ => narrow(letter).and(Some(letter)),
    }
}
