//! The pace of playback.

use super::number::{evaluate, shift_point};
use super::tidy::tidy;
use crate::{Error, Field, Problem, Step, Valid};
use anystep_words as words;
use std::fmt;

/// The decimal places of a speed.
const PLACES: usize = 3;
/// One move a second.
const UNIT: u32 = 10u32.pow(PLACES as u32);

/// Moves a second, held exactly in thousandths, so that 2^60 is as good a speed as 0.5.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(Step);

impl Speed {
    /// The speed is at least one thousandth of a move a second.
    pub fn from_thousandths(thousandths: Step) -> Speed {
        Speed(thousandths.max(1u32.into()))
    }

    /// The moves in a thousand seconds.
    pub fn thousandths(&self) -> &Step {
        &self.0
    }

    /// Reads a decimal such as `0.5`, or a whole number written like a step.
    ///
    /// # Errors
    /// If it is neither, or is not positive.
    pub fn parse(typed: &str) -> Result<Speed, Error> {
        let problem = match parse_thousandths(typed) {
            Ok(thousandths) if thousandths.is_zero() => Problem::TooSmall,
            Ok(thousandths) => return Ok(Speed(thousandths)),
            Err(problem) => problem,
        };
        let valid = Valid::Advice(words::advice::SPEED);
        Err(Error::new(Field::Speed, problem, typed, valid))
    }
}

fn parse_thousandths(typed: &str) -> Result<Step, Problem> {
    let as_decimal = || shift_point(&tidy(typed), PLACES as i64);
    match evaluate(typed, None) {
        Ok(whole) => Ok(whole.times(UNIT)),
        // A speed need not be whole, so that is not what is wrong with `0.0001`.
        Err(Problem::NotWhole) => as_decimal().map_err(|_| Problem::UnknownValue),
        // In a speed, the point of `1.250` is a decimal point.
        Err(Problem::Ambiguous) => as_decimal().map_err(|_| Problem::Ambiguous),
        Err(problem) => Err(problem),
    }
}

impl Default for Speed {
    /// One and a half moves a second.
    fn default() -> Speed {
        Speed(1500u32.into())
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let whole = self.0.clone().over(UNIT);
        let fraction = self.0.remainder(UNIT);
        let decimal = format!("{whole}.{fraction:0PLACES$}");
        out.write_str(decimal.trim_end_matches('0').trim_end_matches('.'))
    }
}
