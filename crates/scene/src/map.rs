//! The Sierpiński graph of the positions on three pegs.

use crate::canvas::Canvas;
use crate::shape::Path;
use crate::{Colour, Point, Shape, Size};
use anystep_solver::{Call, Move, Peg, Puzzle, Towers};

/// The graph is drawn for this many of the largest disks in view.
const DRAWN_LEVELS: u32 = 5;
/// Smaller disks than these move the dot by less than a pixel.
const PLACED_LEVELS: u32 = 10;
/// Where the three pegs' towers lie when the whole graph is in view.
const CORNERS: [Point; 3] = [
    Point { x: 26.0, y: 178.0 },
    Point { x: 120.0, y: 17.0 },
    Point { x: 214.0, y: 178.0 },
];

/// The positions of the smallest `disks` disks while the larger ones stand still, and the solution's way through them.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub disks: u32,
    corners: [Point; 3],
    backdrop: Vec<Shape>,
}

/// The graph of the smaller disks appears in each third of a triangle, mirrored about that third's own corner.
fn mirror(corners: &mut [Point; 3], peg: Peg) {
    corners.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
}

/// `pegs` are those of the disks, smallest first.
fn locate(mut corners: [Point; 3], pegs: &[Peg]) -> Point {
    let (mut point, whole) = (Point::default(), ((1 << pegs.len()) - 1) as f32);
    for (index, &peg) in pegs.iter().enumerate().rev() {
        let (corner, weight) = (corners[peg.index() % 3], (1 << index) as f32 / whole);
        point = point.moved(corner.x * weight, corner.y * weight);
        mirror(&mut corners, peg);
    }
    if pegs.is_empty() { corners[0] } else { point }
}

impl Map {
    pub const SIZE: Size = Size {
        width: 240.0,
        height: 190.0,
    };

    /// The map of the call in view.
    pub fn new(puzzle: &dyn Puzzle, scope: &Call) -> Option<Map> {
        let start = puzzle.state_at(&scope.start)?;
        let towers = start.towers().filter(|towers| towers.pegs() == 3)?;
        let disks = if scope.moves == *puzzle.total() {
            towers.disks()
        } else {
            scope.task.size()
        };
        let mut corners = CORNERS;
        towers
            .places()
            .get(disks as usize..)?
            .iter()
            .rev()
            .for_each(|&peg| mirror(&mut corners, peg));
        let mut map = Map {
            disks,
            corners,
            backdrop: Vec::new(),
        };

        let mut graph = Path::default();
        let mut pegs = map.placed(towers).to_vec();
        let levels = pegs.len();
        map.draw_graph(&mut graph, &mut pegs.clone(), levels);
        let mut way = Path::default();
        way.add('M', &[locate(corners, &pegs)]);
        map.draw_way(&mut way, puzzle, scope, &mut pegs);
        way.add('L', &[map.point(puzzle.state_at(&scope.last())?.towers()?)]);

        map.backdrop
            .path(0, &mut graph)
            .stroke(Colour::PEG, if disks > 3 { 0.6 } else { 1.0 });
        map.backdrop
            .path(1, &mut way)
            .stroke(Colour::ACCENT, if disks > 3 { 1.6 } else { 2.4 });
        for (peg, corner) in (0..).zip(corners) {
            let outside = corner.moved(if corner.x < 130.0 { -15.0 } else { 15.0 }, -3.0);
            map.backdrop.label(
                2 + u32::from(peg),
                outside,
                12.0,
                Peg(peg).to_string(),
                Colour::MUTED,
            );
        }
        Some(map)
    }

    fn placed<'a>(&self, towers: &'a Towers) -> &'a [Peg] {
        towers
            .places()
            .get(self.disks.saturating_sub(PLACED_LEVELS) as usize..self.disks as usize)
            .unwrap_or_default()
    }

    fn point(&self, towers: &Towers) -> Point {
        locate(self.corners, self.placed(towers))
    }

    /// The two ends of the edge on which the disk at `index` changes peg; the smaller ones are on the third.
    fn edge(&self, pegs: &mut [Peg], index: usize, from: Peg, to: Peg) -> [Point; 2] {
        pegs[..index].fill(from.third(to));
        [from, to].map(|peg| {
            pegs[index] = peg;
            locate(self.corners, pegs)
        })
    }

    /// Draws the part in which the first `free` of `pegs` vary.
    fn draw_graph(&self, path: &mut Path, pegs: &mut [Peg], free: usize) {
        let Some(index) = free.checked_sub(1) else {
            return;
        };
        let is_finest = pegs.len() - index >= DRAWN_LEVELS as usize;
        for (peg, next) in [(Peg::A, Peg::B), (Peg::B, Peg::C), (Peg::C, Peg::A)] {
            if is_finest {
                let corners = [peg, next].map(|peg| {
                    pegs[..free].fill(peg);
                    locate(self.corners, pegs)
                });
                path.add('M', &corners);
            } else {
                path.add('M', &self.edge(pegs, index, peg, next));
                self.draw_graph(path, pegs, index);
            }
        }
    }

    fn draw_way(&self, path: &mut Path, puzzle: &dyn Puzzle, call: &Call, pegs: &mut [Peg]) {
        let unplaced = self.disks - pegs.len() as u32;
        for part in puzzle
            .outline(call)
            .into_iter()
            .filter(|part| part.pieces().last + DRAWN_LEVELS > self.disks)
        {
            match part.enter(call.start.clone()) {
                Ok(inner) => self.draw_way(path, puzzle, &inner, pegs),
                Err(Move::Disk { disk, from, to }) => {
                    path.add(
                        'L',
                        &self.edge(pegs, (disk - unplaced - 1) as usize, from, to),
                    );
                }
                Err(Move::Pair { .. }) => {}
            }
        }
    }

    /// The map with a dot on the position.
    pub fn shapes(&self, towers: &Towers) -> Vec<Shape> {
        let mut shapes = self.backdrop.clone();
        shapes
            .circle(9, self.point(towers), 5.0)
            .fill(Colour::TEXT)
            .stroke(Colour::BACKGROUND, 1.5);
        shapes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use anystep_solver::{Fields, Spec};

    #[test]
    fn positions_are_distinct_and_each_move_is_one_edge_long() {
        // This puzzle visits every position.
        let puzzle = Spec::parse(&Fields::from_query("puzzle=hanoi-adjacent&n=4"))
            .unwrap()
            .puzzle();
        let map = Map::new(&*puzzle, puzzle.root()).unwrap();
        let point = |step: u32| map.point(puzzle.state_at(&step.into()).unwrap().towers().unwrap());
        let edge = CORNERS[0].distance(CORNERS[2]) / 15.0;
        for step in 1..=80 {
            assert!(
                (point(step).distance(point(step - 1)) - edge).abs() < 0.3,
                "{step}"
            );
            assert!(
                (0..step).all(|other| point(step).distance(point(other)) > edge - 0.3),
                "{step}"
            );
        }
    }
}
