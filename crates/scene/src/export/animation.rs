//! An SVG that plays by itself inside `<img>`, through SMIL.
//!
//! The scene is sampled, and each shape becomes one element whose position and visibility follow the samples.

use super::{ExportError, Figure, Shot, svg};
use crate::{Area, Form, Point, Shape};
use std::collections::BTreeMap;
use std::fmt::Write;

/// One shape over time.
struct Track {
    first: Shape,
    /// The shots that show it, each with the values of its geometry. Those within a standstill are left out.
    samples: Vec<(usize, Vec<String>)>,
    /// The runs of shots that show it.
    shown: Vec<std::ops::Range<usize>>,
}

/// Built a shot at a time, so that a page can show progress.
pub struct Animation<'a> {
    figure: &'a Figure,
    /// When each shot begins, and when the last ends, in milliseconds.
    times: Vec<u32>,
    /// The shots that show a whole step.
    rests: Vec<usize>,
    /// By painting order, and by whatever about a shape cannot be interpolated.
    tracks: BTreeMap<(u32, String), Track>,
    title: String,
}

fn identity(shape: &Shape) -> String {
    let form = match &shape.form {
        Form::Rect(..) => Form::Rect(Area::default(), 0.0),
        Form::Circle(..) => Form::Circle(Point::default(), 0.0),
        Form::Text(_, _, text) => Form::Text(Point::default(), 0.0, text.clone()),
        path @ Form::Path(_) => path.clone(),
    };
    svg::element(
        &Shape {
            form,
            ..shape.clone()
        },
        Default::default(),
        "",
    )
}

impl<'a> Animation<'a> {
    pub fn new(figure: &'a Figure) -> Animation<'a> {
        Animation {
            figure,
            times: vec![0],
            rests: Vec::new(),
            tracks: BTreeMap::new(),
            title: String::new(),
        }
    }

    /// # Errors
    /// If the shot is past the end.
    pub fn add(&mut self, shot: &Shot) -> Result<(), ExportError> {
        let (index, frame) = (self.times.len() - 1, self.figure.frame(&shot.number)?);
        self.times.push(self.times[index] + shot.millis);
        if index == 0 {
            self.title = self.figure.caption(&frame).sentence();
        }
        for shape in self.figure.shapes(&frame, shot.progress) {
            let mut values = Vec::new();
            shape.geometry(&mut |_, value| values.push(value.to_owned()));
            let entry = self.tracks.entry((shape.key, identity(&shape)));
            let track = entry.or_insert_with(|| Track {
                first: shape,
                samples: Vec::new(),
                shown: Vec::new(),
            });
            match track.shown.last_mut().filter(|run| run.end == index) {
                Some(run) => run.end += 1,
                None => track.shown.push(index..index + 1),
            }
            if matches!(&track.samples[..], [.., (_, before), (_, last)] if before == last && *last == values)
            {
                track.samples.pop();
            }
            track.samples.push((index, values));
        }
        if shot.progress >= 1.0 {
            self.rests.push(index);
        }
        Ok(())
    }

    pub fn finish(self) -> String {
        let body: String = self
            .tracks
            .values()
            .map(|track| self.element(track))
            .collect();
        self.figure.document(&self.title, &body)
    }

    fn element(&self, track: &Track) -> String {
        let mut names = Vec::new();
        track.first.geometry(&mut |name, _| names.push(name.text()));
        let mut children = String::new();
        for (column, name) in names.into_iter().enumerate() {
            let mut keys: Vec<(usize, &str)> = Vec::new();
            for (shot, values) in &track.samples {
                // From a rest, or from being hidden, it jumps to its next place; in flight it glides there.
                let held = keys
                    .last()
                    .filter(|(last, _)| self.rests.binary_search(last).is_ok() || last + 1 < *shot);
                keys.extend(held.map(|&(_, value)| (*shot, value)));
                keys.push((*shot, &values[column]));
            }
            children += &self.animate(name, "linear", &keys);
        }
        let starts_hidden = track.shown.first().is_some_and(|run| run.start > 0);
        let changes = track
            .shown
            .iter()
            .flat_map(|run| [(run.start, "visible"), (run.end, "hidden")]);
        let changes = changes.filter(|(shot, _)| shot + 1 < self.times.len());
        let visibility: Vec<_> = starts_hidden
            .then_some((0, "hidden"))
            .into_iter()
            .chain(changes)
            .collect();
        children += &self.animate("visibility", "discrete", &visibility);
        let element = svg::element(&track.first, self.figure.shade, &children);
        // A viewer without SMIL shows the first step.
        if starts_hidden {
            element.replacen(' ', r#" visibility="hidden" "#, 1)
        } else {
            element
        }
    }

    /// Nothing if the value never changes.
    fn animate(&self, attribute: &str, mode: &str, keys: &[(usize, &str)]) -> String {
        let [(_, first), .., (_, last)] = *keys else {
            return String::new();
        };
        if keys.iter().all(|&(_, value)| value == first) {
            return String::new();
        }
        let end = self.times.len() - 1;
        let keys: Vec<(usize, &str)> = [(0, first)]
            .iter()
            .chain(keys)
            .chain(&[(end, last)])
            .copied()
            .collect();
        let (mut times, mut values) = (String::new(), String::new());
        for (index, &(shot, value)) in keys.iter().enumerate() {
            let is_redundant = index > 0
                && keys[index - 1].1 == value
                && keys.get(index + 1).is_some_and(|next| next.1 == value);
            if !is_redundant {
                let millionths =
                    u64::from(self.times[shot]) * 1_000_000 / u64::from(self.times[end]);
                let _ = write!(
                    times,
                    ";{}.{:06}",
                    millionths / 1_000_000,
                    millionths % 1_000_000
                );
                let _ = write!(values, ";{value}");
            }
        }
        format!(
            r#"<animate attributeName="{attribute}" calcMode="{mode}" dur="{}ms" repeatCount="indefinite" keyTimes="{}" values="{}"/>"#,
            self.times[end],
            &times[1..],
            &values[1..]
        )
    }
}
