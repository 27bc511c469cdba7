//! Where the pegs go, and how wide the disks are.
//!
//! From the top down, the board holds the lane in which a disk crosses, the pegs, and the base with their names.

use super::levels::{LevelLimits, Levels, TIP_LEVELS};
use crate::board::style::MOST_UNFOLDED;
use crate::geometry::interpolate;
use crate::tone::{FEWEST_DISKS, size_share};
use crate::{Area, Point, Size};
use anystep_solver::{Peg, Towers};

/// A board that is smaller than this both ways is a thumbnail, and has no text.
const SMALLEST_WORDED: Size = Size {
    width: 200.0,
    height: 100.0,
};
const MOST_UNFOLDED_IN_THUMBNAIL: u32 = 24;
/// It holds the ring of a disk in the lane.
pub const TOP_MARGIN: f32 = 2.0;
/// The space between the pegs' tips and a disk in the lane.
const LANE_CLEARANCE: f32 = 1.5;
const SIDE_MARGINS: f32 = 4.0;
/// The least height for the pegs and the lane together.
const LEAST_ROOM: f32 = 12.0;

/// On a wide board the pegs stand this far apart, further for each disk, up to a limit.
const BARE_PITCH: f32 = 190.0;
const PITCH_PER_DISK: f32 = 20.0;
const WIDEST_PITCH: f32 = 380.0;
/// On a low board, a wider pitch would make the disks look flat.
const MOST_PITCH_PER_HEIGHT: f32 = 1.15;

/// Given the room, a level's height is this share of the pitch, within these bounds.
const LEVEL_PER_PITCH: f32 = 0.19;
const LOWEST_ROOMY_LEVEL: f32 = 18.0;
const HIGHEST_LEVEL: f32 = 46.0;
/// Any thicker, the smallest of many disks would look like beads.
const TOP_LEVEL_PER_PITCH: f32 = 0.145;
pub const LOWEST_NUMBERED_LEVEL: f32 = 9.5;
/// Rather than go under this, a tower makes some levels thin.
const LOWEST_THICK_LEVEL: f32 = 11.5;
const LOWEST_THUMBNAIL_LEVEL: f32 = 4.0;
const HIGHEST_THUMBNAIL_LEVEL: f32 = 11.0;

/// Disks' widths, as shares of the pitch. The widest leaves room for a bracket.
const NARROWEST_DISK: f32 = 0.3;
const NARROWEST_OF_MANY_DISKS: f32 = 0.19;
const WIDEST_DISK: f32 = 0.88;
/// Where the pitch allows it, the smallest of many disks is this many pixels wide, which fits its number.
const NARROWEST_NUMBERED_DISK: f32 = 16.0;
/// The space between two pegs' targets.
const TARGET_GAP: f32 = 4.0;

/// The layout across, which decides how much room the names need.
#[derive(Clone, Copy)]
pub struct PegColumns {
    pub pegs: u8,
    /// The distance from one peg to the next.
    pub pitch: f32,
    /// The left end of the base.
    pub left: f32,
    pub is_thumbnail: bool,
}

impl PegColumns {
    pub fn new(towers: &Towers, size: Size) -> PegColumns {
        let pegs = f32::from(towers.pegs());
        let for_disks = BARE_PITCH + PITCH_PER_DISK * towers.disks().max(FEWEST_DISKS) as f32;
        let pitch = ((size.width - SIDE_MARGINS) / pegs)
            .min(for_disks.min(WIDEST_PITCH))
            .min(size.height * MOST_PITCH_PER_HEIGHT);
        PegColumns {
            pegs: towers.pegs(),
            pitch,
            left: (size.width - pitch * pegs) / 2.0,
            is_thumbnail: size.width < SMALLEST_WORDED.width
                && size.height < SMALLEST_WORDED.height,
        }
    }

    pub fn each_peg(self) -> impl Iterator<Item = Peg> {
        (0..self.pegs).map(Peg)
    }

    pub fn peg_x(self, peg: Peg) -> f32 {
        self.left + self.pitch * (f32::from(peg.0) + 0.5)
    }
}

pub struct TowersLayout {
    pub disks: u32,
    pub columns: PegColumns,
    pub levels: Levels,
    /// The top of the base.
    pub floor: f32,
    pub peg_top: f32,
    pub board: Size,
}

impl TowersLayout {
    /// `base_height` is the room to leave under the floor.
    pub fn new(disks: u32, columns: PegColumns, size: Size, base_height: f32) -> TowersLayout {
        let room = (size.height - base_height - TOP_MARGIN - LANE_CLEARANCE).max(LEAST_ROOM);
        let limits = if columns.is_thumbnail {
            LevelLimits {
                room,
                least_thick: LOWEST_THUMBNAIL_LEVEL,
                most_thick: HIGHEST_THUMBNAIL_LEVEL,
                most_thick_top: HIGHEST_THUMBNAIL_LEVEL,
                is_folded: disks > MOST_UNFOLDED_IN_THUMBNAIL,
            }
        } else {
            let for_pitch = columns.pitch * LEVEL_PER_PITCH;
            LevelLimits {
                room,
                least_thick: LOWEST_THICK_LEVEL,
                most_thick: for_pitch.clamp(LOWEST_ROOMY_LEVEL, HIGHEST_LEVEL),
                most_thick_top: columns.pitch * TOP_LEVEL_PER_PITCH,
                is_folded: disks > MOST_UNFOLDED,
            }
        };
        let levels = Levels::fitting(disks, limits);
        let tower = disks.max(FEWEST_DISKS) as usize;
        let peg_height = levels.rise(tower, tower) + levels.thick * TIP_LEVELS;
        let spare_height = (room - peg_height - levels.thick).max(0.0);
        let floor = TOP_MARGIN + LANE_CLEARANCE + room - spare_height / 2.0;
        TowersLayout {
            disks,
            columns,
            levels,
            floor,
            peg_top: floor - peg_height,
            board: size,
        }
    }

    /// Where a peg meets the floor.
    pub fn foot(&self, peg: Peg) -> Point {
        Point::new(self.columns.peg_x(peg), self.floor)
    }

    /// Where a pointer reaches the peg.
    pub fn target(&self, peg: Peg) -> Area {
        Area::around(
            Point::new(self.columns.peg_x(peg), self.board.height / 2.0),
            self.columns.pitch - TARGET_GAP,
            self.board.height - TARGET_GAP,
        )
    }

    /// The underside of whatever has been lifted off the peg.
    pub fn over(&self, peg: Peg) -> Point {
        Point::new(self.columns.peg_x(peg), self.peg_top - LANE_CLEARANCE)
    }

    pub fn disk_width(&self, disk: u32) -> f32 {
        let pitch = self.columns.pitch;
        let narrowest = if self.levels.are_even() {
            pitch * NARROWEST_DISK
        } else {
            NARROWEST_NUMBERED_DISK
                .max(pitch * NARROWEST_OF_MANY_DISKS)
                .min(pitch * NARROWEST_DISK)
        };
        interpolate(narrowest, pitch * WIDEST_DISK, size_share(disk, self.disks))
    }
}
