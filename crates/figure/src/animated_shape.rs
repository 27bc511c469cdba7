//! One shape through the frames of an animation.

use anystep_scene::svg::Visibility;
use anystep_scene::{Shape, Value};
use std::ops::Range;

/// The value that an attribute has when a frame begins.
#[derive(Clone, Copy)]
pub struct Keyframe<T> {
    pub frame: usize,
    pub value: T,
}

/// The keyframes of one numeric attribute.
pub struct AnimatedAttribute {
    pub attribute: &'static str,
    /// One for each frame that shows the shape, but for those within a standstill.
    pub samples: Vec<Keyframe<f64>>,
}

pub struct AnimatedShape {
    /// The shape as it first appears.
    pub shape: Shape,
    pub attributes: Vec<AnimatedAttribute>,
    /// The runs of frames that show it.
    shown: Vec<Range<usize>>,
}

impl AnimatedShape {
    /// Starts with no frames.
    pub fn new(shape: Shape) -> AnimatedShape {
        let attributes = numbers(&shape).map(|number| AnimatedAttribute {
            attribute: number.attribute,
            samples: Vec::new(),
        });
        AnimatedShape {
            attributes: attributes.collect(),
            shape,
            shown: Vec::new(),
        }
    }

    /// `shape` differs from the first one only in the values of its numbers.
    pub fn record(&mut self, frame: usize, shape: &Shape) {
        match self.shown.last_mut() {
            Some(run) if run.end == frame => run.end += 1,
            _ => self.shown.push(frame..frame + 1),
        }
        for (animated, NumericAttribute { value, .. }) in
            self.attributes.iter_mut().zip(numbers(shape))
        {
            // A standstill needs only its two ends.
            if animated.has_settled_at(value) {
                animated.samples.pop();
            }
            animated.samples.push(Keyframe { frame, value });
        }
    }

    pub fn first_visibility(&self) -> Visibility {
        match self.shown.first() {
            Some(run) if run.start == 0 => Visibility::Visible,
            _ => Visibility::Hidden,
        }
    }

    /// When it appears and disappears, in an animation of `frames` frames.
    pub fn visibility(&self, frames: usize) -> Vec<Keyframe<Visibility>> {
        let mut keyframes = Vec::new();
        let mut change = |frame, value| keyframes.push(Keyframe { frame, value });
        if self.first_visibility() == Visibility::Hidden {
            change(0, Visibility::Hidden);
        }
        for run in &self.shown {
            change(run.start, Visibility::Visible);
            if run.end < frames {
                change(run.end, Visibility::Hidden);
            }
        }
        keyframes
    }
}

impl AnimatedAttribute {
    fn has_settled_at(&self, value: f64) -> bool {
        match self.samples[..] {
            [.., before, last] => before.value == value && last.value == value,
            _ => false,
        }
    }
}

/// A numeric attribute of a shape.
struct NumericAttribute {
    attribute: &'static str,
    value: f64,
}

fn numbers(shape: &Shape) -> impl Iterator<Item = NumericAttribute> {
    shape
        .attributes()
        .filter_map(|attribute| match attribute.value {
            Value::Number(value) => Some(NumericAttribute {
                attribute: attribute.name,
                value,
            }),
            Value::Text(_) => None,
        })
}
