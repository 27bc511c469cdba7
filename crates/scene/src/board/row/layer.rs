//! The painting order of a row.

use crate::canvas::Key;

/// From the back to the front. Each says what its items are, where it has more than one.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// By line of the row.
    Tray,
    /// By line of the row.
    Finished,
    /// Under the pair that has landed, by line.
    PairMark,
    /// By line.
    OfferedPair,
    Shadows,
    Bracket,
    /// By cell.
    CellNumber,
    /// By the fold's first cell.
    Count,
    /// By first cell.
    Fold,
    /// By cell.
    Piece,
    Arrow,
    Refusal,
    /// The two stones in the air.
    InPlay,
}

impl Layer {
    pub fn key(self, item: u32) -> Key {
        Key::new(self as u8, item)
    }

    /// For a layer with one item.
    pub fn only_key(self) -> Key {
        self.key(0)
    }
}
