//! What the towers and the row draw alike.

use crate::{Colour, Stroke, count};

/// Up to this many disks or pairs, every piece has a shape of its own.
pub const MOST_UNFOLDED: u32 = 100;

/// Says how many pieces a fold hides.
pub fn fold_label(pieces: u32) -> String {
    format!("×{}", count(pieces))
}

/// The stroke of a ring round a piece of this height.
pub fn ring_stroke(colour: Colour, piece_height: f32) -> Stroke {
    Stroke::new(colour, (piece_height / 4.0).clamp(1.2, 2.5))
}
