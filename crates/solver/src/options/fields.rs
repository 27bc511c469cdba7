//! Options as text, before they are read.

use super::number::tidy;
use crate::{Error, Problem, Valid, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Puzzle,
    N,
    To,
    Pegs,
    Start,
    Goal,
    Step,
    Range,
    Autoplay,
    Loop,
    Speed,
    Panels,
    Mode,
    Lang,
    Theme,
}

impl Field {
    pub const ALL: [Field; 15] = {
        use Field::*;
        [
            Puzzle, N, To, Pegs, Start, Goal, Step, Range, Autoplay, Loop, Speed, Panels, Mode,
            Lang, Theme,
        ]
    };
    const NAMES: [&str; 15] = [
        "puzzle", "n", "to", "pegs", "start", "goal", "step", "range", "autoplay", "loop", "speed",
        "panels", "mode", "lang", "theme",
    ];

    pub fn name(self) -> &'static str {
        Field::NAMES[self as usize]
    }

    /// # Errors
    /// If no option has that name.
    pub fn named(name: &str) -> Result<Field, Error> {
        let wanted = tidy(name);
        Field::ALL
            .into_iter()
            .find(|field| field.name() == wanted)
            .ok_or_else(|| Error {
                field: None,
                problem: Problem::UnknownOption,
                typed: excerpt(name),
                valid: Valid::one_of(&Field::NAMES),
            })
    }

    /// Whether it helps to say which puzzle is meant.
    pub fn shapes_puzzle(self) -> bool {
        self as usize <= Field::Goal as usize
    }
}

/// The text given for each option.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields([Option<String>; Field::ALL.len()]);

impl Fields {
    pub fn get(&self, field: Field) -> Option<&str> {
        self.0[field as usize].as_deref()
    }

    pub fn set(&mut self, field: Field, value: Option<&str>) {
        self.0[field as usize] = value.map(str::to_owned);
    }

    pub fn with(mut self, field: Field, value: &str) -> Fields {
        self.set(field, Some(value));
        self
    }

    pub fn without(mut self, field: Field) -> Fields {
        self.set(field, None);
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (Field, &str)> {
        Field::ALL
            .into_iter()
            .filter_map(|field| Some((field, self.get(field)?)))
    }
}
