//! Removing what a console obeys and does not show.

use super::visible::is_invisible;
use anystep_solver::narrow;
use std::str::Chars;

const ESCAPE: char = '\x1B';
const BELL: char = '\x07';

/// The text without escape codes, bells, form feeds and carriage returns, and with narrow letters. `None` if it has none
/// of those. Other control characters stay, as they are a sign of unset variables.
pub fn without_escapes(text: &str) -> Option<String> {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    // Without an early exit inside a block, the compiler tests many bytes at once.
    let is_plain_block = |block: &[u8]| block.iter().fold(true, |all, &byte| all & is_plain(byte));
    if text.as_bytes().chunks(4096).all(is_plain_block) {
        return None;
    }
    let mut shown = String::with_capacity(text.len());
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            ESCAPE => skip_escape_code(&mut letters),
            // The last two choose between a symbol's plain and coloured forms.
            '\r' | BELL | '\x0C' | '\u{FE0E}' | '\u{FE0F}' => {}
            '\0'..='~' => shown.push(letter),
            'Ａ'..='Ｚ' | 'ａ'..='ｚ' => shown.extend(narrow(letter)),
            _ if is_invisible(letter) => {}
            _ => shown.push(letter),
        }
    }
    Some(shown)
}

/// Passes what follows an escape, but never a line break.
fn skip_escape_code(letters: &mut Chars) {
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
