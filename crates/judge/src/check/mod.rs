//! Comparing someone's output with the truth.

mod causes;
mod compare;
mod explain;
mod mistake;
mod programs;
mod replay;

pub use causes::Cause;
pub use mistake::{Board, IllegalMove, Mistake};

use crate::format::Asks;
use crate::{Cases, Document, Fault, Format, InputError};
use compare::Comparison;
use replay::Replay;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong(Box<Mistake>),
}

/// Space at the end of a line and blank lines around the whole output do not count, as on the judges.
pub struct Checker<'a>(Method<'a>);

enum Method<'a> {
    Compare(Box<Comparison<'a>>),
    Replay(Box<Replay<'a>>),
}

impl<'a> Checker<'a> {
    /// # Errors
    /// What is wrong with the start of the input.
    pub fn new(
        format: &'static Format,
        input: &'a Document,
        output: &'a Document,
    ) -> Result<Checker<'a>, InputError> {
        if !matches!(format.asks, Asks::AllMoves | Asks::ShortestWay) {
            return Ok(Checker(Method::Compare(
                Comparison::new(format, input, output).into(),
            )));
        }
        let case = Cases::new(format, input)
            .collect::<Result<Vec<_>, _>>()?
            .pop();
        let replay = case
            .and_then(|case| Replay::new(case, output))
            .ok_or(InputError {
                line: None,
                fault: Fault::Empty,
            })?;
        Ok(Checker(Method::Replay(replay.into())))
    }

    /// Checks one more case or line. `None` until the verdict is known.
    ///
    /// # Errors
    /// What is wrong with the input at this point.
    pub fn advance(&mut self) -> Result<Option<Verdict>, InputError> {
        match &mut self.0 {
            Method::Compare(comparison) => comparison.advance(),
            Method::Replay(replay) => Ok(replay.advance()),
        }
    }

    /// # Errors
    /// What is wrong with the input, up to the first mistake.
    pub fn finish(mut self) -> Result<Verdict, InputError> {
        loop {
            if let Some(verdict) = self.advance()? {
                return Ok(verdict);
            }
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.0 {
            Method::Compare(comparison) => comparison.cursor.progress(),
            Method::Replay(replay) => replay.cursor.progress(),
        }
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
}

/// Whether what was read for one piece of the answer, with the space before it, is laid out as that piece is.
fn is_same_layout(read: &[u8], right: &[u8], is_first: bool) -> bool {
    let mut yours = lines(read)
        .skip(usize::from(!is_first))
        .skip_while(|line| is_first && line.is_empty());
    lines(right.trim_ascii_end()).all(|line| yours.next() == Some(line)) && yours.next().is_none()
}
