//! The steps that the `steps` panel shows.

use super::tidy::tidy;
use crate::{Error, Field, Problem, Range, Step, Valid};
use anystep_words as words;

/// The most steps that the `frames` option can list.
pub const MOST_FRAMES: usize = 32;
pub(super) const FRAME_SEPARATOR: char = ';';

/// Reads `0;3;4;7`, in the order given and without repeats.
pub(super) fn parse_frames(typed: &str, range: &Range, total: &Step) -> Result<Vec<Step>, Error> {
    let text = tidy(typed).replace('、', ";");
    // A comma or a space may group the digits of one step, so it separates steps only where nothing else makes sense.
    let is_unambiguous = text.contains(FRAME_SEPARATOR) || range.parse_step(&text, total).is_ok();
    let separators: &[char] = if is_unambiguous {
        &[FRAME_SEPARATOR]
    } else {
        &[',', ' ']
    };
    let mut items: Vec<&str> = text.split(separators).map(str::trim).collect();
    items.retain(|item| !item.is_empty());
    if items.len() > MOST_FRAMES {
        let valid = Valid::Advice(words::advice::FRAMES);
        return Err(Error::new(Field::Frames, Problem::OverLimit, typed, valid));
    }
    let mut frames = Vec::new();
    for item in items {
        let step = range.parse_step(item, total).map_err(|error| Error {
            field: Some(Field::Frames),
            ..error
        })?;
        if !frames.contains(&step) {
            frames.push(step);
        }
    }
    Ok(frames)
}

pub(super) fn write_frames(frames: &[Step]) -> String {
    let steps: Vec<String> = frames.iter().map(Step::to_string).collect();
    steps.join(";")
}
