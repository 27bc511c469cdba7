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
    layout: &'a Layout,
    pub peg: Peg,
    /// By level.
    pub disks: &'a [u32],
    /// The levels that are drawn as one shape. Empty if there is no fold.
    pub folded: Range<usize>,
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
        }
    }

    /// The levels whose disks have shapes of their own.
    pub fn shown_levels(&self) -> impl Iterator<Item = usize> {
        (0..self.folded.start).chain(self.folded.end..self.disks.len())
    }

    /// The y of a level's underside.
    pub fn bottom_of(&self, level: usize) -> f32 {
        let folded_below = level.min(self.folded.end).saturating_sub(self.folded.start);
        let shown_height = (level - folded_below) as f32 * self.layout.level_height;
        self.layout.floor - shown_height - self.height_of_folded(folded_below)
    }

    pub fn centre_of(&self, level: usize) -> Point {
        Point {
            x: self.layout.peg_x(self.peg),
            y: self.bottom_of(level) - self.layout.level_height / 2.0,
        }
    }

    /// Where one more disk would lie.
    pub fn free_place(&self) -> Point {
        self.centre_of(self.disks.len())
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
