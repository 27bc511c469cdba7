//! Steps, move numbers and ranges, read against a puzzle's total.

use super::number::{evaluate, tidy};
use crate::{Error, Field, Problem, Step, Valid};
use anystep_words as words;
use std::fmt;

/// Reads a step as people type it: `1,234`, `0xFF`, `1e18`, `2^64-1`, `end`.
///
/// # Errors
/// If it is not a whole number from 0 to `total`.
pub fn parse_step(typed: &str, total: &Step) -> Result<Step, Error> {
    Range::whole(total).parse_step(typed, total)
}

/// Reads the number of a move.
///
/// # Errors
/// If it is not a whole number from 1 to `total`.
pub fn parse_move(typed: &str, total: &Step) -> Result<Step, Error> {
    let valid = || match total.is_zero() {
        true => Valid::Advice(words::advice::NO_MOVES),
        false => Valid::Between(1u32.into(), total.clone()),
    };
    match parse_step(typed, total) {
        Ok(number) if number.is_zero() => {
            Err(Error::new(Field::Step, Problem::NoSuchMove, typed, valid()))
        }
        other => other.map_err(|error| Error {
            valid: valid(),
            ..error
        }),
    }
}

/// The text on each side of the first `..`, or all of it.
pub(super) fn ends(text: &str) -> Vec<&str> {
    let dots = text.as_bytes().windows(2).position(|pair| pair == b"..");
    dots.and_then(|at| Some(vec![text.get(..at)?, text.get(at + 2..)?]))
        .unwrap_or_else(|| vec![text])
}

/// The steps `first` to `last`, both included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range {
    pub first: Step,
    pub last: Step,
}

impl Range {
    pub fn whole(total: &Step) -> Range {
        Range {
            first: Step::ZERO,
            last: total.clone(),
        }
    }

    /// Reads `first..last`. An end that is left out is that of the solution.
    ///
    /// # Errors
    /// If an end is no step, or they are in the wrong order.
    pub fn parse(typed: &str, total: &Step) -> Result<Range, Error> {
        let refuse = |problem| {
            Error::new(
                Field::Range,
                problem,
                typed,
                Valid::Between(Step::ZERO, total.clone()),
            )
        };
        let end = |text: &str, default: &Step| match text.trim_ascii() {
            "" => Ok(default.clone()),
            text if text.starts_with('.') => Err(refuse(Problem::BadRange)),
            text => parse_step(text, total).map_err(|error| refuse(error.problem)),
        };
        let text = tidy(typed);
        let [first, last] = ends(&text)[..] else {
            return Err(refuse(Problem::BadRange));
        };
        let range = Range {
            first: end(first, &Step::ZERO)?,
            last: end(last, total)?,
        };
        if range.first <= range.last {
            Ok(range)
        } else {
            Err(refuse(Problem::BadRange))
        }
    }

    /// Reads a step of this range.
    ///
    /// # Errors
    /// If it is not one.
    pub fn parse_step(&self, typed: &str, total: &Step) -> Result<Step, Error> {
        let problem = match evaluate(typed, Some(total)) {
            Ok(step) if self.contains(&step) => return Ok(step),
            Ok(step) if step <= *total => Problem::OutsideRange,
            Ok(_) | Err(Problem::TooLarge) => Problem::PastEnd,
            Err(problem) => problem,
        };
        Err(Error::new(
            Field::Step,
            problem,
            typed,
            Valid::Between(self.first.clone(), self.last.clone()),
        ))
    }

    pub fn moves(&self) -> Step {
        self.last.since(&self.first)
    }

    pub fn contains(&self, step: &Step) -> bool {
        self.first <= *step && *step <= self.last
    }

    /// The nearest step within the range.
    pub fn nearest(&self, step: &Step) -> Step {
        step.max(&self.first).min(&self.last).clone()
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}..{}", self.first, self.last)
    }
}
