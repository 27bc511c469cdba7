//! How thick each disk is. A *level* is the place of one disk in a stack, counted from 0 at the bottom.
//!
//! Where a whole tower has no room for its numbers, the top few levels of each stack and its lowest are *thick*, and
//! those between them *thin*. Every move is made at the top, so the disks that matter can be named.

use crate::geometry::interpolate;
use crate::tone::FEWEST_DISKS;
use std::ops::Range;

/// Over a whole tower: how far the peg stands out of it, and then the lane in which a disk crosses.
pub const TIP_LEVELS: f32 = 0.4;
const LEVELS_ABOVE_TOWER: f32 = TIP_LEVELS + 1.0;
/// The thick levels take at most this share of a tower's height.
const MOST_SHARE_THICK: f32 = 0.62;
const MOST_THICK_TOPS: usize = 9;
const MOST_THICK_TOPS_OVER_FOLD: usize = 5;
/// A thick level is this many times lower than the room, unless another limit applies.
const THICK_LEVELS_IN_ROOM: f32 = 15.0;
const THICKEST_TOP: f32 = 26.0;
/// ThinLevels levels that came nearer than this to the thick ones would look like a mistake.
const MOST_THIN_PER_THICK: f32 = 0.6;
/// In a fold, a disk is no thicker than this share of a thick level.
const FOLDED_PER_THICK: f32 = 0.25;

/// What a board allows its levels.
#[derive(Clone, Copy)]
pub struct LevelLimits {
    /// The height for a whole tower, the peg's tip and the lane.
    pub room: f32,
    /// A disk thinner than this cannot be made out.
    pub least_thick: f32,
    pub most_thick: f32,
    /// The greatest height of a thick level in a tower that also has thin ones, where the smallest disks are narrower.
    pub most_thick_top: f32,
    /// Whether thin levels are drawn as slices of many disks.
    pub is_folded: bool,
}

#[derive(Clone, Copy)]
pub struct Levels {
    /// The height of a thick level.
    pub thick: f32,
    pub is_folded: bool,
    /// `None` if every level is thick.
    thin: Option<ThinLevels>,
}

#[derive(Clone, Copy)]
struct ThinLevels {
    /// How many levels at the top of a stack are not thin.
    tops: usize,
    /// How many a whole tower has, and their height together.
    most_levels: usize,
    most_height: f32,
}

impl Levels {
    pub fn fitting(disks: u32, limits: LevelLimits) -> Levels {
        let even = limits.room / (disks.max(FEWEST_DISKS) as f32 + LEVELS_ABOVE_TOWER);
        let is_crowded = limits.is_folded || even < limits.least_thick;
        let uneven = is_crowded.then(|| Levels::uneven(disks, limits));
        uneven.flatten().unwrap_or(Levels {
            thick: even.min(limits.most_thick),
            is_folded: false,
            thin: None,
        })
    }

    /// `None` if that would gain too little.
    fn uneven(disks: u32, limits: LevelLimits) -> Option<Levels> {
        // The least is one thick level at the top, one at the bottom, and as much again for those between.
        let thickest = (limits.room / (4.0 + LEVELS_ABOVE_TOWER)).min(THICKEST_TOP);
        let thick = (limits.room / THICK_LEVELS_IN_ROOM)
            .min(limits.most_thick_top)
            .max(limits.least_thick)
            .min(thickest);
        let tower = limits.room - LEVELS_ABOVE_TOWER * thick;
        let thick_levels = (tower * MOST_SHARE_THICK / thick) as usize;
        let most_tops = if limits.is_folded {
            MOST_THICK_TOPS_OVER_FOLD
        } else {
            MOST_THICK_TOPS
        };
        let tops = thick_levels.saturating_sub(1).clamp(1, most_tops);
        let thin = ThinLevels {
            tops,
            most_levels: (disks as usize).checked_sub(tops + 1)?,
            most_height: tower - (tops + 1) as f32 * thick,
        };
        let gains = thin.most_height <= thin.most_levels as f32 * thick * MOST_THIN_PER_THICK;
        (gains || limits.is_folded).then_some(Levels {
            thick,
            is_folded: limits.is_folded,
            thin: Some(thin),
        })
    }

    pub fn are_even(&self) -> bool {
        self.thin.is_none()
    }

    /// The thin levels of a stack of `count` disks.
    pub fn thin_levels(&self, count: usize) -> Range<usize> {
        match self.thin {
            Some(thin) if count > thin.tops + 1 => 1..count - thin.tops,
            Some(_) | None => 0..0,
        }
    }

    /// The height from the floor to the underside of a level, in a stack of `count` disks.
    pub fn rise(&self, count: usize, level: usize) -> f32 {
        let thin = self.thin_levels(count);
        let thin_below = level.min(thin.end).saturating_sub(thin.start);
        let thick_below = level - thin_below;
        thick_below as f32 * self.thick + thin_below as f32 * self.thin_height(thin.len())
    }

    /// The height of one thin level, in a stack that has `levels` of them.
    fn thin_height(&self, levels: usize) -> f32 {
        let Some(thin) = self.thin.filter(|_| levels > 0) else {
            return 0.0;
        };
        if !self.is_folded {
            return thin.most_height / thin.most_levels as f32;
        }
        // A fold of twenty disks must show beside one of thousands, so a fold grows fast at first.
        let share = (levels as f32 / thin.most_levels as f32).sqrt();
        let fold = interpolate(self.thick, thin.most_height, share);
        (fold / levels as f32).min(self.thick * FOLDED_PER_THICK)
    }
}
