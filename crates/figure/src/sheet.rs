//! Collecting the shapes of a panel of text, in any order.

use crate::text::Style;
use anystep_scene::{Canvas, Key, Point, Shape};

/// From the back to the front. Shapes are keyed by their turn in a layer, so those that come and go are kept apart from
/// those that stay, which an animation then writes only once.
#[derive(Clone, Copy)]
pub enum Layer {
    Ground,
    Badge,
    Steady,
    Changing,
}

#[derive(Default)]
pub struct Sheet {
    layers: [Vec<Shape>; Layer::Changing as usize + 1],
}

impl Sheet {
    pub fn add(&mut self, layer: Layer, shape: Shape) {
        self.layers[layer as usize].push(shape);
    }

    /// Wraps a paragraph that begins at `top`, and returns where it ends.
    pub fn write(&mut self, layer: Layer, top: Point, width: f32, style: Style, text: &str) -> f32 {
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
