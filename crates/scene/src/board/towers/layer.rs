//! The painting order of the towers.

use crate::canvas::Key;

/// From the back to the front. Each says what its items are, where it has more than one.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// By disk from the largest down, or as one shape.
    GoalShadow,
    /// By peg.
    Outline,
    Base,
    /// By peg.
    Peg,
    /// By place among the allowed ways.
    Way,
    GoalLabel,
    /// A disk's arrow, which the disks pass over.
    DiskArrow,
    /// The place that the disk in play has left.
    Origin,
    BlockOrigin,
    /// By peg.
    Fold,
    /// By disk from the largest down.
    Piece,
    /// By disk from the largest down.
    DiskNumber,
    /// Over the disks that it holds.
    Block,
    /// Round the chosen disk.
    Ring,
    /// The ring and tag of the disk in play.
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
