//! The painting order of a row.

use crate::canvas::Key;

/// The layers, from the back to the front.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// There is one item for each line of the row.
    Tray,
    /// There is one item for each line of the row.
    Finished,
    /// The mark under the pair that has landed has one item for each line.
    PairMark,
    /// There is one item for each line of the row.
    OfferedPair,
    Shadows,
    Bracket,
    /// Items are numbered by cell.
    CellNumber,
    /// Items are numbered by the fold's first cell.
    Count,
    /// Items are numbered by the fold's first cell.
    Fold,
    /// Items are numbered by cell.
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

    /// The key in a layer that has only one item.
    pub fn only_key(self) -> Key {
        self.key(0)
    }
}
