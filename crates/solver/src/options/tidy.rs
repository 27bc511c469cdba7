//! Text as it comes from any keyboard or clipboard, made plain.

/// The most characters that an option may have.
pub const MAX_TEXT: usize = 20_000;
/// What sticks to a link that ends a sentence or a clause.
pub(super) const SENTENCE_MARKS: [char; 9] = ['.', ',', ';', ':', '!', '?', ')', ']', '、'];
/// How far the full-width forms lie above the ASCII characters.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

pub(super) fn is_too_long(typed: &str) -> bool {
    typed.chars().nth(MAX_TEXT).is_some()
}

/// The ASCII form of a full-width or typographic character. `None` for an invisible one.
pub fn narrow(letter: char) -> Option<char> {
    match letter {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(letter as u32 - FULL_WIDTH_OFFSET),
        '−' | '–' | '‐' | '‑' => Some('-'),
        '。' => Some('.'),
        '’' => Some('\''),
        // The byte order mark, spaces and joiners of no width, and marks of writing direction.
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => None,
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    }
}

/// Narrow, in lower case, and without surrounding space.
pub(crate) fn tidy(typed: &str) -> String {
    let narrowed: String = typed
        .chars()
        .filter_map(narrow)
        .map(|letter| letter.to_ascii_lowercase())
        .collect();
    narrowed.trim().to_owned()
}
