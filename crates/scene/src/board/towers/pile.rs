//! Where disks that lie on one another are drawn: those of one peg, or those in the air.

use super::layout::TowersLayout;
use crate::geometry::interpolate;
use crate::{Area, Point};
use anystep_solver::Span;
use std::ops::Range;

/// A fold is cut into slices of about this height, and into no more than `MOST_SLICES`.
const SLICE_HEIGHT: f32 = 6.5;
const MOST_SLICES: usize = 16;

/// A pile's place in a stack, which decides how thick its disks are.
#[derive(Clone, Copy)]
pub struct StackPosition {
    /// How many of the stack's disks lie under the pile.
    pub below: usize,
    /// How many the stack has in all.
    pub count: usize,
}

impl StackPosition {
    pub fn on_floor(count: usize) -> StackPosition {
        StackPosition { below: 0, count }
    }

    /// The height from the pile's underside to that of one of its levels.
    pub fn rise(self, layout: &TowersLayout, level: usize) -> f32 {
        let rise = |level| layout.levels.rise(self.count, level);
        rise(self.below + level) - rise(self.below)
    }
}

/// A move changes which levels are thick, so in its course a pile goes from one position to another.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The middle of the pile's underside.
    pub foot: Point,
    pub from: StackPosition,
    pub to: StackPosition,
    /// How far it has come, from 0 to 1.
    pub share: f32,
    /// The pile is pressed flatter if it is higher than this.
    pub most_height: f32,
}

impl Placement {
    pub fn still(foot: Point, position: StackPosition) -> Placement {
        Placement {
            foot,
            from: position,
            to: position,
            share: 0.0,
            most_height: f32::MAX,
        }
    }

    fn rise(&self, layout: &TowersLayout, level: usize) -> f32 {
        let from = self.from.rise(layout, level);
        interpolate(from, self.to.rise(layout, level), self.share)
    }
}

/// What is drawn as one shape: a disk, or a slice of a fold.
#[derive(Clone, Copy)]
pub struct DiskRect {
    pub disks: Span,
    /// The disk whose width and colour it has.
    pub disk: u32,
    pub is_slice: bool,
    pub area: Area,
}

pub struct Pile<'a> {
    layout: &'a TowersLayout,
    /// The disks are listed from the bottom up.
    pub disks: &'a [u32],
    /// The rectangles are listed from the bottom up.
    pub rects: Vec<DiskRect>,
    /// The levels that are thin at both ends of the move.
    pub thin: Range<usize>,
    placement: Placement,
    /// Less than 1 if it is pressed flatter.
    scale: f32,
}

impl<'a> Pile<'a> {
    pub fn at_rest(layout: &'a TowersLayout, foot: Point, disks: &'a [u32]) -> Pile<'a> {
        let placement = Placement::still(foot, StackPosition::on_floor(disks.len()));
        Pile::new(layout, placement, disks)
    }

    pub fn new(layout: &'a TowersLayout, placement: Placement, disks: &'a [u32]) -> Pile<'a> {
        let thin_in = |position: StackPosition| {
            let thin = layout.levels.thin_levels(position.count);
            let own_level = |level: usize| level.saturating_sub(position.below).min(disks.len());
            own_level(thin.start)..own_level(thin.end)
        };
        let before = thin_in(placement.from);
        let after = thin_in(placement.to);
        let start = before.start.max(after.start);
        let height = placement.rise(layout, disks.len());
        let is_pressed = height > placement.most_height;
        let mut pile = Pile {
            layout,
            disks,
            rects: Vec::new(),
            thin: start..before.end.min(after.end).max(start),
            placement,
            scale: if is_pressed {
                placement.most_height / height
            } else {
                1.0
            },
        };
        pile.rects = pile.cut_into_rects();
        pile
    }

    /// The middle of its upper side.
    pub fn top(&self) -> Point {
        Point::new(self.placement.foot.x, self.bottom_of(self.disks.len()))
    }

    /// The bounds of some of its levels, of which there must be at least one.
    pub fn area_of(&self, levels: Range<usize>) -> Area {
        self.area_with_width_of(self.disks[levels.start], levels)
    }

    /// The levels that hold its share of these disks.
    pub fn levels_of(&self, disks: Span) -> Range<usize> {
        let start = self.disks.partition_point(|&disk| disk > disks.last);
        let end = self.disks.partition_point(|&disk| disk >= disks.first);
        start..end.max(start)
    }

    /// The y of a level's underside.
    fn bottom_of(&self, level: usize) -> f32 {
        self.placement.foot.y - self.placement.rise(self.layout, level) * self.scale
    }

    fn area_with_width_of(&self, disk: u32, levels: Range<usize>) -> Area {
        let foot = Point::new(self.placement.foot.x, self.bottom_of(levels.start));
        let height = (foot.y - self.bottom_of(levels.end)).max(0.0);
        Area::standing_on(foot, self.layout.disk_width(disk), height)
    }

    fn cut_into_rects(&self) -> Vec<DiskRect> {
        let is_folded = self.layout.levels.is_folded;
        let fold = if is_folded { self.thin.clone() } else { 0..0 };
        // Counted for one position, so that slices neither come nor go in the course of a move.
        let rise = |level| self.placement.to.rise(self.layout, level);
        let fitting = ((rise(fold.end) - rise(fold.start)) / SLICE_HEIGHT) as usize;
        let slices = fitting.clamp(1, MOST_SLICES).min(fold.len());
        let cut = |slice: usize| fold.start + fold.len() * slice / slices;

        let mut rects = Vec::with_capacity(self.disks.len() - fold.len() + slices);
        let mut add = |levels: Range<usize>, is_slice| {
            let disk = self.disks[levels.start + levels.len() / 2];
            rects.push(DiskRect {
                disks: Span::new(self.disks[levels.end - 1], self.disks[levels.start]),
                disk,
                is_slice,
                area: self.area_with_width_of(disk, levels),
            });
        };
        for level in 0..fold.start {
            add(level..level + 1, false);
        }
        for slice in 0..slices {
            add(cut(slice)..cut(slice + 1), true);
        }
        for level in fold.end..self.disks.len() {
            add(level..level + 1, false);
        }
        rects
    }
}
