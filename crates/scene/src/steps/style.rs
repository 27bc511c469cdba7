//! What rows and tiles draw alike.

use crate::{Area, Colour, Font, Geometry, Key, Point, Shape};

pub const NUMBER_SIZE: f32 = 12.0;

const HIGHLIGHT_RADIUS: f32 = 7.0;

/// The painting order of an entry, from the back to the front.
#[derive(Clone, Copy)]
pub enum Layer {
    Highlight,
    Number,
    Tray,
    Finished,
    PairMark,
    /// By slot of a row, or by shape of a drawing that is placed here.
    Cell,
    Fold,
    Bracket,
    Note,
}

impl Layer {
    pub fn key(self, item: u32) -> Key {
        Key::new(self as u8, item)
    }

    /// A key must always name the same kind of element, so an item whose geometry may change gets one key for each
    /// kind.
    pub fn key_by_geometry(self, item: u32, shape: &Shape) -> Key {
        let part = match shape.geometry {
            Geometry::Rect(..) => 0,
            Geometry::Circle(..) => 1,
            Geometry::Text(..) => 2,
            Geometry::Path(_) => 3,
        };
        (0..part).fold(self.key(item), |key, _| key.next_part())
    }
}

/// What lies behind the current step.
pub fn highlight(area: Area) -> Shape {
    Shape::rect(area, HIGHLIGHT_RADIUS).filled(Colour::SURFACE)
}

pub fn number(at: Point, text: String, is_highlighted: bool) -> Shape {
    let label = Shape::label(at, NUMBER_SIZE, text);
    if is_highlighted {
        label.filled(Colour::ACCENT).in_font(Font::Bold)
    } else {
        label.filled(Colour::MUTED)
    }
}
