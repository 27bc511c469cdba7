//! Comparing someone's output with the truth.
//!
//! Where one output is right, `compare` finds the first piece that differs and `explain` describes
//! it. Where any shortest list of moves is right, `replay` plays the list.

mod boards;
mod cause;
mod compare;
mod explain;
mod guesses;
mod integer;
mod layout;
mod mistake;
mod notation;
mod passage;
mod piece;
mod programs;
mod replay;
mod rows;
mod slips;
mod text;

pub use cause::Cause;
pub use mistake::{Board, IllegalMove, Mistake, Verdict};

use crate::format::Asks;
use crate::{Cases, Document, Format, InputError};
use compare::Comparison;
use notation::Notation;
use replay::Replay;

/// Finds the first mistake in an output.
///
/// Space at the end of a line and blank lines around the whole output do not count, as on the
/// judges.
///
/// ```
/// use anystep_judge::{Cause, Checker, Document, Format, Verdict};
///
/// let format = Format::named("hdu2511").unwrap();
/// let input = Document::from_text("1\n5 7".to_owned())?;
/// let output = Document::from_text("4 1 2".to_owned())?;
/// let Verdict::Wrong(mistake) = Checker::new(format, &input, &output)?.finish()? else {
///     panic!("that is move 8");
/// };
/// assert_eq!(mistake.causes, [Cause::OneLate]);
/// # Ok::<(), anystep_judge::InputError>(())
/// ```
pub struct Checker<'a> {
    method: Method<'a>,
    /// Kept once it is known, as reading on past a mistake or an error could end in "right".
    outcome: Option<Result<Verdict, InputError>>,
}

enum Method<'a> {
    Compare(Box<Comparison<'a>>),
    Replay(Box<Replay<'a>>),
}

impl<'a> Checker<'a> {
    /// Stands before the first line of the output.
    ///
    /// # Errors
    /// What is wrong with the start of the input.
    pub fn new(
        format: &'static Format,
        input: &'a Document,
        output: &'a Document,
    ) -> Result<Checker<'a>, InputError> {
        let replay = |notation| -> Result<Method<'a>, InputError> {
            // These formats have one case. Reading to the end refuses anything after it.
            let mut cases = Cases::new(format, input);
            while cases.advance()? {}
            let replay = Replay::new(cases.current().clone(), notation, output)?;
            Ok(Method::Replay(Box::new(replay)))
        };
        let method = match format.asks {
            Asks::AllMoves => replay(Notation::Numbers)?,
            Asks::ShortestWay => replay(Notation::Sentences)?,
            Asks::AtStep(_) | Asks::Occurs | Asks::Rows(_) => {
                Method::Compare(Box::new(Comparison::new(format, input, output)))
            }
        };
        Ok(Checker {
            method,
            outcome: None,
        })
    }

    /// Checks one more case or line. `None` until the verdict is known, and from then on the
    /// verdict.
    ///
    /// # Errors
    /// What is wrong with the input at this point.
    pub fn advance(&mut self) -> Result<Option<Verdict>, InputError> {
        if let Some(outcome) = &self.outcome {
            return outcome.clone().map(Some);
        }
        let result = match &mut self.method {
            Method::Compare(comparison) => comparison.advance(),
            Method::Replay(replay) => replay.advance(),
        };
        let Some(outcome) = result.transpose() else {
            return Ok(None);
        };
        self.outcome.insert(outcome).clone().map(Some)
    }

    /// Checks all that is left.
    ///
    /// # Errors
    /// What is wrong with the input, up to the first mistake.
    pub fn finish(mut self) -> Result<Verdict, InputError> {
        loop {
            if let Some(verdict) = self.advance()? {
                return Ok(verdict);
            }
        }
    }

    /// How much of the output has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.method {
            Method::Compare(comparison) => comparison.progress(),
            Method::Replay(replay) => replay.progress(),
        }
    }
}
