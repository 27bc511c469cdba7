//! Where the pegs go, and how large the disks are.
//!
//! A *level* is the place of one disk in a stack. From the top down, the board holds a margin, the arc of a crossing
//! disk, the lane that it crosses in, the pegs, and the footer.

use crate::board::MOST_UNFOLDED;
use crate::geometry::interpolate;
use crate::{Area, Point, Size};
use anystep_solver::{Peg, Towers};

/// The disks that stay visible at the bottom and at the top of a folded stack.
pub const SHOWN_BELOW: usize = 2;
pub const SHOWN_ABOVE: usize = 4;
/// A folded stack's levels outside its fold, with one for the disk in play.
const LEVELS_OUTSIDE_FOLD: f32 = (SHOWN_BELOW + SHOWN_ABOVE + 1) as f32;
/// However low the board, the fold of a whole tower, or its packed disks, get this many levels.
const LEVELS_FOR_FOLD: f32 = 4.0;
/// How far a peg stands out of a whole tower.
const TIP_LEVELS: f32 = 0.6;
const SHORTEST_TIP: f32 = 3.0;
const LANE_LEVELS: f32 = 1.1;
const LEVELS_ABOVE_TOWER: f32 = TIP_LEVELS + LANE_LEVELS;
/// Between the pegs' tips and a disk in the lane.
const LANE_CLEARANCE: f32 = 2.0;
/// How far a crossing disk rises above its lane.
pub const ARC_HEIGHT: f32 = 10.0;
const TOP_MARGIN: f32 = 14.0;
const SIDE_MARGINS: f32 = 4.0;
/// The least height for the pegs and the lane together.
const LEAST_ROOM: f32 = 20.0;

/// One or two disks are drawn as the smallest of three.
const FEWEST_DISKS: u32 = 3;
/// On a wide board the pegs stand this far apart, further for each disk, up to a limit.
const BARE_PITCH: f32 = 150.0;
const PITCH_PER_DISK: f32 = 20.0;
const MOST_DISKS_WIDENING: u32 = 16;
const PITCH_FOR_MANY_DISKS: f32 = 340.0;
/// On a low board, a wider pitch would make the disks look flat.
const MOST_PITCH_PER_HEIGHT: f32 = 1.1;

/// Given the room, a level's height is this share of the pitch, within these bounds.
const LEVEL_PER_PITCH: f32 = 0.24;
const LOWEST_ROOMY_LEVEL: f32 = 16.0;
const HIGHEST_LEVEL: f32 = 38.0;
const HIGHEST_FOLDED_LEVEL: f32 = 18.0;
const LOWEST_NUMBERED_LEVEL: f32 = 11.0;
/// The disks that are too large for a block take at most this share of a tower that is packed.
const MOST_SHARE_UNPACKED: f32 = 0.5;

/// Disks' widths, as shares of the pitch.
const NARROWEST_DISK: f32 = 0.12;
const NARROWEST_NUMBERED_DISK: f32 = 0.3;
const WIDEST_DISK: f32 = 0.92;
/// The space between two disks: a share of a level, up to a limit.
const DISK_GAP_SHARE: f32 = 0.16;
const WIDEST_DISK_GAP: f32 = 2.0;
/// The space between two pegs' targets.
const TARGET_GAP: f32 = 4.0;

pub struct Layout {
    pub disks: u32,
    /// From one peg to the next.
    pub pitch: f32,
    /// The left end of the base.
    pub left: f32,
    /// The top of the base.
    pub floor: f32,
    pub peg_top: f32,
    /// Of a disk that is not packed.
    pub level_height: f32,
    /// In a tall tower the disks of a block are *packed* into lower levels, so that those under it can be seen.
    pub packed_disks: u32,
    pub packed_level_height: f32,
    /// The height of a whole tower.
    tower_height: f32,
    pub board: Size,
}

impl Layout {
    /// `footer` is the room to leave under the floor.
    pub fn new(towers: &Towers, size: Size, footer: f32, largest_block: u32) -> Layout {
        let disks = towers.disks();
        let pegs = f32::from(towers.pegs());
        let pitch = ((size.width - SIDE_MARGINS) / pegs)
            .min(widest_pitch(disks))
            .min(size.height * MOST_PITCH_PER_HEIGHT);

        let room = (size.height - footer - ARC_HEIGHT - TOP_MARGIN).max(LEAST_ROOM);
        let level_to_fit = |levels: f32| room / (levels + LEVELS_ABOVE_TOWER);
        let levels = disks.max(FEWEST_DISKS) as f32;
        let highest = (pitch * LEVEL_PER_PITCH).clamp(LOWEST_ROOMY_LEVEL, HIGHEST_LEVEL);
        let mut level_height = level_to_fit(levels).min(highest);
        let mut tower_height = levels * level_height;

        let mut packed_disks = 0;
        let mut fewer_levels = None;
        if disks > MOST_UNFOLDED {
            fewer_levels = Some(LEVELS_OUTSIDE_FOLD + LEVELS_FOR_FOLD);
        } else if level_height < LOWEST_NUMBERED_LEVEL
            && let Some(levels) = levels_when_packed(disks, largest_block)
        {
            packed_disks = largest_block;
            fewer_levels = Some(levels);
        }
        if let Some(levels) = fewer_levels {
            level_height = level_to_fit(levels).min(HIGHEST_FOLDED_LEVEL);
            // The fold, or the packed disks, stretch to take all the room.
            tower_height = room - LEVELS_ABOVE_TOWER * level_height;
        }
        let packed_level_height = if packed_disks == 0 {
            level_height
        } else {
            (tower_height - (disks - packed_disks) as f32 * level_height) / packed_disks as f32
        };

        let peg_height = tower_height + (level_height * TIP_LEVELS).max(SHORTEST_TIP);
        let spare_height = (room - peg_height - LANE_LEVELS * level_height).max(0.0);
        let floor = size.height - footer - spare_height / 2.0;
        Layout {
            disks,
            pitch,
            left: (size.width - pitch * pegs) / 2.0,
            floor,
            peg_top: floor - peg_height,
            level_height,
            packed_disks,
            packed_level_height,
            tower_height,
            board: size,
        }
    }

    pub fn is_folded(&self) -> bool {
        self.disks > MOST_UNFOLDED
    }

    /// The height that a fold would have if it hid every disk.
    pub fn tallest_fold(&self) -> f32 {
        self.tower_height - LEVELS_OUTSIDE_FOLD * self.level_height
    }

    pub fn peg_x(&self, peg: Peg) -> f32 {
        self.left + self.pitch * (f32::from(peg.0) + 0.5)
    }

    /// Where a pointer reaches the peg.
    pub fn target(&self, peg: Peg) -> Area {
        Area::around(
            Point::new(self.peg_x(peg), self.board.height / 2.0),
            self.pitch - TARGET_GAP,
            self.board.height - TARGET_GAP,
        )
    }

    /// The centre of a disk that has been lifted off the peg.
    pub fn over(&self, peg: Peg) -> Point {
        Point::new(self.peg_x(peg), self.lane_floor() - self.level_height / 2.0)
    }

    /// The underside of whatever crosses over the pegs.
    pub fn lane_floor(&self) -> f32 {
        self.peg_top - LANE_CLEARANCE
    }

    pub fn level_height_of(&self, disk: u32) -> f32 {
        if disk <= self.packed_disks {
            self.packed_level_height
        } else {
            self.level_height
        }
    }

    /// Whether the disk is thick enough to carry its number.
    pub fn has_number(&self, disk: u32) -> bool {
        self.level_height_of(disk) >= LOWEST_NUMBERED_LEVEL
    }

    pub fn disk_width(&self, disk: u32) -> f32 {
        // Among thousands of disks the small ones would all look alike, so a folded tower's widths are logarithmic.
        let share = if self.is_folded() {
            rough_log2(disk) / rough_log2(self.disks)
        } else {
            (disk - 1) as f32 / (self.disks.max(FEWEST_DISKS) - 1) as f32
        };
        let narrowest = if self.has_number(1) {
            NARROWEST_NUMBERED_DISK
        } else {
            NARROWEST_DISK
        };
        interpolate(self.pitch * narrowest, self.pitch * WIDEST_DISK, share)
    }

    pub fn disk_area(&self, disk: u32, centre: Point) -> Area {
        let level_height = self.level_height_of(disk);
        let gap = (level_height * DISK_GAP_SHARE).min(WIDEST_DISK_GAP);
        Area::around(centre, self.disk_width(disk), level_height - gap)
    }
}

/// The height of a tower whose smallest disks are packed, in levels of the others. `None` if that would gain nothing.
fn levels_when_packed(disks: u32, packed_disks: u32) -> Option<f32> {
    let unpacked = disks
        .checked_sub(packed_disks)
        .filter(|&unpacked| unpacked > 0)? as f32;
    let levels = (unpacked / MOST_SHARE_UNPACKED).max(unpacked + LEVELS_FOR_FOLD);
    (levels < disks as f32).then_some(levels)
}

fn widest_pitch(disks: u32) -> f32 {
    if disks > MOST_DISKS_WIDENING {
        PITCH_FOR_MANY_DISKS
    } else {
        BARE_PITCH + PITCH_PER_DISK * disks.max(FEWEST_DISKS) as f32
    }
}

/// Exact at powers of two, and straight between them. Unlike `f32::log2`, it is the same on every platform.
fn rough_log2(number: u32) -> f32 {
    let whole = number.ilog2();
    whole as f32 + number as f32 / (1_u32 << whole) as f32 - 1.0
}
