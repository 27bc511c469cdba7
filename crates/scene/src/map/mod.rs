//! The Sierpiński graph of the positions on three pegs.

mod triangle;

use crate::canvas::{Canvas, Key};
use crate::path::Path;
use crate::{Colour, Point, Shape, Size, Stroke};
use anystep_solver::{Call, Move, Node, Peg, PegNames, Puzzle, Towers};
use triangle::{DRAWN_DISKS, Triangle, WHOLE};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];
/// Smaller disks than this many of the largest move the dot by less than a pixel.
const PLACED_DISKS: u32 = 10;
/// With more disks than this, the graph is dense and its lines are finer.
const MOST_DISKS_IN_BOLD: u32 = 3;
const BOLD_LINES: Strokes = Strokes {
    graph: Stroke::new(Colour::PEG, 1.0),
    solution: Stroke::new(Colour::ACCENT, 2.4),
};
const FINE_LINES: Strokes = Strokes {
    graph: Stroke::new(Colour::PEG, 0.6),
    solution: Stroke::new(Colour::ACCENT, 1.6),
};
const LETTER_SIZE: f32 = 12.0;
/// A letter stands this far outwards from its corner, and this far up.
const LETTER_OUTSET: f32 = 15.0;
const LETTER_LIFT: f32 = 3.0;
const DOT_RADIUS: f32 = 5.0;
const DOT_EDGE: Stroke = Stroke::new(Colour::BACKGROUND, 1.5);
struct Strokes {
    graph: Stroke,
    solution: Stroke,
}

/// The layers, from the back to the front.
#[derive(Clone, Copy)]
enum Layer {
    Graph,
    Solution,
    Letter,
    Dot,
}

impl Layer {
    fn key(self, item: u32) -> Key {
        Key::new(self as u8, item)
    }
}

/// The positions of the smallest `disks` disks while the larger ones stand still, and the solution's way through them.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub disks: u32,
    triangle: Triangle,
    backdrop: Vec<Shape>,
}

impl Map {
    pub const SIZE: Size = Size {
        width: 240.0,
        height: 190.0,
    };

    /// The map of the call in view. `None` unless the puzzle has three pegs, and the disks and steps that the call names.
    pub fn new(puzzle: &dyn Puzzle, scope: &Call, names: &PegNames) -> Option<Map> {
        let start = puzzle.state_at(&scope.start)?;
        let start = start.towers().filter(|towers| has_three_pegs(towers))?;
        let disks = if scope.moves == *puzzle.total() {
            start.disks()
        } else {
            scope.task.size()
        };
        let mut triangle = WHOLE;
        let standing_still = start.places().get(disks as usize..)?;
        for &peg in standing_still.iter().rev() {
            triangle.mirror_about(peg);
        }
        let mut map = Map {
            disks,
            triangle,
            backdrop: Vec::new(),
        };
        map.backdrop = map.paint_backdrop(puzzle, scope, start, names)?;
        Some(map)
    }

    /// The graph, the solution's way and the pegs' letters, which stay the same from step to step.
    pub fn backdrop(&self) -> &[Shape] {
        &self.backdrop
    }

    /// The dot on a position of the map's puzzle, to paint over the backdrop.
    pub fn dot(&self, towers: &Towers) -> Shape {
        let point = self.point(towers);
        debug_assert!(point.is_some(), "a position of another puzzle");
        let dot = match point {
            Some(point) => Shape::circle(point, DOT_RADIUS).filled(Colour::TEXT),
            // Off the graph, so that nobody takes it for a position.
            None => Shape::circle(Point::default(), DOT_RADIUS).filled(Colour::ERROR),
        };
        Layer::Dot.key(0).given_to(dot.stroked(DOT_EDGE))
    }

    fn paint_backdrop(
        &self,
        puzzle: &dyn Puzzle,
        scope: &Call,
        start: &Towers,
        names: &PegNames,
    ) -> Option<Vec<Shape>> {
        let places = self.places(start)?;
        let mut graph = Path::default();
        self.triangle
            .trace_graph(&mut graph, &mut places.to_vec(), places.len());

        let end = puzzle.state_at(&scope.last())?;
        let mut solution = Path::default();
        solution.add_polyline(&[self.point(start)?]);
        self.trace_solution(&mut solution, puzzle, scope, &mut places.to_vec());
        solution.extend_through(&[self.point(end.towers()?)?]);

        let lines = if self.disks <= MOST_DISKS_IN_BOLD {
            BOLD_LINES
        } else {
            FINE_LINES
        };
        let mut canvas = Canvas::default();
        canvas.add(Layer::Graph.key(0), Shape::path(graph).stroked(lines.graph));
        let solution = Shape::path(solution).stroked(lines.solution);
        canvas.add(Layer::Solution.key(0), solution);
        for peg in PEGS {
            canvas.add(Layer::Letter.key(peg.0.into()), self.letter(peg, names));
        }
        Some(canvas.into_shapes())
    }

    fn letter(&self, peg: Peg, names: &PegNames) -> Shape {
        let corner = self.triangle.corners[peg.index()];
        let outwards = if corner.x <= Map::SIZE.width / 2.0 {
            -LETTER_OUTSET
        } else {
            LETTER_OUTSET
        };
        let centre = corner.moved(outwards, -LETTER_LIFT);
        Shape::label(centre, LETTER_SIZE, names.short(peg).to_owned()).filled(Colour::MUTED)
    }

    /// How many of the smallest disks are too small to move the dot.
    fn unplaced_disks(&self) -> u32 {
        self.disks.saturating_sub(PLACED_DISKS)
    }

    /// The pegs of the disks that move the dot, smallest first.
    fn places<'a>(&self, towers: &'a Towers) -> Option<&'a [Peg]> {
        let placed = self.unplaced_disks() as usize..self.disks as usize;
        let places = towers.places().get(placed)?;
        has_three_pegs(towers).then_some(places)
    }

    fn point(&self, towers: &Towers) -> Option<Point> {
        Some(self.triangle.locate(self.places(towers)?))
    }

    /// Follows the call's moves of the drawn disks, and makes them in `places`.
    fn trace_solution(
        &self,
        path: &mut Path,
        puzzle: &dyn Puzzle,
        call: &Call,
        places: &mut [Peg],
    ) {
        for part in puzzle.outline(call) {
            if part.pieces().last + DRAWN_DISKS <= self.disks {
                continue;
            }
            // How a call splits does not depend on the step at which it starts.
            match part.node(call.start.clone()) {
                Node::Call(inner) => self.trace_solution(path, puzzle, &inner, places),
                Node::Move(Move::Disk { disk, from, to }) => {
                    let index = (disk - self.unplaced_disks() - 1) as usize;
                    path.extend_through(&self.triangle.cross_edge(places, index, from, to));
                }
                Node::Move(Move::Pair { .. }) => debug_assert!(false, "towers have no pairs"),
            }
        }
    }
}

fn has_three_pegs(towers: &Towers) -> bool {
    usize::from(towers.pegs()) == PEGS.len()
}
