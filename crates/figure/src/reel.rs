//! One section through the shots of an animation.

use crate::drawing::Section;
use crate::track::Track;
use anystep_scene::{Area, Form, Point, Shade, Shape, svg};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Reel {
    tracks: Vec<Track>,
    /// The place of each among the tracks.
    places: BTreeMap<Identity, usize>,
    /// The section of the last shot, which a panel keeps for a whole move.
    last: Option<Rc<Section>>,
    /// The track of each of its shapes.
    last_places: Vec<usize>,
}

/// What the shapes of one track share. A shape that changes in a way that cannot glide, such as its colour or its text,
/// gives way to another element.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Identity {
    /// First, so that tracks sort in painting order.
    key: u32,
    /// The shape's markup, with its position and size at zero.
    looks: String,
}

impl Identity {
    fn of(shape: &Shape) -> Identity {
        let mut unplaced = shape.clone();
        unplaced.form = match unplaced.form {
            Form::Rect(..) => Form::Rect(Area::default(), 0.0),
            Form::Circle(..) => Form::Circle(Point::default(), 0.0),
            Form::Text(_, _, text) => Form::Text(Point::default(), 0.0, text),
            path @ Form::Path(_) => path,
        };
        Identity {
            key: shape.key,
            looks: svg::element(&unplaced, Shade::Light),
        }
    }
}

impl Reel {
    pub fn record(&mut self, shot: usize, section: Rc<Section>) {
        let is_same = |last: &Rc<Section>| Rc::ptr_eq(last, &section);
        if !self.last.as_ref().is_some_and(is_same) {
            let shapes = section.shapes.iter();
            self.last_places = shapes.map(|each| self.place_of(&each.shape)).collect();
        }
        for (&place, each) in self.last_places.iter().zip(&section.shapes) {
            self.tracks[place].record(shot, &each.shape);
        }
        self.last = Some(section);
    }

    /// In painting order.
    pub fn tracks(&self) -> impl Iterator<Item = &Track> {
        self.places.values().map(|&place| &self.tracks[place])
    }

    fn place_of(&mut self, shape: &Shape) -> usize {
        *self.places.entry(Identity::of(shape)).or_insert_with(|| {
            self.tracks.push(Track::new(shape.clone()));
            self.tracks.len() - 1
        })
    }
}
