//! Steps, move numbers and ranges, read against a puzzle's total.

use super::number::evaluate;
use super::tidy::tidy;
use crate::{Error, Field, Problem, Step, Valid};
use anystep_words as words;
use std::fmt;

/// What stands between the ends of a range.
pub(super) const RANGE_DOTS: &str = "..";

/// Reads a step as people type it: `1,234`, `0xFF`, `1e18`, `2^64-1`, `end`.
///
/// ```
/// use anystep_solver::{Step, parse_step};
///
/// let total = Step::ones(64);
/// assert_eq!(parse_step("2^64 - 4", &total), parse_step("end-3", &total));
/// assert!(parse_step("1.000", &total).is_err());
/// ```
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
    let problem = match parse_step(typed, total) {
        Ok(number) if number.is_zero() => Problem::NoSuchMove,
        Ok(number) => return Ok(number),
        Err(error) => error.problem,
    };
    let valid = if total.is_zero() {
        Valid::Advice(words::advice::NO_MOVES)
    } else {
        Valid::Between(1u32.into(), total.clone())
    };
    Err(Error::new(Field::Step, problem, typed, valid))
}

/// The steps `first` to `last`, both included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range {
    /// The earliest step.
    pub first: Step,
    /// The latest step.
    pub last: Step,
}

impl Range {
    /// Every step of a solution of `total` moves.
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
        let refuse =
            |problem| Error::new(Field::Range, problem, typed, Range::whole(total).valid());
        let parse_end = |text: &str, default: &Step| match text.trim() {
            "" => Ok(default.clone()),
            text if text.starts_with('.') => Err(refuse(Problem::BadRange)),
            text => parse_step(text, total).map_err(|error| refuse(error.problem)),
        };
        let text = tidy(typed);
        let Some((first, last)) = text.split_once(RANGE_DOTS) else {
            return Err(refuse(Problem::BadRange));
        };
        let range = Range {
            first: parse_end(first, &Step::ZERO)?,
            last: parse_end(last, total)?,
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
        Err(Error::new(Field::Step, problem, typed, self.valid()))
    }

    pub(super) fn valid(&self) -> Valid {
        Valid::Between(self.first.clone(), self.last.clone())
    }

    /// How many moves lead from its first step to its last.
    pub fn moves(&self) -> Step {
        self.last.since(&self.first)
    }

    /// Whether it holds a step.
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
        write!(out, "{}{RANGE_DOTS}{}", self.first, self.last)
    }
}
