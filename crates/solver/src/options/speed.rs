//! The pace of playback.

use super::number::{evaluate, shift_point, tidy};
use crate::{Error, Field, Problem, Step, Valid};
use anystep_words as words;
use std::fmt;

/// Moves a second, held exactly in thousandths, so that 2^60 is as good a speed as 0.5.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(Step);

impl Speed {
    /// At least one thousandth of a move a second.
    pub fn from_thousandths(thousandths: Step) -> Speed {
        Speed(thousandths.max(1u32.into()))
    }

    pub fn thousandths(&self) -> &Step {
        &self.0
    }

    /// Reads a decimal such as `0.5`, or a whole number written like a step.
    ///
    /// # Errors
    /// If it is neither, or is not positive.
    pub fn parse(typed: &str) -> Result<Speed, Error> {
        let read = match evaluate(typed, None) {
            Ok(whole) => Ok(whole.times(1000)),
            Err(problem @ (Problem::NotWhole | Problem::Ambiguous)) => shift_point(&tidy(typed), 3)
                .map_err(|_| {
                    if problem == Problem::NotWhole {
                        Problem::UnknownValue
                    } else {
                        problem
                    }
                }),
            Err(problem) => Err(problem),
        };
        let advice = words::advice::SPEED;
        read.and_then(|speed| {
            if speed.is_zero() {
                Err(Problem::TooSmall)
            } else {
                Ok(Speed(speed))
            }
        })
        .map_err(|problem| Error::new(Field::Speed, problem, typed, Valid::Advice(advice)))
    }
}

impl Default for Speed {
    fn default() -> Speed {
        Speed(1500u32.into())
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let decimal = format!(
            "{}.{:03}",
            self.0.clone().over(1000),
            self.0.remainder(1000)
        );
        out.write_str(decimal.trim_end_matches('0').trim_end_matches('.'))
    }
}
