//! Where the disks of one peg lie.

use super::layout::{Layout, SHOWN_ABOVE, SHOWN_BELOW};
use crate::Point;
use crate::geometry::interpolate;
use anystep_solver::Peg;
use std::ops::Range;

/// Fewer disks than this are not worth a fold.
const FEWEST_FOLDED: usize = 3;
/// The least height of a fold, which leaves room for its label.
const LOWEST_FOLD_LEVELS: f32 = 2.0;

/// One peg's disks, without the disk in play. Levels count from 0 at the bottom.
pub struct Pile<'a> {
    pub layout: &'a Layout,
    pub peg: Peg,
    /// By level.
    pub disks: &'a [u32],
    /// The levels that are drawn as one shape. Empty if there is no fold.
    pub folded: Range<usize>,
    /// The levels from here up hold packed disks.
    lowest_packed: usize,
}

impl<'a> Pile<'a> {
    pub fn new(layout: &'a Layout, peg: Peg, disks: &'a [u32]) -> Pile<'a> {
        let is_tall = disks.len() >= SHOWN_BELOW + FEWEST_FOLDED + SHOWN_ABOVE;
        let folded = if layout.is_folded() && is_tall {
            SHOWN_BELOW..disks.len() - SHOWN_ABOVE
        } else {
            0..0
        };
        Pile {
            layout,
            peg,
            disks,
            folded,
            lowest_packed: disks.partition_point(|&disk| disk > layout.packed_disks),
        }
    }

    /// The levels whose disks have shapes of their own.
    pub fn shown_levels(&self) -> impl Iterator<Item = usize> {
        (0..self.folded.start).chain(self.folded.end..self.disks.len())
    }

    /// The y of a level's underside.
    pub fn bottom_of(&self, level: usize) -> f32 {
        let folded_below = level.min(self.folded.end).saturating_sub(self.folded.start);
        let packed_below = level.saturating_sub(self.lowest_packed);
        let shown_height = (level - folded_below - packed_below) as f32 * self.layout.level_height
            + packed_below as f32 * self.layout.packed_level_height;
        self.layout.floor - shown_height - self.height_of_folded(folded_below)
    }

    /// Of a level that holds a disk.
    pub fn centre_of(&self, level: usize) -> Point {
        Point {
            x: self.layout.peg_x(self.peg),
            y: self.bottom_of(level) - self.layout.level_height_of(self.disks[level]) / 2.0,
        }
    }

    /// The middle of its upper side.
    pub fn top(&self) -> Point {
        Point::new(
            self.layout.peg_x(self.peg),
            self.bottom_of(self.disks.len()),
        )
    }

    /// Where the centre of one more disk would lie.
    pub fn place_for(&self, disk: u32) -> Point {
        self.top()
            .moved(0.0, -self.layout.level_height_of(disk) / 2.0)
    }

    /// The height of so many of the folded disks. A fold grows with its share of all the disks.
    fn height_of_folded(&self, disks: usize) -> f32 {
        if disks == 0 {
            return 0.0;
        }
        let all_folded = self.folded.len() as f32;
        let fold_height = interpolate(
            LOWEST_FOLD_LEVELS * self.layout.level_height,
            self.layout.tallest_fold(),
            all_folded / self.layout.disks as f32,
        );
        fold_height * disks as f32 / all_folded
    }
}
