//! One shape through the shots of an animation.

use anystep_scene::svg::Visibility;
use anystep_scene::{Shape, Value};
use std::ops::Range;

/// The value that an attribute has when a shot begins.
#[derive(Clone, Copy)]
pub struct Keyframe<T> {
    pub shot: usize,
    pub value: T,
}

/// The keyframes of one numeric attribute.
pub struct Channel {
    pub attribute: &'static str,
    /// One for each shot that shows the shape, but for those within a standstill.
    pub samples: Vec<Keyframe<f64>>,
}

pub struct Track {
    /// The shape as it first appears.
    pub shape: Shape,
    pub channels: Vec<Channel>,
    /// The runs of shots that show it.
    shown: Vec<Range<usize>>,
}

impl Track {
    /// A track with no shots yet.
    pub fn new(shape: Shape) -> Track {
        let channels = numbers(&shape).map(|number| Channel {
            attribute: number.attribute,
            samples: Vec::new(),
        });
        Track {
            channels: channels.collect(),
            shape,
            shown: Vec::new(),
        }
    }

    /// `shape` differs from the track's own only in the values of its numbers.
    pub fn record(&mut self, shot: usize, shape: &Shape) {
        match self.shown.last_mut() {
            Some(run) if run.end == shot => run.end += 1,
            _ => self.shown.push(shot..shot + 1),
        }
        for (channel, Number { value, .. }) in self.channels.iter_mut().zip(numbers(shape)) {
            // A standstill needs only its two ends.
            if channel.has_settled_at(value) {
                channel.samples.pop();
            }
            channel.samples.push(Keyframe { shot, value });
        }
    }

    pub fn first_visibility(&self) -> Visibility {
        match self.shown.first() {
            Some(run) if run.start == 0 => Visibility::Visible,
            _ => Visibility::Hidden,
        }
    }

    /// When it appears and disappears, in an animation of so many shots.
    pub fn visibility(&self, shots: usize) -> Vec<Keyframe<Visibility>> {
        let mut keyframes = Vec::new();
        let mut change = |shot, value| keyframes.push(Keyframe { shot, value });
        if self.first_visibility() == Visibility::Hidden {
            change(0, Visibility::Hidden);
        }
        for run in &self.shown {
            change(run.start, Visibility::Visible);
            if run.end < shots {
                change(run.end, Visibility::Hidden);
            }
        }
        keyframes
    }
}

impl Channel {
    fn has_settled_at(&self, value: f64) -> bool {
        match self.samples[..] {
            [.., before, last] => before.value == value && last.value == value,
            _ => false,
        }
    }
}

/// A numeric attribute of a shape.
struct Number {
    attribute: &'static str,
    value: f64,
}

fn numbers(shape: &Shape) -> impl Iterator<Item = Number> {
    shape
        .attributes()
        .filter_map(|attribute| match attribute.value {
            Value::Number(value) => Some(Number {
                attribute: attribute.name,
                value,
            }),
            Value::Text(_) => None,
        })
}
