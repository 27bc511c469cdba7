//! The options that hold a learner's work on an exercise.

use super::program::Function;
use super::reader::Reader;
use super::spec::parse_count;
use crate::{Field, Span};

/// A count that is larger stays at this.
pub const MOST_COUNTED: u32 = 1_000_000;

/// What a learner has done so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// The `program` option.
    pub function: Function,
    /// How many levels of the descent the learner has answered.
    pub answered: u32,
    /// How many moves were refused, runs failed or answers were wrong.
    pub mistakes: u32,
    /// How many hints the learner has asked for.
    pub hints: u32,
}

impl Work {
    pub(super) fn read(reader: &mut Reader) -> Work {
        let function = reader
            .read(Field::Program, Function::parse)
            .unwrap_or_default();
        let mut count = |field| {
            let parse = |typed: &str| parse_count(field, typed, Span::new(0, MOST_COUNTED));
            reader.read(field, parse).unwrap_or_default()
        };
        Work {
            function,
            answered: count(Field::Answered),
            mistakes: count(Field::Mistakes),
            hints: count(Field::Hints),
        }
    }
}
