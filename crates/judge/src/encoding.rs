//! Working out how bytes are encoded. The decoding itself is the caller's, or `decode_by_table`'s.
//!
//! Encodings go by their WHATWG labels, which `encoding_rs` and a browser's `TextDecoder` share.

const UTF_16_LE: &str = "utf-16le";
const UTF_16_BE: &str = "utf-16be";
const GBK: &str = "gbk";
const BIG5: &str = "big5";
/// The web's name for Latin-1.
const LATIN_1: &str = "windows-1252";

/// How much of a file is looked at for signs of UTF-16.
const SNIFFED_BYTES: usize = 256;

/// The text that `bytes` hold. `decode` is called only if they are not UTF-8.
pub fn to_text(bytes: Vec<u8>, decode: impl Fn(&'static str, &[u8]) -> String) -> String {
    if let Some(label) = utf16_label(&bytes) {
        // An odd byte at the end is a line break or a Ctrl-Z that an 8-bit tool has added.
        let even_length = bytes.len() - bytes.len() % 2;
        return decode(label, &bytes[..even_length]);
    }
    match String::from_utf8(bytes) {
        Ok(text) => text,
        Err(error) => legacy_text(error.as_bytes(), decode),
    }
}

/// The decoder that [`Document::decode`](crate::Document::decode) uses: the text of `bytes` in the
/// encoding with this WHATWG label, with U+FFFD for bad bytes.
///
/// ```
/// // Long enough to be decoded in several pieces. Its last character is cut short.
/// let bytes = [b"1".to_vec(), b"\xC5\xCC".repeat(100_000), b"\xC5".to_vec()].concat();
/// let text = format!("1{}\u{FFFD}", "盘".repeat(100_000));
/// assert_eq!(anystep_judge::decode_by_table("gbk", &bytes), text);
/// ```
#[cfg(feature = "encodings")]
pub fn decode_by_table(label: &'static str, mut bytes: &[u8]) -> String {
    const PIECE_BYTES: usize = 64 << 10;

    let encoding = encoding_rs::Encoding::for_label(label.as_bytes());
    debug_assert!(encoding.is_some(), "{label} is not a WHATWG label");
    let Some(encoding) = encoding else {
        return char::REPLACEMENT_CHARACTER.to_string();
    };
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::with_capacity(bytes.len());
    // Decoding all at once takes room for the worst case, which is three times the bytes.
    let mut piece = String::with_capacity(PIECE_BYTES);
    loop {
        let (result, read, _) = decoder.decode_to_string(bytes, &mut piece, true);
        text.push_str(&piece);
        if result == encoding_rs::CoderResult::InputEmpty {
            return text;
        }
        piece.clear();
        bytes = &bytes[read..];
    }
}

/// UTF-16 shows by its byte order mark, or else by the zero halves of its ASCII characters.
fn utf16_label(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xFF, 0xFE, ..] => Some(UTF_16_LE),
        [0xFE, 0xFF, ..] => Some(UTF_16_BE),
        [1..=0xFF, 0, ..] if has_zero_halves(bytes, u16::from_le_bytes) => Some(UTF_16_LE),
        [0, 1..=0xFF, ..] if has_zero_halves(bytes, u16::from_be_bytes) => Some(UTF_16_BE),
        _ => None,
    }
}

/// One zero proves nothing: a C program that prints an unset `char` writes it among 8-bit text.
fn has_zero_halves(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> bool {
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let units = || start.as_chunks().0.iter().map(|&pair| unit_of(pair));
    let count = start.len().div_ceil(2);
    let narrow = units().filter(|unit| (1..=0xFF).contains(unit)).count();
    // Chinese has few ASCII characters, but its line breaks are among them.
    let has_line_break = units().any(|unit| unit == u16::from(b'\n'));
    2 * narrow > count || (has_line_break && 4 * narrow > count)
}

/// Judge data is often pasted together from several sources, so the encoding may change on the way.
/// Each stretch is decoded by itself, and an ordinary file is one stretch.
fn legacy_text(mut bytes: &[u8], decode: impl Fn(&'static str, &[u8]) -> String) -> String {
    let mut text = String::new();
    while !bytes.is_empty() {
        let stretch = Stretch::at_start_of(bytes);
        let (inside, rest) = bytes.split_at(stretch.length);
        let decoded = decode(stretch.label, inside);
        if text.is_empty() {
            // This spares a copy of what is usually the whole file.
            text = decoded;
        } else {
            text.push_str(&decoded);
        }
        bytes = rest;
    }
    text
}

/// A run of bytes in one legacy encoding.
struct Stretch {
    label: &'static str,
    length: usize,
}

impl Stretch {
    /// The first character that gives an encoding away names the stretch, and the first that gives
    /// another away ends it.
    fn at_start_of(bytes: &[u8]) -> Stretch {
        let mut label = None;
        let mut length = 0;
        while length < bytes.len() {
            let rest = &bytes[length..];
            if let Some(found) = telltale_label(rest) {
                if label.is_some_and(|label| label != found) {
                    break;
                }
                label = Some(found);
            }
            length += character_length(rest);
        }
        Stretch {
            // Most of these judges are in mainland China.
            label: label.unwrap_or(GBK),
            length,
        }
    }
}

/// The encoding in which `bytes` begin with a space, a digit or punctuation. The same bytes are
/// rare or meaningless in the other two.
fn telltale_label(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        // The no-break space.
        [0xA0, ..] => Some(LATIN_1),
        // The full-width space, and the full-width forms of ASCII.
        [0xA1, 0xA1, ..] | [0xA3, 0xA1..=0xFE, ..] => Some(GBK),
        // The full-width space and punctuation, and the full-width digits.
        [0xA1, 0x40..=0x7E, ..] | [0xA2, 0xAF..=0xB8, ..] => Some(BIG5),
        _ => None,
    }
}

/// Stepping by whole characters keeps the second half of a Chinese one from passing for a telltale.
fn character_length(bytes: &[u8]) -> usize {
    match bytes {
        [0xA0, ..] => 1,
        [0x81..=0xFE, 0x40..=0xFE, ..] => 2,
        _ => 1,
    }
}
