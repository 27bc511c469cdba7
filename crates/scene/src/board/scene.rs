//! A drawn board, and what a pointer can do with it.

use super::Spot;
use crate::{Area, Geometry, Piece, Point, Shape};
use anystep_solver::Span;

/// Further than this from every spot, a pointer is off the board.
const SPOT_REACH: f32 = 70.0;
/// A finger this near to a disk is on it.
const PIECE_REACH: f32 = 12.0;
/// This share of a cell, at its left, belongs to the join with the cell before it.
const JOIN_SHARE: f32 = 0.35;

/// What a pointer is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub spot: Spot,
    pub touched: Touched,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touched {
    /// The spot is only the nearest.
    Nothing,
    Disk(u32),
    /// The spot's own area: a cell, or the room around a peg.
    Area {
        is_near_left_edge: bool,
    },
}

/// Where a pointer can reach a spot, or a fold of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub spots: Span,
    pub area: Area,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The shapes are in painting order.
    pub shapes: Vec<Shape>,
    pub targets: Vec<Target>,
}

/// A disk that has a shape of its own.
pub(super) struct DrawnDisk {
    pub disk: u32,
    pub area: Area,
}

impl Scene {
    /// The spot nearest to a point, unless that is well off the board.
    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        Some(self.target_at(point)?.spots.middle())
    }

    /// `None` well off the board.
    pub fn hit_test(&self, point: Point) -> Option<Hit> {
        let Target { spots, area } = self.target_at(point)?;
        let disk = self.disk_at(point).or_else(|| self.disk_under_fold(point));
        let touched = match disk {
            Some(disk) => Touched::Disk(disk),
            None if area.distance(point) < PIECE_REACH => Touched::Area {
                is_near_left_edge: point.x < area.x + JOIN_SHARE * area.width,
            },
            None => Touched::Nothing,
        };
        Some(Hit {
            spot: spots.middle(),
            touched,
        })
    }

    fn target_at(&self, point: Point) -> Option<&Target> {
        let tenths_to = |target: &&Target| (target.area.distance(point) * 10.0) as u32;
        let nearest = self.targets.iter().min_by_key(tenths_to)?;
        (nearest.area.distance(point) < SPOT_REACH).then_some(nearest)
    }

    /// A point between two drawn disks of a stack is on the fold that hides the others.
    fn disk_under_fold(&self, point: Point) -> Option<u32> {
        let spans_point =
            |drawn: &DrawnDisk| drawn.area.x < point.x && point.x < drawn.area.right();
        let below = self
            .disks()
            .filter(|drawn| spans_point(drawn) && drawn.area.y > point.y);
        let below = below.min_by_key(|drawn| drawn.disk)?;
        let is_above = |drawn: DrawnDisk| {
            drawn.area.y < point.y && (drawn.area.centre().x - below.area.centre().x).abs() < 1.0
        };
        self.disks().any(is_above).then_some(below.disk)
    }

    /// The disk at a point, or near enough for a finger. Of two that are as near, the smaller.
    pub fn disk_at(&self, point: Point) -> Option<u32> {
        let tenths_to = |drawn: &DrawnDisk| (drawn.area.distance(point) * 10.0) as u32;
        let nearest = self
            .disks()
            .min_by_key(|drawn| (tenths_to(drawn), drawn.disk))?;
        (nearest.area.distance(point) < PIECE_REACH).then_some(nearest.disk)
    }

    /// The disks that have shapes of their own, in painting order.
    pub(super) fn disks(&self) -> impl Iterator<Item = DrawnDisk> {
        self.shapes
            .iter()
            .filter_map(|shape| match (shape.piece, &shape.geometry) {
                (Some(Piece::Disk(disk)), &Geometry::Rect(area, _)) => {
                    Some(DrawnDisk { disk, area })
                }
                _ => None,
            })
    }
}
