//! The painting order of the towers.

use crate::canvas::Key;

/// The layers, from the back to the front.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// Items are numbered by peg, and then from the bottom up.
    Goal,
    /// There is one item for each peg.
    Pole,
    Base,
    /// There is one item for each peg.
    Name,
    /// There is one item for each peg.
    Role,
    /// There is one arrow for each direction that the rules allow.
    Way,
    /// The place that the disks in play have left.
    Origin,
    /// The disks pass over it.
    Arrow,
    /// Items are numbered by pile, and then from the bottom up.
    Slice,
    /// Items are numbered from the largest disk down.
    Piece,
    /// Items are numbered from the largest disk down.
    DiskNumber,
    /// The ring round the disk in play.
    InPlay,
    /// The ring round the chosen disk.
    Ring,
    Block,
    /// There is one item for each pile.
    Call,
    /// Items are numbered by pile, and then from the bottom up.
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

    /// The key in a layer that has only one item.
    pub fn only_key(self) -> Key {
        self.key(0)
    }

    /// The key in a layer that has several items in each pile.
    pub fn key_in_pile(self, pile: u32, item: u32) -> Key {
        debug_assert!(item < ITEMS_PER_PILE);
        self.key(pile * ITEMS_PER_PILE + item)
    }
}
