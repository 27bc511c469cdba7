//! One section through the frames of an animation.

use crate::animated_shape::AnimatedShape;
use crate::drawing::Section;
use anystep_scene::{Area, Geometry, Point, Shade, Shape, svg};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct AnimatedSection {
    shapes: Vec<AnimatedShape>,
    /// The index of each identity in `shapes`.
    places: BTreeMap<ShapeIdentity, usize>,
    /// The section of the last frame, which a panel keeps for a whole move.
    last: Option<Rc<Section>>,
    /// The index in `shapes` of each shape of the last frame.
    last_places: Vec<usize>,
}

/// What stays the same in one animated element. A shape that changes in a way that cannot glide, such as its colour or its text,
/// gives way to another element.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ShapeIdentity {
    /// The key comes first, so that shapes sort in painting order.
    key: u32,
    /// The shape's markup, with its position and size at zero.
    looks: String,
}

impl ShapeIdentity {
    fn of(shape: &Shape) -> ShapeIdentity {
        let mut unplaced = shape.clone();
        unplaced.geometry = match unplaced.geometry {
            Geometry::Rect(..) => Geometry::Rect(Area::default(), 0.0),
            Geometry::Circle(..) => Geometry::Circle(Point::default(), 0.0),
            Geometry::Text(_, _, text) => Geometry::Text(Point::default(), 0.0, text),
            path @ Geometry::Path(_) => path,
        };
        ShapeIdentity {
            key: shape.key,
            looks: svg::element(&unplaced, Shade::Light),
        }
    }
}

impl AnimatedSection {
    pub fn record(&mut self, frame: usize, section: Rc<Section>) {
        let is_same = |last: &Rc<Section>| Rc::ptr_eq(last, &section);
        if !self.last.as_ref().is_some_and(is_same) {
            let shapes = section.shapes.iter();
            self.last_places = shapes.map(|each| self.place_of(&each.shape)).collect();
        }
        for (&place, each) in self.last_places.iter().zip(&section.shapes) {
            self.shapes[place].record(frame, &each.shape);
        }
        self.last = Some(section);
    }

    /// The animated shapes, in painting order.
    pub fn shapes(&self) -> impl Iterator<Item = &AnimatedShape> {
        self.places.values().map(|&place| &self.shapes[place])
    }

    fn place_of(&mut self, shape: &Shape) -> usize {
        *self
            .places
            .entry(ShapeIdentity::of(shape))
            .or_insert_with(|| {
                self.shapes.push(AnimatedShape::new(shape.clone()));
                self.shapes.len() - 1
            })
    }
}
