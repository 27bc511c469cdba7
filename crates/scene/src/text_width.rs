//! How wide text is, without a browser to measure it.
//!
//! The font is the reader's, so these are the widths in the widest of the usual fonts. An average would let a long line
//! run off the picture on some systems.

use crate::Font;

/// A character's width in the usual fonts for code, as a share of the font size.
const CODE_ADVANCE: f32 = 0.602;
const BOLD_WIDENING: f32 = 1.12;

/// About how wide a text is in the plain font.
pub fn text_width(text: &str, font_size: f32) -> f32 {
    Font::Plain.width(text, font_size)
}

impl Font {
    /// About how wide a text is in this font.
    pub fn width(self, text: &str, font_size: f32) -> f32 {
        let advances = text.chars().map(|letter| self.advance(letter));
        advances.sum::<f32>() * font_size
    }

    /// A character's width, as a share of the font size.
    pub fn advance(self, letter: char) -> f32 {
        match self {
            Font::Code if is_full_width(letter) => 1.0,
            Font::Code => CODE_ADVANCE,
            Font::Plain => plain_advance(letter),
            Font::Bold => plain_advance(letter) * BOLD_WIDENING,
        }
    }
}

fn plain_advance(letter: char) -> f32 {
    match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '·' => 0.33,
        'f' | 'r' | 't' | '(' | ')' | '-' | '¹' | '²' | '³' | '⁰'..='⁹' => 0.44,
        '–' => 0.56,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'a'..='z' | '0'..='9' => 0.64,
        // Capitals, signs and other alphabets.
        ..='\u{1FFF}' => 0.79,
        // Emoji.
        '\u{1F000}'..='\u{1FFFF}' => 1.3,
        _ => 1.0,
    }
}

/// Whether a character is Chinese, Japanese or Korean, and so fills a square.
pub fn is_full_width(letter: char) -> bool {
    matches!(letter, '\u{2E80}'..='\u{FAFF}' | '\u{FF00}'..='\u{FF60}' | '\u{20000}'..='\u{3FFFF}')
}
