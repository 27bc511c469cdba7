//! Comparing someone's output with the truth.
//!
//! Where one output is right, `compare` finds the first piece that differs and `explain` describes
//! it. Where any shortest list of moves is right, `replay` plays the list. Then `inquiry` holds each
//! possible cause against the whole output.

mod boards;
mod cause;
mod compare;
mod console;
mod explain;
mod explanation;
mod finding;
mod found;
mod inquiry;
mod integer;
mod layout;
mod marks;
mod mistake;
mod notation;
mod passage;
mod piece;
mod remark;
mod replay;
mod report;
mod rows;
mod text;
mod totals;
mod trailing;

pub use cause::Cause;
pub use explanation::Explanation;
pub use finding::{Certainty, Finding};
pub use marks::Stretch;
pub use mistake::{Board, IllegalMove, Mistake, Verdict};
pub use remark::Remark;
pub use report::Report;

use crate::case::Question;
use crate::format::Framing;
use crate::{Cases, Document, Fault, Format, InputError};
use anystep_solver::Family;
use compare::Comparison;
use console::Output;
use found::Outcome;
use inquiry::Inquiry;
use notation::Notation;
use replay::Replay;
use trailing::TrailingSpace;

/// The share of the progress that finding the first mistake gets. Explaining it gets the rest.
const SEARCH_SHARE: f64 = 0.6;

/// Finds the first mistake in an output, and its cause.
///
/// Space at the end of a line, blank lines around the whole output, and a console's own lines
/// before and after it do not count.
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
    format: &'static Format,
    input: &'a Document,
    output: Output<'a>,
    /// What there is to say of the output, whatever the verdict.
    remarks: Vec<Remark>,
    stage: Stage<'a>,
}

enum Stage<'a> {
    Compare(Box<Comparison<'a>>),
    Replay(Box<Replay<'a>>),
    /// The output is wrong.
    Explain(Box<Inquiry<'a>>),
    /// The output is right.
    Tidy(TrailingSpace<'a>),
    /// Kept once it is known, as reading on past a mistake or an error could end in "right".
    Done(Box<Result<Report, InputError>>),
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
        let (output, remarks) = Output::within(output, format, input);
        let mut cases = Cases::new(format, input);
        let mut notation = None;
        if format.framing == Framing::Single && format.asks.family() == Family::Towers {
            // Reading to the end refuses anything after the one case.
            while cases.advance()? {}
            notation = match cases.current().question {
                Question::AllMoves => Some(Notation::Numbers),
                Question::NamedMoves(labels) => Some(Notation::Arrows(labels)),
                Question::ShortestWay { .. } => Some(Notation::Sentences),
                Question::AtStep { .. }
                | Question::Occurs(_)
                | Question::Total
                | Question::Rows(_) => None,
            };
        }
        let stage = match notation {
            Some(notation) => Stage::Replay(Box::new(Replay::new(
                cases.current().clone(),
                notation,
                output,
            )?)),
            None => Stage::Compare(Box::new(Comparison::new(format, input, output))),
        };
        Ok(Checker {
            format,
            input,
            output,
            remarks,
            stage,
        })
    }

    /// Does a little more of the work. `None` until the report is ready, and from then on the
    /// report.
    ///
    /// # Errors
    /// What is wrong with the input at this point, or [`Fault::TooLarge`] if only the beginning of
    /// the output is at hand and that is right.
    pub fn examine(&mut self) -> Result<Option<Report>, InputError> {
        match self.next_stage() {
            Ok(Some(stage)) => self.stage = stage,
            Ok(None) => {}
            Err(error) => self.stage = Stage::Done(Box::new(Err(error))),
        }
        match &self.stage {
            Stage::Done(outcome) => (**outcome).clone().map(Some),
            Stage::Compare(_) | Stage::Replay(_) | Stage::Explain(_) | Stage::Tidy(_) => Ok(None),
        }
    }

    /// Does all the work that is left.
    ///
    /// # Errors
    /// As for [`Checker::examine`], up to the first mistake.
    pub fn report(mut self) -> Result<Report, InputError> {
        loop {
            if let Some(report) = self.examine()? {
                return Ok(report);
            }
        }
    }

    /// Checks one more case or line. `None` until the verdict is known, and from then on the
    /// verdict.
    ///
    /// # Errors
    /// What is wrong with the input at this point.
    pub fn advance(&mut self) -> Result<Option<Verdict>, InputError> {
        Ok(self.examine()?.map(|report| report.verdict))
    }

    /// Checks all that is left.
    ///
    /// # Errors
    /// What is wrong with the input, up to the first mistake.
    pub fn finish(self) -> Result<Verdict, InputError> {
        Ok(self.report()?.verdict)
    }

    /// How much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let after_search = |share: f64| SEARCH_SHARE + share * (1.0 - SEARCH_SHARE);
        match &self.stage {
            Stage::Compare(comparison) => comparison.progress() * SEARCH_SHARE,
            Stage::Replay(replay) => replay.progress() * SEARCH_SHARE,
            Stage::Explain(inquiry) => after_search(inquiry.progress()),
            Stage::Tidy(search) => after_search(search.progress()),
            Stage::Done(_) => 1.0,
        }
    }

    /// `None` while the present stage goes on.
    fn next_stage(&mut self) -> Result<Option<Stage<'a>>, InputError> {
        let done = |report| Stage::Done(Box::new(Ok(report)));
        let outcome = match &mut self.stage {
            Stage::Compare(comparison) => comparison.advance()?,
            Stage::Replay(replay) => replay.advance()?,
            Stage::Explain(inquiry) => {
                let found = inquiry.advance();
                return Ok(found.map(|found| done(Report::wrong(found, self.remarks.clone()))));
            }
            Stage::Tidy(search) => {
                let has_ended = search.advance(&mut self.remarks);
                return Ok(has_ended.then(|| done(Report::right(self.remarks.clone()))));
            }
            Stage::Done(_) => None,
        };
        Ok(match outcome {
            None => None,
            Some(Outcome::Right) if self.output.is_cut => {
                return Err(InputError::without_line(Fault::TooLarge));
            }
            Some(Outcome::Right) => Some(Stage::Tidy(TrailingSpace::new(self.output))),
            Some(Outcome::Wrong(found)) => {
                let inquiry = Inquiry::new(self.format, self.input, self.output, *found);
                Some(Stage::Explain(Box::new(inquiry)))
            }
        })
    }
}
