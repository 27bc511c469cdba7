//! Where each position lies on the map, and the edges between them.

use crate::Point;
use crate::path::Path;
use anystep_solver::Peg;

/// The graph is drawn for this many of the largest disks in view.
pub const DRAWN_DISKS: u32 = 5;
/// The triangle when the whole graph is in view.
pub const WHOLE: Triangle = Triangle {
    corners: [
        Point::new(26.0, 178.0),
        Point::new(120.0, 17.0),
        Point::new(214.0, 178.0),
    ],
};

/// Where positions lie. Its methods take a position as `places`: the peg of each disk, smallest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle {
    /// By peg, the point of the position that has every disk there.
    pub corners: [Point; 3],
}

impl Triangle {
    /// The graph of the smaller disks appears in each third of a triangle, mirrored about that third's own corner.
    pub fn mirror_about(&mut self, peg: Peg) {
        let index = peg.index();
        self.corners.swap((index + 1) % 3, (index + 2) % 3);
    }

    /// A weighted mean of corners, in which each disk counts twice as much as the next smaller one.
    pub fn locate(mut self, places: &[Peg]) -> Point {
        if places.is_empty() {
            return self.corners[Peg::A.index()];
        }
        let all_weights = ((1 << places.len()) - 1) as f32;
        let mut point = Point::default();
        for (index, &peg) in places.iter().enumerate().rev() {
            let corner = self.corners[peg.index()];
            let weight = (1 << index) as f32 / all_weights;
            point = point.moved(corner.x * weight, corner.y * weight);
            self.mirror_about(peg);
        }
        point
    }

    /// Moves the disk at `index`, with the smaller ones on the third peg, and gives the two ends of that edge.
    pub fn cross_edge(self, places: &mut [Peg], index: usize, from: Peg, to: Peg) -> [Point; 2] {
        places[..index].fill(from.third(to));
        places[index] = from;
        let start = self.locate(places);
        places[index] = to;
        [start, self.locate(places)]
    }

    /// Traces the part of the graph in which the smallest `free` disks vary.
    pub fn trace_graph(self, path: &mut Path, places: &mut [Peg], free: usize) {
        let Some(largest_free) = free.checked_sub(1) else {
            return;
        };
        let is_finest = places.len() - largest_free >= DRAWN_DISKS as usize;
        for (from, to) in [(Peg::A, Peg::B), (Peg::B, Peg::C), (Peg::C, Peg::A)] {
            if is_finest {
                // A plain triangle stands for all the smaller disks' moves.
                places[..free].fill(from);
                let start = self.locate(places);
                places[..free].fill(to);
                path.add_polyline(&[start, self.locate(places)]);
            } else {
                path.add_polyline(&self.cross_edge(places, largest_free, from, to));
                // That left the largest free disk on `to`, so the three turns visit the three thirds.
                self.trace_graph(path, places, largest_free);
            }
        }
    }
}
