//! Which pair is in play, and where its stones are at this moment.

use super::jump::Jump;
use super::layout::RowLayout;
use crate::stone::pair_at;
use crate::{Held, Picture, Point};
use anystep_solver::{Cell, Row, Span};

/// How far above its cells a held pair hovers.
const HOVER_UNITS: f32 = 0.6;

#[derive(Clone, Copy)]
pub enum ActivePair {
    Held(Held),
    Jumping { jump: Jump, travelled: f32 },
    Landed(Jump),
}

/// A stone in the air.
pub struct FlyingStone {
    pub stone: Cell,
    pub centre: Point,
}

/// The left and the right stone.
pub type Flight = [FlyingStone; 2];

impl ActivePair {
    /// A held pair comes before a played one.
    pub fn of(picture: &Picture, played: Option<Jump>) -> Option<ActivePair> {
        if let Some(held) = picture.marks.held {
            return Some(ActivePair::Held(held));
        }
        let jump = played?;
        if picture.has_landed() {
            return Some(ActivePair::Landed(jump));
        }
        let travelled = picture.travelled();
        Some(ActivePair::Jumping { jump, travelled })
    }

    pub fn jump(self) -> Option<Jump> {
        match self {
            ActivePair::Held(_) => None,
            ActivePair::Jumping { jump, .. } | ActivePair::Landed(jump) => Some(jump),
        }
    }

    /// The cells of the row whose stones are in the air.
    pub fn lifted_cells(self) -> Span {
        match self {
            ActivePair::Held(held) => pair_at(held.spot),
            ActivePair::Jumping { jump, .. } => pair_at(jump.to),
            ActivePair::Landed(_) => Span::NONE,
        }
    }

    /// `None` if the pair has landed, or is not on the row.
    pub fn flight(self, row: &Row, layout: &RowLayout) -> Option<Flight> {
        let [left, right] = match self {
            ActivePair::Held(held) => held_centres(held, layout)?,
            ActivePair::Jumping { jump, travelled } => jumping_centres(jump, travelled, layout)?,
            ActivePair::Landed(_) => return None,
        };
        let flying = |cell, centre| {
            let stone = row.cell(cell)?;
            Some(FlyingStone { stone, centre })
        };
        let cells = self.lifted_cells();
        Some([flying(cells.first, left)?, flying(cells.last, right)?])
    }
}

/// The two stones of a pair may rest on different lines.
fn resting_centres(left_cell: u32, layout: &RowLayout) -> Option<[Point; 2]> {
    Some([layout.centre(left_cell)?, layout.centre(left_cell + 1)?])
}

fn held_centres(held: Held, layout: &RowLayout) -> Option<[Point; 2]> {
    if let Some(pointer) = held.pointer {
        let half = layout.grid.unit / 2.0;
        return Some([pointer.moved(-half, 0.0), pointer.moved(half, 0.0)]);
    }
    let resting = resting_centres(held.spot, layout)?;
    Some(resting.map(|centre| centre.moved(0.0, -HOVER_UNITS * layout.grid.unit)))
}

fn jumping_centres(jump: Jump, travelled: f32, layout: &RowLayout) -> Option<[Point; 2]> {
    let [left_start, right_start] = resting_centres(jump.from, layout)?;
    let [left_end, right_end] = resting_centres(jump.to, layout)?;
    // Half an ellipse, which rises clear of the neighbours before it crosses them.
    let share_of_height = 2.0 * (travelled * (1.0 - travelled)).max(0.0).sqrt();
    let lift = layout.arc_height(left_start, left_end) * share_of_height;
    Some([
        left_start.towards(left_end, travelled).moved(0.0, -lift),
        right_start.towards(right_end, travelled).moved(0.0, -lift),
    ])
}
