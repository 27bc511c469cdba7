//! A fleeting disk as a `<polygon>`.
//!
//! A rectangle's `x` and `y` are CSS properties, so the browser restyles each one that moves, which is a third of the
//! work in a frame of a drag. A polygon's `points` are not.

use anystep_scene::{Area, Geometry, Path, Point, Shape};
use wasm_bindgen::JsValue;
use web_sys::Element;

/// A tighter corner looks square, and needs no outline to round it.
const LEAST_RADIUS: f32 = 1.0;

/// A rounded rectangle, as a smaller square one with an outline of its own colour.
#[derive(Clone, Copy)]
pub struct Polygon {
    core: Area,
    /// The outline's width, in whole pixels so that it seldom changes.
    outline: u32,
}

impl Polygon {
    /// `None` for a shape that is drawn in the ordinary way.
    pub fn of(shape: &Shape) -> Option<Polygon> {
        match shape.geometry {
            Geometry::Rect(area, radius) if shape.is_fleeting => {
                let outline = if radius < LEAST_RADIUS {
                    0
                } else {
                    (2.0 * radius) as u32
                };
                let core = area.grown(outline as f32 / -2.0);
                Some(Polygon { core, outline })
            }
            _ => None,
        }
    }

    /// Gives the element this form, where it has had that of `old`.
    pub fn show(self, element: &Element, old: Option<Polygon>) -> Result<(), JsValue> {
        if old.is_none() {
            element.set_attribute("stroke", "currentColor")?;
        }
        if old.is_none_or(|old| old.outline != self.outline) {
            element.set_attribute("stroke-width", &self.outline.to_string())?;
        }
        let Area { x, y, .. } = self.core;
        let (right, bottom) = (self.core.right(), self.core.bottom());
        let corners = [(x, y), (right, y), (right, bottom), (x, bottom)];
        element.set_attribute(
            "points",
            &Path::points(&corners.map(|(x, y)| Point::new(x, y))),
        )
    }
}
