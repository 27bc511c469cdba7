//! The steps that the `steps` panel shows.

use super::steps::RANGE_DOTS;
use super::tidy::tidy;
use crate::{Error, Field, Problem, Range, Step, Valid};
use anystep_words as words;

/// The most steps that the `frames` option can list.
pub const MOST_FRAMES: usize = 64;
pub(super) const FRAME_SEPARATOR: char = ';';

/// Fewer steps in a row are no shorter as a range.
const SHORTEST_RANGE: usize = 3;

/// Reads `0;3;4;7` or `0..15;31`, in the order given and without repeats.
pub(super) fn parse_frames(typed: &str, range: &Range, total: &Step) -> Result<Vec<Step>, Error> {
    let text = tidy(typed).replace('、', ";");
    // A comma or a space may group the digits of one step, so it separates steps only where nothing else makes sense.
    let is_unambiguous = text.contains(FRAME_SEPARATOR) || parse_item(&text, range, total).is_ok();
    let separators: &[char] = if is_unambiguous {
        &[FRAME_SEPARATOR]
    } else {
        &[',', ' ']
    };
    let mut items: Vec<&str> = text.split(separators).map(str::trim).collect();
    items.retain(|item| !item.is_empty());
    let too_many = || {
        let valid = Valid::Advice(words::advice::FRAMES);
        Error::new(Field::Frames, Problem::OverLimit, typed, valid)
    };
    if items.len() > MOST_FRAMES {
        return Err(too_many());
    }
    let mut frames = Vec::new();
    for item in items {
        let Range {
            first: mut step,
            last,
        } = parse_item(item, range, total).map_err(|error| Error {
            field: Some(Field::Frames),
            ..error
        })?;
        while step <= last {
            if !frames.contains(&step) {
                frames.push(step.clone());
            }
            if frames.len() > MOST_FRAMES {
                return Err(too_many());
            }
            step = step.more(1);
        }
    }
    Ok(frames)
}

/// Reads one step, or a range of them.
fn parse_item(item: &str, range: &Range, total: &Step) -> Result<Range, Error> {
    if !item.contains(RANGE_DOTS) {
        let step = range.parse_step(item, total)?;
        return Ok(Range {
            first: step.clone(),
            last: step,
        });
    }
    let steps = Range::parse(item, total)?;
    if range.contains(&steps.first) && range.contains(&steps.last) {
        Ok(steps)
    } else {
        Err(Error::new(
            Field::Frames,
            Problem::OutsideRange,
            item,
            range.valid(),
        ))
    }
}

pub(super) fn write_frames(frames: &[Step]) -> String {
    let mut items = Vec::new();
    for run in frames.chunk_by(|step, next| step.more(1) == *next) {
        match run {
            [first, .., last] if run.len() >= SHORTEST_RANGE => {
                items.push(format!("{first}{RANGE_DOTS}{last}"))
            }
            _ => items.extend(run.iter().map(Step::to_string)),
        }
    }
    items.join(";")
}
