//! The shape of several disks that lie on one another.

use super::pile::Pile;
use crate::geometry::interpolate;
use crate::path::Path;
use crate::{Area, Point};
use anystep_solver::Span;

/// In pixels. It allows for rounding, and no more.
const STRAIGHT_WITHIN: f32 = 0.01;

pub struct Silhouette {
    /// Where it lies in its pile.
    pub area: Area,
    /// From the bottom up: the underside of the lowest disk, and then the top of each disk at which a side bends.
    edges: Vec<Edge>,
}

/// A line across a disk, whose ends the silhouette passes through.
struct Edge {
    width: f32,
    /// Above the underside of the lowest disk.
    height: f32,
}

/// A straight side needs only its two ends, so a whole tower costs a frame no more than one disk does.
fn add_edge(edges: &mut Vec<Edge>, edge: Edge) {
    if let [.., before, last] = &edges[..] {
        let share = (last.height - before.height) / (edge.height - before.height);
        let if_straight = interpolate(before.width, edge.width, share);
        if (last.width - if_straight).abs() < STRAIGHT_WITHIN {
            edges.pop();
        }
    }
    edges.push(edge);
}

impl Silhouette {
    /// Of a pile's share of `disks`. `None` if it has none.
    ///
    /// `landed` is the disk in play, if it lies on this pile.
    pub fn of(pile: &Pile, landed: Option<u32>, disks: Span) -> Option<Silhouette> {
        let layout = pile.layout;
        let lowest = pile.disks.partition_point(|&disk| disk > disks.last);
        let bottom = pile.bottom_of(lowest);
        let landed_level = pile.disks.len();
        // The lowest disk may be folded away, but the silhouette must still begin there.
        let shown_levels = pile.shown_levels().chain([landed_level]);
        let higher_levels = shown_levels.filter(|&level| level > lowest);

        let mut edges = Vec::new();
        for level in [lowest].into_iter().chain(higher_levels) {
            let disk = pile.disks.get(level).copied().or(landed);
            let Some(disk) = disk.filter(|&disk| disks.contains(disk)) else {
                break;
            };
            let width = layout.disk_width(disk);
            if level == lowest {
                edges.push(Edge { width, height: 0.0 });
            }
            let top = if level == landed_level {
                pile.bottom_of(level) - layout.level_height_of(disk)
            } else {
                pile.bottom_of(level + 1)
            };
            let height = bottom - top;
            add_edge(&mut edges, Edge { width, height });
        }

        let foot = Point::new(layout.peg_x(pile.peg), bottom);
        let area = Area::standing_on(foot, edges.first()?.width, edges.last()?.height);
        Some(Silhouette { area, edges })
    }

    /// Moved to `area` and pressed to its height, without the lowest `bottom_inset` pixels.
    pub fn path(&self, area: Area, bottom_inset: f32) -> Path {
        let foot = area.foot();
        let scale = area.height / self.area.height;
        let rise = |edge: &Edge| (edge.height * scale).max(bottom_inset);
        let left_end = |edge: &Edge| foot.moved(-edge.width / 2.0, -rise(edge));
        let right_end = |edge: &Edge| foot.moved(edge.width / 2.0, -rise(edge));
        let down_the_left = self.edges.iter().rev().map(left_end);
        let up_the_right = self.edges.iter().map(right_end);
        let corners: Vec<Point> = down_the_left.chain(up_the_right).collect();
        Path::polygon(&corners)
    }
}
