//! A position, perhaps in mid-move, as a flat list of shapes.

mod folds;
mod retouch;
mod row;
mod row_layout;
mod tower_layout;
mod towers;

use crate::{Area, Piece, Point, Shape, Size};
use anystep_solver::{Move, Peg, Span, State};

/// Up to this size every piece has a shape of its own.
const MOST_UNFOLDED: u32 = 100;

/// A place to take from or put on: a peg counted from 0, or a cell.
pub type Spot = u32;

/// A piece in the reader's hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub spot: Spot,
    /// Where it is being dragged. Without this it hovers over its place.
    pub pointer: Option<Point>,
}

/// What to draw attention to. Spans are of disks, or of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    /// Drawn as one block: the sub-tower being carried, or the smaller row.
    pub block: Option<Span>,
    /// Fade whatever is outside the block.
    pub spotlight: bool,
    /// Fade the disks of all other pegs.
    pub peg: Option<Peg>,
    pub finished: Option<Span>,
    pub chosen_disk: Option<u32>,
    /// A move not made: a hint, or one that breaks a rule.
    pub proposed: Option<Move>,
    pub held: Option<Held>,
    /// Fold a row to fit one short line.
    pub is_thumbnail: bool,
    /// A spot to keep in view.
    pub cursor: Option<Spot>,
}

impl Marks {
    fn fades(&self, span: Span) -> bool {
        self.spotlight
            && self
                .block
                .is_some_and(|block| block.last < span.first || block.first > span.last)
    }
}

/// Everything that a drawing of the board depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture<'a> {
    /// The position once `played` is done.
    pub state: &'a State,
    pub ways: Option<&'static [(Peg, Peg)]>,
    pub played: Option<Move>,
    pub progress: f32,
    pub marks: Marks,
}

/// Where a pointer can reach a spot, or a fold of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub spots: Span,
    pub area: Area,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub shapes: Vec<Shape>,
    pub targets: Vec<Target>,
}

/// Groups of shapes, in the order they are painted.
#[derive(Clone, Copy)]
enum Layer {
    Ground,
    Block,
    Furniture,
    Trail,
    Fold,
    Piece,
    PieceLabel,
    Ring,
    Flying,
}

impl Layer {
    fn key(self, index: u32) -> u32 {
        (self as u32) << 24 | index
    }
}

impl<'a> Picture<'a> {
    /// A position at rest, with no last move.
    pub fn of(state: &'a State) -> Picture<'a> {
        Picture {
            state,
            ways: None,
            played: None,
            progress: 1.0,
            marks: Marks::default(),
        }
    }

    pub fn draw(&self, size: Size) -> Scene {
        let size = Size {
            width: size.width.max(120.0),
            height: size.height.max(60.0),
        };
        let mut scene = Scene::default();
        match self.state {
            State::Towers(towers) => towers::draw(self, towers, size, &mut scene),
            State::Row(row) => row::draw(self, row, size, &mut scene),
        }
        scene
    }

    /// How far along its way the moving piece is. It eases in and out, and rests briefly at both ends.
    fn travelled(&self) -> f32 {
        let time = ((self.progress - 0.04) / 0.92).clamp(0.0, 1.0);
        time * time * (3.0 - 2.0 * time)
    }
}

impl Scene {
    /// The spot nearest to a point, unless that is well off the board.
    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        let nearest = self
            .targets
            .iter()
            .min_by_key(|target| target.area.distance(point) as u32)?;
        (nearest.area.distance(point) < 70.0).then_some(nearest.spots.middle())
    }

    /// The disk at a point, or near enough for a finger.
    pub fn disk_at(&self, point: Point) -> Option<u32> {
        let near = self
            .shapes
            .iter()
            .filter_map(|shape| match (shape.piece, &shape.form) {
                (Some(Piece::Disk(disk)), crate::Form::Rect(area, _)) => {
                    Some(((area.distance(point) * 10.0) as u32, disk))
                }
                _ => None,
            });
        near.min()
            .filter(|&(tenths, _)| tenths < 120)
            .map(|(_, disk)| disk)
    }
}
