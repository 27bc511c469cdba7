//! Where the pegs and disks go, and the way a disk travels.

use super::MOST_UNFOLDED;
use crate::shape::{at, mix};
use crate::{Area, Point, Size};
use anystep_solver::Peg;

/// The disks that stay visible at the bottom and at the top of a folded stack.
const SHOWN_BELOW: usize = 2;
const SHOWN_ABOVE: usize = 4;
/// How far a crossing disk rises above its lane.
pub const ARC: f32 = 10.0;

pub struct Layout {
    pub disks: u32,
    pub pitch: f32,
    pub left: f32,
    /// The top of the base, and of the pegs.
    pub floor: f32,
    pub peg_top: f32,
    /// The height of one disk's place.
    pub rise: f32,
    /// The height that the largest possible fold gets.
    fold_room: f32,
}

/// One peg's disks. Those from `fold.start` up to `fold.end` are drawn as one shape.
pub struct Pile<'a> {
    pub peg: Peg,
    pub disks: &'a [u32],
    pub fold: std::ops::Range<usize>,
    fold_height: f32,
}

impl Layout {
    /// `footer` is the room to leave under the base.
    pub fn new(disks: u32, pegs: u8, size: Size, footer: f32) -> Layout {
        let room = (size.height - footer - ARC - 14.0).max(20.0);
        let is_folded = disks > MOST_UNFOLDED;
        let places = if is_folded {
            (SHOWN_BELOW + SHOWN_ABOVE + 5) as f32
        } else {
            disks.max(3) as f32
        };
        let widest = if disks > 16 {
            340.0
        } else {
            150.0 + 20.0 * disks.max(3) as f32
        };
        let pitch = ((size.width - 4.0) / f32::from(pegs))
            .min(widest)
            .min(size.height * 1.1);
        let tallest = if is_folded {
            18.0
        } else {
            (pitch * 0.24).clamp(16.0, 38.0)
        };
        let rise = (room / (places + 1.7)).min(tallest);
        let stack = if is_folded {
            room - 1.7 * rise
        } else {
            places * rise
        };
        let peg_height = stack + (rise * 0.6).max(3.0);
        let floor = size.height - footer - (room - peg_height - 1.1 * rise).max(0.0) / 2.0;
        let fold_room = stack - (SHOWN_BELOW + SHOWN_ABOVE + 1) as f32 * rise;
        let left = (size.width - pitch * f32::from(pegs)) / 2.0;
        Layout {
            disks,
            pitch,
            left,
            floor,
            peg_top: floor - peg_height,
            rise,
            fold_room,
        }
    }

    pub fn peg_x(&self, peg: Peg) -> f32 {
        self.left + self.pitch * (f32::from(peg.0) + 0.5)
    }

    /// The height at which disks cross.
    pub fn lane(&self) -> f32 {
        self.peg_top - self.rise / 2.0 - 2.0
    }

    pub fn has_numbers(&self) -> bool {
        self.rise >= 11.0
    }

    /// Among thousands of disks the small ones would all look alike, so a folded tower's widths are logarithmic.
    pub fn width(&self, disk: u32) -> f32 {
        let log = |number: u32| {
            number.ilog2() as f32 + number as f32 / (1 << number.ilog2()) as f32 - 1.0
        };
        let share = match self.disks > MOST_UNFOLDED {
            true => log(disk.max(1)) / log(self.disks),
            false => (disk - 1) as f32 / (self.disks.max(3) - 1) as f32,
        };
        mix(
            self.pitch * if self.has_numbers() { 0.3 } else { 0.12 },
            self.pitch * 0.92,
            share,
        )
    }

    pub fn disk(&self, disk: u32, centre: Point) -> Area {
        Area::around(
            centre,
            self.width(disk),
            self.rise - (self.rise * 0.16).min(2.0),
        )
    }

    pub fn pile<'a>(&self, peg: Peg, disks: &'a [u32]) -> Pile<'a> {
        if self.disks <= MOST_UNFOLDED || disks.len() <= SHOWN_BELOW + SHOWN_ABOVE + 2 {
            return Pile {
                peg,
                disks,
                fold: 0..0,
                fold_height: 0.0,
            };
        }
        let fold = SHOWN_BELOW..disks.len() - SHOWN_ABOVE;
        let fold_height = mix(
            2.0 * self.rise,
            self.fold_room,
            fold.len() as f32 / self.disks as f32,
        );
        Pile {
            peg,
            disks,
            fold,
            fold_height,
        }
    }

    /// The level under the disk at `index`, counted from the bottom.
    pub fn under(&self, pile: &Pile, index: usize) -> f32 {
        let folded = index.min(pile.fold.end).saturating_sub(pile.fold.start);
        let fold_part = pile.fold_height * folded as f32 / pile.fold.len().max(1) as f32;
        self.floor - (index - folded) as f32 * self.rise - fold_part
    }

    pub fn place(&self, pile: &Pile, index: usize) -> Point {
        at(
            self.peg_x(pile.peg),
            self.under(pile, index) - self.rise / 2.0,
        )
    }

    /// A disk lifts, crosses and drops. The way looks the same from both ends.
    pub fn travel(&self, from: Point, to: Point, share: f32) -> Point {
        let (lifted, crossed) = (at(from.x, self.lane()), at(to.x, self.lane()));
        let (up, across, down) = (
            from.distance(lifted),
            lifted.distance(crossed).max(1.0),
            crossed.distance(to),
        );
        let gone = share * (up + across + down);
        if gone < up {
            from.towards(lifted, gone / up)
        } else if gone <= up + across {
            let share = (gone - up) / across;
            lifted
                .towards(crossed, share)
                .moved(0.0, -4.0 * ARC * share * (1.0 - share))
        } else {
            crossed.towards(to, (gone - up - across) / down.max(0.1))
        }
    }
}
