//! Adding shapes to a list.

use crate::shape::Path;
use crate::{Area, Colour, Form, Point, Shape};

/// Each method adds a shape with no paint yet, and returns it.
pub(crate) trait Canvas {
    fn add(&mut self, key: u32, form: Form) -> &mut Shape;

    fn rect(&mut self, key: u32, area: Area, radius: f32) -> &mut Shape {
        self.add(key, Form::Rect(area, radius))
    }

    fn circle(&mut self, key: u32, centre: Point, radius: f32) -> &mut Shape {
        self.add(key, Form::Circle(centre, radius))
    }

    fn label(
        &mut self,
        key: u32,
        centre: Point,
        size: f32,
        text: String,
        colour: Colour,
    ) -> &mut Shape {
        self.add(key, Form::Text(centre, size, text)).fill(colour)
    }

    fn path(&mut self, key: u32, path: &mut Path) -> &mut Shape {
        self.add(key, Form::Path(std::mem::take(&mut path.0)))
    }
}

impl Canvas for Vec<Shape> {
    fn add(&mut self, key: u32, form: Form) -> &mut Shape {
        let index = self.len();
        self.push(Shape {
            key,
            form,
            fill: None,
            stroke: None,
            is_dashed: false,
            is_faded: false,
            piece: None,
        });
        &mut self[index]
    }
}
