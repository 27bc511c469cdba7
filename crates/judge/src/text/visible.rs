//! Quoting text that may hold anything.

use anystep_solver::narrow;

/// Unicode has a picture of each ASCII control character, in their order from here.
const FIRST_PICTURE: u32 = '␀' as u32;
const PICTURED: u32 = ' ' as u32;

/// A control character would be invisible on the page, and might be obeyed by a terminal.
pub fn visible(text: &[u8]) -> String {
    let shown = |letter: char| match letter {
        '\t' => letter,
        _ if !letter.is_control() => letter,
        _ => picture_of(letter).unwrap_or(char::REPLACEMENT_CHARACTER),
    };
    String::from_utf8_lossy(text).chars().map(shown).collect()
}

pub fn picture_of(control: char) -> Option<char> {
    char::from_u32(FIRST_PICTURE + u32::from(control)).filter(|_| u32::from(control) < PICTURED)
}

/// The code of the first control character that [`visible`] has put into a quote.
pub fn first_control(quote: &str) -> Option<u8> {
    let mut codes = quote
        .chars()
        .filter_map(|letter| u32::from(letter).checked_sub(FIRST_PICTURE));
    codes.find(|&code| code < PICTURED).map(|code| code as u8)
}

/// Someone's text, such as a file's name, with nothing left that a terminal would obey.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter.is_control() || is_invisible(letter) {
        true => picture_of(letter).unwrap_or(char::REPLACEMENT_CHARACTER),
        false => letter,
    };
    text.chars().map(shown).collect()
}

pub fn is_invisible(letter: char) -> bool {
    // The range holds the isolates of writing direction.
    narrow(letter).is_none() || matches!(letter, '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}
