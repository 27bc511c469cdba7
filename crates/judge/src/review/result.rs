//! All that was found in one output.

use super::read::list::Skipped;
use super::{Doubt, Reading, Run, Verdict};
use crate::text::words::{char_boundary, line_around};
use crate::{Document, Symptom};
use anystep_solver::Lang;
use anystep_words::{review as words, say};
use std::ops::Range;

/// How many stretches of skipped lines are named.
const MOST_LISTED: usize = 8;
/// A quotation from the middle of a long line begins this many bytes before its point.
const LEAD_IN_BYTES: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The output as a console shows it. Every byte range of the review points into this.
    pub document: Document,
    /// In the order of the text. There are none if it is unreadable.
    pub runs: Vec<Run>,
    /// Why it is unreadable, unless a symptom says so.
    pub doubt: Option<Doubt>,
    /// What shows that it is not the output of a program that ran to its end. Such a text is never right.
    pub symptom: Option<Symptom>,
    /// The ways to read it, the likeliest first. An unreadable text may have some too, to choose from.
    pub readings: Vec<Reading>,
    /// The index of the one that was used.
    pub reading: Option<usize>,
    pub(super) skipped: Skipped,
}

impl Review {
    /// The verdict of the main run.
    pub fn verdict(&self) -> Verdict {
        self.main_run()
            .map_or(Verdict::Unreadable, |run| run.verdict)
    }

    /// The index of the first run that is not right, or else of the last.
    pub fn main_index(&self) -> Option<usize> {
        let wrong = self
            .runs
            .iter()
            .position(|run| run.verdict != Verdict::Right);
        wrong.or(self.runs.len().checked_sub(1))
    }

    pub fn main_run(&self) -> Option<&Run> {
        self.runs.get(self.main_index()?)
    }

    /// How many lines have text and were not read.
    pub fn skipped_count(&self) -> u32 {
        self.skipped.count
    }

    /// A sentence that says how many lines were skipped, and which.
    pub fn skipped_message(&self, lang: Lang) -> String {
        if self.skipped.count == 0 {
            return words::NONE_SKIPPED.get(lang).to_owned();
        }
        let lines: Vec<u32> = self
            .skipped
            .offsets
            .iter()
            .map(|&offset| self.document.line_at(offset))
            .collect();
        let mut stretches = lines
            .chunk_by(|line, next| line + 1 == *next)
            .map(|stretch| match stretch {
                [first, .., last] => format!("{first}–{last}"),
                _ => stretch[0].to_string(),
            });
        let mut listed: Vec<String> = stretches.by_ref().take(MOST_LISTED).collect();
        if stretches.next().is_some() || lines.len() < self.skipped.count as usize {
            listed.push("…".to_owned());
        }
        say!(
            lang,
            words::SKIPPED,
            count = self.skipped.count,
            lines = listed.join(", ")
        )
    }

    /// The lines that its doubt or its symptom is about, each with its number.
    pub fn cited_lines(&self) -> Vec<(u32, String)> {
        let of_symptom = self.symptom.iter().map(|symptom| &symptom.range);
        let of_doubt = self
            .doubt
            .iter()
            .flat_map(|doubt| [&doubt.range].into_iter().chain(&doubt.more));
        let ranges = of_symptom.chain(of_doubt).filter(|range| !range.is_empty());
        ranges
            .map(|range| {
                (
                    self.document.line_at(range.start),
                    self.quote(range.clone()),
                )
            })
            .collect()
    }

    /// The lines that hold these bytes, or of a long line the part from just before them.
    pub fn quote(&self, range: Range<usize>) -> String {
        let text = self.document.as_str();
        let start = line_around(text, range.start).start;
        let end = line_around(text, range.end).end;
        if range.start - start > 2 * LEAD_IN_BYTES {
            return format!(
                "…{}",
                self.document
                    .quote(char_boundary(text, range.start - LEAD_IN_BYTES)..end)
            );
        }
        self.document.quote(start..end)
    }

    /// The sentences on its symptom, its doubt and its main run's remarks.
    pub fn remarks(&self, lang: Lang) -> Vec<String> {
        let mut remarks = Vec::new();
        if let Some(symptom) = &self.symptom {
            remarks.extend([
                symptom.problem.headline(lang).to_owned(),
                symptom.hint(lang),
            ]);
        }
        if let Some(doubt) = &self.doubt {
            let quote = self.quote(doubt.range.clone());
            remarks.push(format!("{} {quote}", doubt.message(&self.document, lang)));
        }
        let of_run = self.main_run().into_iter().flat_map(|run| &run.remarks);
        remarks.extend(of_run.map(|remark| remark.message(lang)));
        remarks
    }
}
