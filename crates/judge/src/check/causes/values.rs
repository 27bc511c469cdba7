//! Picking the values out of an output, whatever words and marks stand between them.

use super::style::Style;
use crate::text::cursor::Cursor;
use crate::text::words::words;

/// The next value is looked for only this far ahead. The longest count, 3^10,000, has 4,772 digits.
const REACH: usize = 6000;

#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub cursor: Cursor<'a>,
    style: Style,
    /// Whether a whole number has been written as `4.0`.
    pub has_seen_float: bool,
}

impl<'a> Values<'a> {
    pub fn new(cursor: Cursor<'a>, style: Style) -> Values<'a> {
        Values {
            cursor,
            style,
            has_seen_float: false,
        }
    }

    /// Reads as many values as `expected` has words, and says whether they are those.
    pub fn read_matches(&mut self, expected: &[u8]) -> bool {
        words(expected).all(|word| {
            self.take()
                .is_some_and(|value| value.eq_ignore_ascii_case(word))
        })
    }

    /// Whether the output ends with no further value.
    pub fn is_spent(mut self) -> bool {
        self.take().is_none() && self.cursor.is_at_end()
    }

    pub fn take(&mut self) -> Option<&'a [u8]> {
        let rest = self.cursor.rest();
        let near = &rest[..rest.len().min(REACH)];
        let mut start = 0;
        while let Some(&byte) = near.get(start) {
            let text = &near[start..];
            // The `-` of `1-3` and `1->3` is no sign.
            let is_signed = matches!(text, [b'-', b'0'..=b'9', ..])
                && (start == 0 && self.cursor.is_at_start()
                    || start > 0 && near[start - 1].is_ascii_whitespace());
            if byte.is_ascii_digit() || is_signed {
                self.cursor.take(start);
                return Some(self.take_number(text));
            }
            let letters = run_length(text, u8::is_ascii_alphabetic);
            if letters > 0 && self.style.is_value(&text[..letters]) {
                self.cursor.take(start);
                return Some(self.cursor.take(letters));
            }
            start += letters.max(1);
        }
        self.cursor.take(near.len());
        None
    }

    /// `text` is what follows the cursor, and begins with a digit or a sign.
    fn take_number(&mut self, text: &'a [u8]) -> &'a [u8] {
        let whole = 1 + run_length(&text[1..], u8::is_ascii_digit);
        let decimals = text[whole..]
            .strip_prefix(b".")
            .map_or(0, |after| run_length(after, u8::is_ascii_digit));
        if decimals == 0 {
            return self.cursor.take(whole);
        }
        let number = self.cursor.take(whole + 1 + decimals);
        if number[whole + 1..].iter().any(|&digit| digit != b'0') {
            return number;
        }
        self.has_seen_float = true;
        &number[..whole]
    }
}

fn run_length(text: &[u8], test: fn(&u8) -> bool) -> usize {
    text.iter().take_while(|byte| test(byte)).count()
}
