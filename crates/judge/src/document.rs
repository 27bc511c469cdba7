//! Text as people save it, brought to one form.

use crate::cursor::Cursor;
use crate::{Fault, InputError, MAX_BYTES, encoding};
use anystep_solver::narrow;
use std::fmt;

/// Ctrl-Z, with which DOS programs end a file.
const END_OF_FILE: char = '\x1A';

/// An input or an output, in which digits, spaces and line breaks are ASCII, with no space at its
/// end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document(Vec<u8>);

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
        Document::decode_with(bytes, |label, bytes| {
            let encoding = encoding_rs::Encoding::for_label(label.as_bytes());
            debug_assert!(encoding.is_some(), "{label} is not a WHATWG label");
            match encoding {
                Some(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
                None => char::REPLACEMENT_CHARACTER.to_string(),
            }
        })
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

    fn tidied(mut text: String) -> Document {
        if !text.is_ascii() {
            text = text.chars().filter_map(plain_form).collect();
        }
        let is_padding = |letter: char| letter == END_OF_FILE || letter.is_ascii_whitespace();
        text.truncate(text.trim_end_matches(is_padding).len());
        let mut bytes = text.into_bytes();
        if !bytes.contains(&b'\n') {
            // Old Macs end a line with CR alone.
            for byte in bytes.iter_mut().filter(|byte| **byte == b'\r') {
                *byte = b'\n';
            }
        }
        Document(bytes)
    }

    /// Whether it holds nothing but space.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn cursor(&self) -> Cursor<'_> {
        Cursor::new(&self.0)
    }
}

impl fmt::Display for Document {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.0))
    }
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
