//! Paints the highlight behind the disks that a call carries.

use super::Painter;
use super::flight::Flight;
use super::pile::Pile;
use crate::board::layer::Layer;
use crate::path::Path;
use crate::{Colour, Point, Shape, Stroke};
use anystep_solver::Span;

/// The stroke that swells the outline beyond the disks: a share of the pitch, up to a limit.
const HALO_SHARE: f32 = 0.07;
const WIDEST_HALO: f32 = 12.0;
/// The outline starts this far up its lowest disk, so that the halo covers little of the disk below.
const BOTTOM_INSET: f32 = 3.0;

/// A line across a disk, whose ends the outline passes through.
struct Edge {
    disk: u32,
    y: f32,
}

impl Painter<'_> {
    /// One shape behind this pile's share of the block. It hugs the disks: a thick round stroke along their corners.
    pub fn paint_block(&mut self, pile: &Pile, flight: Option<Flight>) {
        let Some(block) = self.marks.block else {
            return;
        };
        let landed = flight.filter(|flight| flight.landed_on == Some(pile.peg));
        let edges = edges(pile, landed.map(|flight| flight.disk), block);
        if edges.is_empty() {
            return;
        }

        let x = self.layout.peg_x(pile.peg);
        let half_width = |edge: &Edge| self.layout.disk_width(edge.disk) / 2.0;
        let left_end = |edge: &Edge| Point::new(x - half_width(edge), edge.y);
        let right_end = |edge: &Edge| Point::new(x + half_width(edge), edge.y);
        let down_the_left = edges.iter().rev().map(left_end);
        let up_the_right = edges.iter().map(right_end);
        let outline: Vec<Point> = down_the_left.chain(up_the_right).collect();

        let halo_width = (self.layout.pitch * HALO_SHARE).min(WIDEST_HALO);
        let shape = Shape::path(Path::polygon(&outline))
            .filled(Colour::HIGHLIGHT)
            .stroked(Stroke::new(Colour::HIGHLIGHT, halo_width));
        self.canvas.add(Layer::Block.key(pile.peg.0.into()), shape);
    }
}

/// From the bottom up: the underside of the block's lowest disk here, and then the top of each of its disks.
///
/// `landed` is the disk in play, if it lies on this pile.
fn edges(pile: &Pile, landed: Option<u32>, block: Span) -> Vec<Edge> {
    let lowest = pile.disks.partition_point(|&disk| disk > block.last);
    let landed_level = pile.disks.len();
    // The lowest disk may be folded away, but the outline must still begin there.
    let shown_levels = pile.shown_levels().chain([landed_level]);
    let higher_levels = shown_levels.filter(|&level| level > lowest);

    let mut edges = Vec::new();
    for level in [lowest].into_iter().chain(higher_levels) {
        let disk = pile.disks.get(level).copied().or(landed);
        let Some(disk) = disk.filter(|&disk| block.contains(disk)) else {
            break;
        };
        if level == lowest {
            let y = pile.bottom_of(level) - BOTTOM_INSET;
            edges.push(Edge { disk, y });
        }
        let y = pile.bottom_of(level + 1);
        edges.push(Edge { disk, y });
    }
    edges
}
