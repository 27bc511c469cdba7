//! An SVG that plays by itself inside `<img>`, through SMIL.
//!
//! The scene is sampled, and each shape becomes one element whose position and visibility follow the samples.

use crate::animated_section::AnimatedSection;
use crate::animated_shape::{AnimatedShape, Keyframe};
use crate::{AnimationFrame, ExportError, Figure, LayoutBuilder, Renderer};
use anystep_scene::svg;
use std::fmt::Display;
use std::rc::Rc;

/// SMIL gives times as shares of the whole. They are written to six decimals.
const MILLION: u64 = 1_000_000;

/// Built a frame at a time, so that a page can show progress.
pub struct Animation<'a> {
    figure: &'a Figure,
    /// The first frame creates it.
    renderer: Option<Renderer>,
    layout_builder: LayoutBuilder,
    /// The title is taken from the first frame.
    title: Rc<str>,
    frames: Vec<FrameTiming>,
    total_millis: u64,
    /// One for each section.
    sections: Vec<AnimatedSection>,
}

struct FrameTiming {
    start_millis: u64,
    /// Whether the frame shows a whole step.
    is_rest: bool,
}

impl<'a> Animation<'a> {
    pub fn new(figure: &'a Figure) -> Animation<'a> {
        Animation {
            figure,
            renderer: None,
            layout_builder: LayoutBuilder::new(figure),
            title: Rc::default(),
            frames: Vec::new(),
            total_millis: 0,
            sections: Vec::new(),
        }
    }

    /// # Errors
    /// If there is nothing to show, or the frame is outside the range.
    pub fn add(&mut self, frame: &AnimationFrame) -> Result<(), ExportError> {
        let renderer = match &mut self.renderer {
            Some(renderer) => renderer,
            unset => unset.insert(Renderer::new(self.figure)?),
        };
        let drawing = renderer.render(frame)?;
        self.layout_builder.add(&drawing);
        if self.frames.is_empty() {
            self.title = drawing.title;
            self.sections
                .resize_with(drawing.sections.len(), AnimatedSection::default);
        }
        for (animated, section) in self.sections.iter_mut().zip(drawing.sections) {
            animated.record(self.frames.len(), section);
        }
        self.frames.push(FrameTiming {
            start_millis: self.total_millis,
            is_rest: frame.progress >= 1.0,
        });
        self.total_millis += u64::from(frame.millis);
        Ok(())
    }

    pub fn finish(self) -> String {
        let markup = |animated: &AnimatedSection| {
            animated
                .shapes()
                .map(|animated| self.element(animated))
                .collect()
        };
        let sections = self.sections.iter().map(markup);
        self.layout_builder
            .layout()
            .document(self.figure, &self.title, sections)
    }

    fn element(&self, animated: &AnimatedShape) -> String {
        let mut animations = String::new();
        for animated in &animated.attributes {
            let keyframes = self.with_jumps(&animated.samples);
            animations.extend(self.animate(animated.attribute, "linear", &keyframes));
        }
        let visibility = animated.visibility(self.frames.len());
        animations.extend(self.animate("visibility", "discrete", &visibility));
        // A viewer without SMIL shows the first frame.
        let at_first = animated.first_visibility();
        svg::animated_element(&animated.shape, self.figure.shade, at_first, &animations)
    }

    /// In flight a shape glides to its next place. From a rest, or from being hidden, it waits and then jumps there,
    /// which takes two keyframes at the same time.
    fn with_jumps(&self, samples: &[Keyframe<f64>]) -> Vec<Keyframe<f64>> {
        let mut keyframes: Vec<Keyframe<f64>> = Vec::new();
        for &sample in samples {
            if let Some(&previous) = keyframes.last()
                && (self.frames[previous.frame].is_rest || previous.frame + 1 < sample.frame)
            {
                keyframes.push(Keyframe {
                    frame: sample.frame,
                    value: previous.value,
                });
            }
            keyframes.push(sample);
        }
        keyframes
    }

    /// An `<animate>` element. `None` if the value never changes, or has no time to.
    fn animate<T: Copy + PartialEq + Display>(
        &self,
        attribute: &str,
        mode: &str,
        keyframes: &[Keyframe<T>],
    ) -> Option<String> {
        let first = keyframes.first()?.value;
        let last = keyframes.last()?.value;
        let duration = self.total_millis;
        if duration == 0 || keyframes.iter().all(|keyframe| keyframe.value == first) {
            return None;
        }

        // SMIL wants a value at the very start and at the very end.
        let mut entries = vec![TimedValue::new(0, first)];
        for keyframe in keyframes {
            let millis = self.frames[keyframe.frame].start_millis;
            add_entry(&mut entries, TimedValue::new(millis, keyframe.value));
        }
        add_entry(&mut entries, TimedValue::new(duration, last));

        let times: Vec<String> = entries
            .iter()
            .map(|entry| entry.key_time(duration))
            .collect();
        let values: Vec<String> = entries
            .iter()
            .map(|entry| entry.value.to_string())
            .collect();
        Some(format!(
            r#"<animate attributeName="{attribute}" calcMode="{mode}" dur="{duration}ms" repeatCount="indefinite" keyTimes="{}" values="{}"/>"#,
            times.join(";"),
            values.join(";")
        ))
    }
}

/// One entry of an `<animate>` element's lists.
struct TimedValue<T> {
    millis: u64,
    value: T,
}

impl<T> TimedValue<T> {
    fn new(millis: u64, value: T) -> TimedValue<T> {
        TimedValue { millis, value }
    }

    fn key_time(&self, duration: u64) -> String {
        let millionths = self.millis * MILLION / duration;
        format!("{}.{:06}", millionths / MILLION, millionths % MILLION)
    }
}

/// Adds an entry, and drops the middle one of three equal values in a row, which changes nothing.
fn add_entry<T: PartialEq>(entries: &mut Vec<TimedValue<T>>, entry: TimedValue<T>) {
    if let [.., before, last] = &entries[..]
        && before.value == entry.value
        && last.value == entry.value
    {
        entries.pop();
    }
    entries.push(entry);
}
