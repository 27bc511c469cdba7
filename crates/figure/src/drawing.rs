//! One moment of a figure, as shapes.

use crate::bounds;
use anystep_scene::{Area, Colour, Shade, Shape, svg};
use anystep_solver::Panel;
use std::cmp::Ordering;
use std::rc::Rc;

/// Every drawing of one figure has the same sections.
#[derive(Clone)]
pub struct Drawing {
    /// What it shows, in words.
    pub(crate) title: Rc<str>,
    /// The sections are listed from the top down.
    pub(crate) sections: Vec<Rc<Section>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SectionKind {
    Board,
    Caption,
    Panel(Panel),
}

/// The board, the caption or a panel, in coordinates of its own.
pub(crate) struct Section {
    pub kind: SectionKind,
    /// The shapes are in painting order, which is that of their keys.
    pub shapes: Vec<BoundedShape>,
    /// The bounds of all the shapes, if there are any.
    pub area: Option<Area>,
}

pub(crate) struct BoundedShape {
    pub shape: Shape,
    pub area: Area,
}

impl Drawing {
    /// The colours of all fills and strokes, with repeats.
    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        let shapes = self.sections.iter().flat_map(|section| &section.shapes);
        shapes.flat_map(|BoundedShape { shape, .. }| {
            let stroke = shape.stroke.map(|stroke| stroke.colour);
            shape.fill.into_iter().chain(stroke)
        })
    }
}

impl Section {
    pub fn new(kind: SectionKind, shapes: Vec<Shape>) -> Rc<Section> {
        let measure = |shape| bounds::of(&shape).map(|area| BoundedShape { shape, area });
        let shapes: Vec<BoundedShape> = shapes.into_iter().filter_map(measure).collect();
        Rc::new(Section {
            kind,
            area: shapes.iter().map(|each| each.area).reduce(Area::union),
            shapes,
        })
    }

    pub fn svg(&self, shade: Shade) -> String {
        let shapes = self.shapes.iter();
        shapes
            .map(|each| svg::element(&each.shape, shade))
            .collect()
    }

    /// The bounds of every shape that only one of the two has.
    pub fn difference(&self, other: &Section) -> Option<Area> {
        let mut changed = Vec::new();
        let mut ours = &self.shapes[..];
        let mut theirs = &other.shapes[..];
        while let ([our, our_rest @ ..], [their, their_rest @ ..]) = (ours, theirs) {
            let order = our.shape.key.cmp(&their.shape.key);
            let differs = our.shape != their.shape;
            if order != Ordering::Greater {
                changed.extend(differs.then_some(our.area));
                ours = our_rest;
            }
            if order != Ordering::Less {
                changed.extend(differs.then_some(their.area));
                theirs = their_rest;
            }
        }
        changed.extend(ours.iter().chain(theirs).map(|each| each.area));
        changed.into_iter().reduce(Area::union)
    }
}
