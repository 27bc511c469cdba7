//! Hands a picture to the painter of its family.

use super::{Picture, Scene, row, towers};
use crate::Size;
use anystep_solver::State;

/// A smaller board is drawn at this size, which keeps every length positive.
const SMALLEST_TOWERS: Size = Size {
    width: 64.0,
    height: 40.0,
};

const SMALLEST_ROW: Size = Size {
    width: 120.0,
    height: 60.0,
};

impl Picture<'_> {
    pub fn draw(&self, size: Size) -> Scene {
        let at_least = |smallest: Size| Size {
            width: size.width.max(smallest.width),
            height: size.height.max(smallest.height),
        };
        match self.state {
            State::Towers(towers) => towers::draw(self, towers, at_least(SMALLEST_TOWERS)),
            State::Row(row) => row::draw(self, row, at_least(SMALLEST_ROW)),
        }
    }
}
