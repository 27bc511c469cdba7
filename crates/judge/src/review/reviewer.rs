//! Reviewing an output a slice at a time.

use super::read::list::List;
use super::read::{self, Reader};
use super::{Assignment, Doubt, DoubtKind, Remark, Review, Verdict, judge};
use crate::text::words::line_around;
use crate::{Document, Limit, Problem, Symptom};
use anystep_diagnosis::Diagnosis;

const SLICE_BYTES: usize = 16 << 10;

pub struct Reviewer {
    /// It has no runs until the end.
    review: Review,
    assignment: Assignment,
    /// Whether the reading was chosen, which settles doubts about it.
    is_chosen: bool,
    reader: Option<Reader>,
}

impl Reviewer {
    /// `reading` is an index into the [`Review::readings`] of the same output. Without it, the likeliest is taken.
    pub fn new(output: &Document, assignment: Assignment, reading: Option<usize>) -> Reviewer {
        let document = output.as_shown();
        let symptom = Symptom::find(&document);
        // A program may print some moves before it crashes.
        let has_run =
            |symptom: &Symptom| matches!(symptom.problem, Problem::Crash | Problem::Overflow);
        let inference = match symptom.as_ref().is_none_or(has_run) {
            true => read::infer(document.as_str()),
            false => read::Inference::default(),
        };
        let reading = reading.filter(|&index| index < inference.readings.len());
        let reader = inference.readers.into_iter().nth(reading.unwrap_or(0));
        Reviewer {
            review: Review {
                document,
                runs: Vec::new(),
                doubt: inference.doubt,
                symptom,
                readings: inference.readings,
                reading: reading.or(reader.is_some().then_some(0)),
                skipped: Default::default(),
            },
            assignment: assignment.valid(),
            is_chosen: reading.is_some(),
            reader,
        }
    }

    /// Reads a little more, and returns whether there is more to read.
    pub fn advance(&mut self) -> bool {
        let text = self.review.document.as_str();
        self.reader
            .as_mut()
            .is_some_and(|reader| reader.advance(text, SLICE_BYTES))
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let length = self.review.document.as_str().len().max(1);
        self.reader.as_ref().map_or(1.0, |reader| {
            reader.offset().min(length) as f64 / length as f64
        })
    }

    /// Reads what is left, and judges it.
    pub fn finish(mut self) -> Review {
        while self.advance() {}
        let mut review = self.review;
        let document = review.document.clone();
        let text = document.as_str();
        let mut list = self
            .reader
            .map_or_else(|| List::of_no_moves(text), |reader| reader.finish(text));
        review.skipped = std::mem::take(&mut list.skipped);
        let doubts = [review.doubt.take(), list.reading_doubt.take()]
            .into_iter()
            .flatten();
        review.doubt = list.doubt.take().or(doubts
            .filter(|_| !self.is_chosen)
            .min_by_key(|doubt| doubt.range.start));

        let passed_limit = document
            .passed_limit()
            .or(list.is_full().then_some(Limit::Moves));
        match list
            .moves
            .first()
            .zip(list.moves.last())
            .map(|(first, last)| [first.range(), last.range()])
        {
            None if review.doubt.is_none() => review.doubt = Some(read::no_moves(&document)),
            Some([first, _]) if list.names.are_unset() => {
                review.symptom.get_or_insert(Symptom::new(
                    Problem::Garbage,
                    line_around(text, first.start),
                ));
            }
            Some([_, last]) if review.doubt.is_none() => {
                review.runs = judge::judge(&document, list, self.assignment);
                if let Some(limit) = passed_limit {
                    review.cut_short(Doubt::new(DoubtKind::PastLimit(limit), last), limit);
                }
            }
            None | Some(_) => {}
        }
        if review.symptom.is_some() {
            review.keep_only_illegal_runs();
        }
        review
    }
}

impl Review {
    /// If the end of a list was not read, only a wrong move is certain.
    fn cut_short(&mut self, doubt: Doubt, limit: Limit) {
        if self.runs.iter().all(|run| run.first_wrong.is_none()) {
            self.runs.clear();
            self.doubt = Some(doubt);
        }
        for run in &mut self.runs {
            run.remarks.push(Remark::Cut(limit));
        }
    }

    /// A program that crashed has not printed all that it would have, so only an illegal move counts against it.
    fn keep_only_illegal_runs(&mut self) {
        self.doubt = None;
        if self.verdict() != Verdict::Illegal {
            self.runs.clear();
            self.readings.clear();
            self.reading = None;
        }
        for run in &mut self.runs {
            run.diagnosis = Diagnosis::default();
        }
    }
}
