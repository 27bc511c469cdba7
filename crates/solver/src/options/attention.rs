//! The options that say where in a solution the reader is looking.

use super::reader::Reader;
use super::spec::parse_count;
use super::tidy::tidy;
use crate::{Error, Family, Field, Span, Spec};
use std::fmt;

/// No solution has more levels than its largest puzzle has pieces.
const LEVELS: Span = Span::new(0, 100_000);
const CALL: &str = "call";
const LATER: &str = "later";

/// Which of the calls around the step the slider spans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zoom {
    /// How many calls lie around the one that the levels count from. The timeline gathers a long chain of calls into a
    /// few parts, so its levels alone do not reach each of them.
    pub call: u32,
    /// Levels of the timeline. Where there are fewer around the step, all of them.
    pub levels: u32,
    /// Where one call ends at the step and another begins, the second is meant.
    pub is_later: bool,
}

impl Zoom {
    fn parse(typed: &str) -> Result<Zoom, Error> {
        let count = |text: &str| parse_count(Field::Zoom, text, LEVELS);
        let text = tidy(typed);
        let mut zoom = Zoom::default();
        let mut levels = text.as_str();
        if let Some(rest) = levels.strip_suffix(LATER) {
            zoom.is_later = true;
            levels = rest.trim_end_matches([',', ' ']);
        }
        if let Some(rest) = levels.strip_prefix(CALL) {
            let (call, rest) = rest.split_once(',').unwrap_or((rest, "0"));
            zoom.call = count(call)?;
            levels = rest;
        }
        zoom.levels = count(levels)?;
        Ok(zoom)
    }
}

impl fmt::Display for Zoom {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.call > 0 {
            write!(out, "{CALL}{},", self.call)?;
        }
        write!(out, "{}", self.levels)?;
        if self.is_later {
            write!(out, ",{LATER}")?;
        }
        Ok(())
    }
}

/// Where the reader is looking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attention {
    /// The call that the slider spans.
    pub zoom: Zoom,
    /// The `follow` option.
    pub followed_disk: Option<u32>,
    /// The first call that the `calls` panel shows, from 1 for the outermost, which is the default.
    pub level: Option<u32>,
    /// A disk on the page that the `bits` panel shows. `None` keeps to the disk that moves.
    pub bit: Option<u32>,
}

/// Reads the number of one of a tower's disks, as the `follow` option does.
///
/// # Errors
/// If the puzzle has no such disk.
pub fn parse_disk(field: Field, typed: &str, spec: &Spec) -> Result<u32, Error> {
    parse_count(field, typed, Span::new(1, spec.n()))
}

impl Attention {
    pub(super) fn read(reader: &mut Reader, spec: &Spec) -> Attention {
        let has_disks = match spec.kind().family {
            // They cannot be judged against a puzzle that was not the one asked for.
            Family::Towers => spec.n() > 0 && !reader.has_error(Field::shapes_puzzle),
            Family::Stones => false,
        };
        let mut attention = Attention {
            zoom: reader.read(Field::Zoom, Zoom::parse).unwrap_or_default(),
            level: reader.read(Field::Level, |typed| {
                parse_count(Field::Level, typed, Span::new(1, LEVELS.last))
            }),
            ..Attention::default()
        };
        if has_disks {
            let mut disk = |field| reader.read(field, |typed| parse_disk(field, typed, spec));
            attention.followed_disk = disk(Field::Follow);
            attention.bit = disk(Field::Bit);
        }
        attention
    }
}
