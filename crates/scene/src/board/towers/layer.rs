//! The painting order of the towers.

use crate::canvas::Key;

/// From the back to the front. Each says what its items are, where it has more than one.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// By peg, and then from the bottom up.
    Goal,
    /// By peg.
    Pole,
    Base,
    /// By peg.
    Name,
    /// By place among the allowed ways.
    Way,
    /// The place that the disks in play have left.
    Origin,
    /// The disks pass over it.
    Arrow,
    /// By pile, and then from the bottom up.
    Slice,
    /// By disk from the largest down.
    Piece,
    /// By disk from the largest down.
    DiskNumber,
    /// Round the disk in play.
    InPlay,
    /// Round the chosen disk.
    Ring,
    Block,
    /// By pile.
    Call,
    /// By pile, and then from the bottom up.
    Run,
    /// The number of a disk in play that cannot carry it.
    Tag,
    Refusal,
}

/// No pile has more outlines, slices or labels than this.
pub(super) const ITEMS_PER_PILE: u32 = 256;

impl Layer {
    pub fn key(self, item: u32) -> Key {
        Key::new(self as u8, item)
    }

    /// For a layer with one item.
    pub fn only_key(self) -> Key {
        self.key(0)
    }

    /// For a layer with several items in each pile.
    pub fn key_in_pile(self, pile: u32, item: u32) -> Key {
        debug_assert!(item < ITEMS_PER_PILE);
        self.key(pile * ITEMS_PER_PILE + item)
    }
}
