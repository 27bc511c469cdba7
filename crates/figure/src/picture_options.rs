//! What a picture file has that a player does not.

use anystep_solver::{Lang, narrow};
use anystep_words::{export as words, say};
use std::ops::RangeInclusive;

const WIDTHS: RangeInclusive<u32> = 280..=1600;
/// The space on each side of a picture's content.
pub(crate) const MARGIN: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureOptions {
    /// The figure is laid out for this many CSS pixels.
    width: u32,
    pub is_transparent: bool,
}

/// A text that is not one of the widths that a picture can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidWidth;

impl Default for PictureOptions {
    fn default() -> PictureOptions {
        PictureOptions {
            width: 640,
            is_transparent: false,
        }
    }
}

impl PictureOptions {
    pub(crate) const PHONE: PictureOptions = PictureOptions {
        width: 360,
        is_transparent: false,
    };

    /// A PNG has this many pixels for each CSS pixel, which keeps it sharp on a phone.
    pub const PNG_SCALE: f32 = 2.0;

    /// Reads a width such as `360` or `360px`. A blank text is the usual width.
    ///
    /// # Errors
    /// If it is no whole number, or one that is too small or too large.
    pub fn parse(width: &str, is_transparent: bool) -> Result<PictureOptions, InvalidWidth> {
        let text: String = width.chars().filter_map(narrow).collect();
        let width = match text.trim() {
            "" => Some(PictureOptions::default().width),
            text => text.trim_end_matches("px").trim().parse().ok(),
        };
        let width = width
            .filter(|width| WIDTHS.contains(width))
            .ok_or(InvalidWidth)?;
        Ok(PictureOptions {
            width,
            is_transparent,
        })
    }

    pub fn width(self) -> u32 {
        self.width
    }

    pub(crate) fn content_width(self) -> f32 {
        self.width as f32 - 2.0 * MARGIN
    }
}

impl InvalidWidth {
    pub fn message(self, lang: Lang) -> String {
        say!(
            lang,
            words::BAD_WIDTH,
            least = *WIDTHS.start(),
            most = *WIDTHS.end()
        )
    }
}
