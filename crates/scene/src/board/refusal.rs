//! The sign on a move that breaks a rule.

use crate::path::Path;
use crate::{Colour, Point, Shape, Stroke};

const RADIUS: f32 = 9.0;
/// Half the width of the cross.
const ARM: f32 = 3.4;
const CROSS: Stroke = Stroke::new(Colour::BACKGROUND, 2.0);

/// A cross in a disc, which stays on the board.
pub(super) fn sign(at: Point) -> [Shape; 2] {
    let centre = Point::new(at.x, at.y.max(RADIUS));
    let mut cross = Path::default();
    cross.add_polyline(&[centre.moved(-ARM, -ARM), centre.moved(ARM, ARM)]);
    cross.add_polyline(&[centre.moved(-ARM, ARM), centre.moved(ARM, -ARM)]);
    [
        Shape::circle(centre, RADIUS).filled(Colour::ERROR),
        Shape::path(cross).stroked(CROSS),
    ]
}
