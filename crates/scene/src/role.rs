//! How a peg's role is marked: by a colour, and by an underline for those who cannot tell the colours apart.

use crate::{Colour, Path, Point, Shape, Stroke};
use anystep_solver::PegRole;

/// The distance between the two lines of a double underline.
const DOUBLE_GAP: f32 = 2.0;
const DOT_PITCH: f32 = 3.0;
/// A stroke with round ends and almost no length is a dot.
const DOT_LENGTH: f32 = 0.1;

impl Colour {
    pub fn of_role(role: PegRole) -> Colour {
        match role {
            PegRole::From => Colour::FROM,
            PegRole::To => Colour::TO,
            PegRole::Spare => Colour::SPARE,
        }
    }
}

/// A solid, a double or a dotted line, as in the player's roles.css.
pub fn role_underline(role: PegRole, left: Point, width: f32) -> Shape {
    let mut path = Path::default();
    let mut add = |from: Point, length| path.add_polyline(&[from, from.moved(length, 0.0)]);
    let thickness = match role {
        PegRole::From => {
            add(left, width);
            1.2
        }
        PegRole::To => {
            add(left, width);
            add(left.moved(0.0, DOUBLE_GAP), width);
            0.9
        }
        PegRole::Spare => {
            for dot in 0..=(width / DOT_PITCH) as u32 {
                add(left.moved(dot as f32 * DOT_PITCH, 0.0), DOT_LENGTH);
            }
            1.5
        }
    };
    Shape::path(path).stroked(Stroke::new(Colour::of_role(role), thickness))
}
