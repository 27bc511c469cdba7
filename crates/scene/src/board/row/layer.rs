//! The painting order of a row.

use crate::canvas::Key;

/// From the back to the front. Each says what its items are, where it has more than one.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// By line of the row.
    Tray,
    /// By line of the row.
    FinishedTray,
    Bracket,
    Outline,
    /// By cell.
    CellNumber,
    /// By first cell.
    Fold,
    /// By cell.
    Piece,
    /// On the finished stones.
    Ticks,
    /// Round the pair that has landed, by line.
    Ring,
    /// A pair's arrow, which may cross other lines of stones.
    PairArrow,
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
