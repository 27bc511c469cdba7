//! The board's painting order.

use crate::canvas::Key;

/// From the back to the front. Each says what its items are, where it has more than one.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// By line of the row.
    Tray,
    /// By line of the row.
    FinishedTray,
    Bracket,
    /// By disk from the largest down, or as one shape.
    GoalShadow,
    /// By peg. A row has one.
    Outline,
    Base,
    /// By peg.
    Peg,
    /// By place among the allowed ways.
    Way,
    GoalLabel,
    /// By cell.
    CellNumber,
    /// A disk's arrow, which the disks pass over.
    DiskArrow,
    /// The place that the disk in play has left.
    Origin,
    BlockOrigin,
    /// By peg, or by first cell.
    Fold,
    /// By disk from the largest down, or by cell.
    Piece,
    /// By disk from the largest down.
    DiskNumber,
    /// On the finished stones.
    Ticks,
    /// Over the disks that it holds.
    Block,
    /// Round the chosen disk; or round the pair that has landed, by line.
    Ring,
    /// A pair's arrow, which may cross other lines of stones.
    PairArrow,
    /// The ring and tag of the disk in play, or the two stones in the air.
    InPlay,
    /// By place among the pieces that differ from another position's.
    Difference,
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
