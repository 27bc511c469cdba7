//! Collecting the shapes of a panel of text, in any order.

use crate::text::TextStyle;
use anystep_scene::{Canvas, Key, Point, Shape};

/// The layers, from the back to the front. A shape's key is its index in its layer, so shapes that come and go are kept
/// apart from those that stay, which an animation then writes only once.
#[derive(Clone, Copy)]
pub enum Layer {
    Background,
    Badge,
    Static,
    Dynamic,
}

pub struct SectionBuilder {
    /// The width between the picture's margins.
    pub width: f32,
    layers: [Vec<Shape>; Layer::Dynamic as usize + 1],
}

impl SectionBuilder {
    pub fn new(width: f32) -> SectionBuilder {
        SectionBuilder {
            width,
            layers: Default::default(),
        }
    }

    pub fn add(&mut self, layer: Layer, shape: Shape) {
        self.layers[layer as usize].push(shape);
    }

    /// Wraps a paragraph that begins at `top`, and returns where it ends.
    pub fn write(
        &mut self,
        layer: Layer,
        top: Point,
        width: f32,
        style: TextStyle,
        text: &str,
    ) -> f32 {
        let mut y = top.y;
        for line in style.wrap(text, width) {
            let middle = Point::new(top.x, y + style.line_height() / 2.0);
            self.add(layer, style.label(middle, line));
            y += style.line_height();
        }
        y
    }

    pub fn into_shapes(self) -> Vec<Shape> {
        let mut canvas = Canvas::default();
        for (layer, shapes) in (0..).zip(self.layers) {
            for (item, shape) in (0..).zip(shapes) {
                canvas.add(Key::new(layer, item), shape);
            }
        }
        canvas.into_shapes()
    }
}
