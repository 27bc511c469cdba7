//! An SVG that plays by itself inside `<img>`, through SMIL.
//!
//! The scene is sampled, and each shape becomes one element whose position and visibility follow the samples.

use crate::reel::Reel;
use crate::track::{Keyframe, Track};
use crate::{Camera, ExportError, Figure, Shot, Survey};
use anystep_scene::svg;
use std::fmt::Display;
use std::rc::Rc;

/// SMIL gives times as shares of the whole. They are written to six decimals.
const MILLION: u64 = 1_000_000;

/// Built a shot at a time, so that a page can show progress.
pub struct Animation<'a> {
    figure: &'a Figure,
    /// Set up by the first shot.
    camera: Option<Camera>,
    survey: Survey,
    /// That of the first shot.
    title: Rc<str>,
    shots: Vec<Timing>,
    total_millis: u64,
    /// One for each section.
    reels: Vec<Reel>,
}

struct Timing {
    start_millis: u64,
    /// Whether the shot shows a whole step.
    is_rest: bool,
}

impl<'a> Animation<'a> {
    pub fn new(figure: &'a Figure) -> Animation<'a> {
        Animation {
            figure,
            camera: None,
            survey: Survey::default(),
            title: Rc::default(),
            shots: Vec::new(),
            total_millis: 0,
            reels: Vec::new(),
        }
    }

    /// # Errors
    /// If there is nothing to show, or the shot is outside the range.
    pub fn add(&mut self, shot: &Shot) -> Result<(), ExportError> {
        let camera = match &mut self.camera {
            Some(camera) => camera,
            unset => unset.insert(Camera::new(self.figure)?),
        };
        let drawing = camera.take(shot)?;
        self.survey.add(&drawing);
        if self.shots.is_empty() {
            self.title = drawing.title;
            self.reels
                .resize_with(drawing.sections.len(), Reel::default);
        }
        for (reel, section) in self.reels.iter_mut().zip(drawing.sections) {
            reel.record(self.shots.len(), section);
        }
        self.shots.push(Timing {
            start_millis: self.total_millis,
            is_rest: shot.progress >= 1.0,
        });
        self.total_millis += u64::from(shot.millis);
        Ok(())
    }

    pub fn finish(self) -> String {
        let markup = |reel: &Reel| reel.tracks().map(|track| self.element(track)).collect();
        let sections = self.reels.iter().map(markup);
        self.survey
            .layout()
            .document(self.figure, &self.title, sections)
    }

    fn element(&self, track: &Track) -> String {
        let mut animations = String::new();
        for channel in &track.channels {
            let keyframes = self.with_jumps(&channel.samples);
            animations.extend(self.animate(channel.attribute, "linear", &keyframes));
        }
        let visibility = track.visibility(self.shots.len());
        animations.extend(self.animate("visibility", "discrete", &visibility));
        // A viewer without SMIL shows the first shot.
        let at_first = track.first_visibility();
        svg::animated_element(&track.shape, self.figure.shade, at_first, &animations)
    }

    /// In flight a shape glides to its next place. From a rest, or from being hidden, it waits and then jumps there,
    /// which takes two keyframes at the same time.
    fn with_jumps(&self, samples: &[Keyframe<f64>]) -> Vec<Keyframe<f64>> {
        let mut keyframes: Vec<Keyframe<f64>> = Vec::new();
        for &sample in samples {
            if let Some(&previous) = keyframes.last()
                && (self.shots[previous.shot].is_rest || previous.shot + 1 < sample.shot)
            {
                keyframes.push(Keyframe {
                    shot: sample.shot,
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
        let mut stops = vec![Stop::new(0, first)];
        for keyframe in keyframes {
            let millis = self.shots[keyframe.shot].start_millis;
            add_stop(&mut stops, Stop::new(millis, keyframe.value));
        }
        add_stop(&mut stops, Stop::new(duration, last));

        let times: Vec<String> = stops.iter().map(|stop| stop.key_time(duration)).collect();
        let values: Vec<String> = stops.iter().map(|stop| stop.value.to_string()).collect();
        Some(format!(
            r#"<animate attributeName="{attribute}" calcMode="{mode}" dur="{duration}ms" repeatCount="indefinite" keyTimes="{}" values="{}"/>"#,
            times.join(";"),
            values.join(";")
        ))
    }
}

/// One entry of an `<animate>` element's lists.
struct Stop<T> {
    millis: u64,
    value: T,
}

impl<T> Stop<T> {
    fn new(millis: u64, value: T) -> Stop<T> {
        Stop { millis, value }
    }

    fn key_time(&self, duration: u64) -> String {
        let millionths = self.millis * MILLION / duration;
        format!("{}.{:06}", millionths / MILLION, millionths % MILLION)
    }
}

/// Of three equal values in a row, the middle one says nothing and is dropped.
fn add_stop<T: PartialEq>(stops: &mut Vec<Stop<T>>, stop: Stop<T>) {
    if let [.., before, last] = &stops[..]
        && before.value == stop.value
        && last.value == stop.value
    {
        stops.pop();
    }
    stops.push(stop);
}
