//! How much is read.

use anystep_solver::Lang;
use anystep_words::{limit as words, say};

const MEBIBYTE: usize = 1 << 20;

/// The most bytes of a text that are read. A caller need not fetch more than this and one byte.
pub const MAX_BYTES: usize = 256 * MEBIBYTE;

/// The most bytes that are decoded of a file that is not UTF-8, as decoding can treble them.
pub const MAX_LEGACY_BYTES: usize = 64 * MEBIBYTE;

/// The most cases that an input may have.
pub const MAX_CASES: u32 = 10_000_000;

/// The most moves that a review reads, which is enough for 24 disks.
pub const MAX_MOVES: usize = 1 << 24;

/// A limit that a text has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Bytes,
    LegacyBytes,
    Moves,
}

impl Limit {
    /// A sentence that names the limit.
    pub fn message(self, lang: Lang) -> String {
        match self {
            Limit::Bytes => say!(lang, words::BYTES, mebibytes = MAX_BYTES / MEBIBYTE),
            Limit::LegacyBytes => {
                say!(
                    lang,
                    words::LEGACY_BYTES,
                    mebibytes = MAX_LEGACY_BYTES / MEBIBYTE
                )
            }
            Limit::Moves => say!(lang, words::MOVES, count = MAX_MOVES as u32),
        }
    }
}
