//! Comparing someone's output with the truth.
//!
//! Where one output is right, `compare` finds the first piece that differs and `explain` describes
//! it. Where any shortest list of moves is right, `replay` plays the list. Then `causes` holds each
//! possible cause against the whole output. If the answers are right, `presentation` has the last word.

mod boards;
mod causes;
mod compare;
mod explain;
mod explanation;
mod finding;
mod found;
mod integer;
mod layout;
mod marks;
mod mistake;
mod notation;
mod output;
mod passage;
mod piece;
mod presentation;
mod remark;
mod replay;
mod report;
mod rows;
mod totals;

pub use explanation::Explanation;
pub use finding::{Certainty, Finding};
pub use marks::Stretch;
pub use mistake::{Board, IllegalMove, Mistake, WrongMove};
pub use remark::Remark;
pub use report::Report;

use crate::text::visible::first_control;
use crate::{Cases, Document, Format, InputError, Problem, Symptom};
use causes::CauseSearch;
use compare::Comparison;
use found::{Found, Outcome};
use mistake::Difference;
use notation::Notation;
use output::Output;
use replay::Replay;

/// The share of the progress that finding the first mistake gets. Explaining it gets the rest.
const SEARCH_SHARE: f64 = 0.6;

/// Finds the first mistake in an output, and its cause.
///
/// A console's own lines before and after the output do not count, and nor do blank lines after it.
///
/// ```
/// use anystep_judge::check::{Checker, Explanation};
/// use anystep_judge::{Document, Format};
///
/// let format = Format::named("hdu2511").unwrap();
/// let input = Document::from_text("1\n5 7".to_owned())?;
/// let output = Document::from_text("4 1 2".to_owned())?;
/// let report = Checker::new(format, &input, &output)?.report()?;
/// assert_eq!(report.findings[0].explanation, Explanation::OneLate);
/// # Ok::<(), anystep_judge::InputError>(())
/// ```
pub struct Checker<'a> {
    format: &'static Format,
    input: &'a Document,
    document: &'a Document,
    output: Output<'a>,
    /// What there is to say of the output, whatever the verdict.
    remarks: Vec<Remark>,
    stage: Stage<'a>,
}

enum Stage<'a> {
    Compare(Box<Comparison<'a>>),
    Replay(Box<Replay<'a>>),
    /// The output is wrong.
    Explain(Box<CauseSearch<'a>>),
    /// The result is kept, as reading on past a mistake or an error could end in "right".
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
        document: &'a Document,
    ) -> Result<Checker<'a>, InputError> {
        let (output, remarks) = Output::within(document, format, input);
        let mut cases = Cases::new(format, input);
        let has_case = cases.advance()?;
        let stage = match Notation::of(cases.current()).filter(|_| has_case) {
            Some(notation) => {
                // Reading on refuses anything after the one case.
                cases.advance()?;
                let case = cases.current().clone();
                Stage::Replay(Box::new(Replay::new(case, notation, output)?))
            }
            None => Stage::Compare(Box::new(Comparison::new(format, input, output))),
        };
        Ok(Checker {
            format,
            input,
            document,
            output,
            remarks,
            stage,
        })
    }

    /// Does a little more of the work. `None` until the report is ready, and from then on the
    /// report.
    ///
    /// # Errors
    /// What is wrong with the input at this point, or the limit that the output has passed if its
    /// beginning is right.
    pub fn examine(&mut self) -> Result<Option<Report>, InputError> {
        if let Err(error) = self.work() {
            self.stage = Stage::Done(Box::new(Err(error)));
        }
        match &self.stage {
            Stage::Done(outcome) => (**outcome).clone().map(Some),
            Stage::Compare(_) | Stage::Replay(_) | Stage::Explain(_) => Ok(None),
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

    /// How much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.stage {
            Stage::Compare(comparison) => comparison.progress() * SEARCH_SHARE,
            Stage::Replay(replay) => replay.progress() * SEARCH_SHARE,
            Stage::Explain(search) => SEARCH_SHARE + search.progress() * (1.0 - SEARCH_SHARE),
            Stage::Done(_) => 1.0,
        }
    }

    fn work(&mut self) -> Result<(), InputError> {
        let outcome = match &mut self.stage {
            Stage::Compare(comparison) => comparison.advance()?,
            Stage::Replay(replay) => replay.advance()?,
            Stage::Explain(search) => {
                if let Some(found) = search.advance() {
                    self.conclude(Some(found), None);
                }
                None
            }
            Stage::Done(_) => None,
        };
        match outcome {
            Some(Outcome::Right) => self.accept_answers()?,
            Some(Outcome::Wrong(found)) => self.explain(*found),
            None => {}
        }
        Ok(())
    }

    fn accept_answers(&mut self) -> Result<(), InputError> {
        self.document.check_size()?;
        // An IDE's last line may tell of a crash after the last answer.
        let crash = Symptom::find(self.document)
            .filter(|symptom| matches!(symptom.problem, Problem::Crash | Problem::Overflow));
        if let Some(symptom) = crash {
            let mut cases = Cases::new(self.format, self.input);
            cases.advance()?;
            let difference = Difference {
                line: self.document.line_at(symptom.range.start),
                yours: Some(
                    self.document.as_str()[symptom.range.clone()]
                        .trim()
                        .as_bytes(),
                ),
                right: None,
            };
            let mistake = Mistake::new(None, difference, cases.current().fields());
            self.conclude(Some(Found::new(mistake, cases.current())), Some(symptom));
            return Ok(());
        }
        let objection =
            presentation::first_objection(self.output, self.format, self.input, &mut self.remarks)?;
        self.conclude(objection, None);
        Ok(())
    }

    fn explain(&mut self, mut found: Found<'a>) {
        let control = found.mistake.yours.as_deref().and_then(first_control);
        let mut symptom = Symptom::find(self.document);
        if self.output.start.is_at_end() {
            symptom.get_or_insert(Symptom::new(Problem::Empty, 0..0));
        }
        if let Some(code) = control {
            // Nothing else on the line is as hard to see for oneself.
            found.findings.clear();
            found.state(Explanation::ControlCharacter(code));
            self.conclude(Some(found), None);
        } else if symptom.is_some() {
            found.findings.clear();
            self.conclude(Some(found), symptom);
        } else {
            let search = CauseSearch::new(self.format, self.input, self.output, found);
            self.stage = Stage::Explain(Box::new(search));
        }
    }

    fn conclude(&mut self, found: Option<Found>, symptom: Option<Symptom>) {
        let remarks = std::mem::take(&mut self.remarks);
        let report = match found {
            Some(found) => Report::wrong(found, remarks),
            None => Report::right(remarks),
        };
        self.stage = Stage::Done(Box::new(Ok(Report { symptom, ..report })));
    }
}
