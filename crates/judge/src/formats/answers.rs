//! The right output, a piece at a time.

use crate::formats::case::{Number, Question};
use crate::formats::format::Detail;
use crate::formats::listing::{Form, Listing};
use crate::formats::step_question::StepQuestion;
use crate::formats::{print, quick};
use crate::{Case, Cases, Document, Format, InputError};
use anystep_solver::{State, Step, Towers};

/// The right output for an input. The [crate's own example](crate) shows its use.
pub struct Answers<'a> {
    cases: Cases<'a>,
    /// The current case's answer, if it has a line for every step.
    listing: Option<Listing>,
}

impl<'a> Answers<'a> {
    /// Stands before the first answer. Nothing is read yet.
    pub fn new(format: &'static Format, input: &'a Document) -> Answers<'a> {
        Answers {
            cases: Cases::new(format, input),
            listing: None,
        }
    }

    /// Adds one case's answer, or one line of a long one. Returns whether there was any.
    ///
    /// # Errors
    /// What is wrong with the input at this point. To know before any output, run through [`Cases`]
    /// first.
    #[inline]
    pub fn write_next(&mut self, out: &mut Vec<u8>) -> Result<bool, InputError> {
        if let Some(listing) = &mut self.listing
            && listing.write_line(out)?
        {
            return Ok(true);
        }
        if !self.cases.advance()? {
            return Ok(false);
        }
        let case = self.cases.current();
        match &case.question {
            Question::AtStep { detail, m } => write_step(*detail, case.n, m, out)?,
            Question::Occurs(position) => write_whether_occurs(case, position, out)?,
            Question::AllMoves => self.begin_listing(Form::TotalThenMoves, out)?,
            Question::Total => out.extend(format!("{}\n", Step::ones(case.n)).bytes()),
            Question::Count(question) => {
                out.extend(format!("{}\n", question.answer(case.n)).bytes())
            }
            Question::NamedMoves(labels) => self.begin_listing(Form::Arrows(*labels), out)?,
            Question::ShortestWay { .. } => self.begin_listing(Form::SentencesThenTotal, out)?,
            Question::Rows(prefix) => self.begin_listing(Form::Rows(*prefix), out)?,
        }
        Ok(true)
    }

    /// How much has been written, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.listing {
            Some(listing) => listing.progress(),
            None => self.cases.progress(),
        }
    }

    /// The case that the last piece belongs to.
    pub(crate) fn case(&self) -> &Case {
        self.cases.current()
    }

    fn begin_listing(&mut self, form: Form, out: &mut Vec<u8>) -> Result<(), InputError> {
        let listing = Listing::new(form, self.case().puzzle()?);
        self.listing.insert(listing).write_line(out)?;
        Ok(())
    }
}

#[inline]
fn write_step(detail: Detail, n: u32, m: &Number, out: &mut Vec<u8>) -> Result<(), InputError> {
    match (detail, m) {
        (Detail::Disk, &Number::Small(m)) => print::disk(quick::move_at(n, m), out),
        (Detail::Move, &Number::Small(m)) => print::disk_and_pegs(quick::move_at(n, m), out),
        (Detail::Pegs, &Number::Small(m)) if n <= quick::MOST_DISKS => quick::write_pegs(n, m, out),
        _ => {
            let m = m.to_step();
            let answer = StepQuestion { detail, n, m }.answer();
            out.extend(answer.ok_or_else(InputError::unanswerable)?);
        }
    }
    Ok(())
}

fn write_whether_occurs(
    case: &Case,
    position: &Towers,
    out: &mut Vec<u8>,
) -> Result<(), InputError> {
    let step = case.puzzle()?.step_of(&State::Towers(position.clone()));
    let answer = if step.is_some() { "true\n" } else { "false\n" };
    out.extend_from_slice(answer.as_bytes());
    Ok(())
}
