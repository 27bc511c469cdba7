//! `anystep review`: lists of moves in any wording.

mod json;
mod report;
mod table;

use crate::arguments::ReviewRequest;
use crate::failure::Failure;
use crate::stream::Stream;
use anystep_judge::review::{Assignment, Review, Reviewer, Summary, Verdict, csv};
use anystep_judge::{Document, printable};
use anystep_solver::Lang;
use anystep_words as words;
use std::io::{self, Write};

/// The worst of all files' verdicts, as the exit code tells them apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Right,
    Wrong,
    Unreadable,
}

pub fn review(
    request: &ReviewRequest,
    lang: Lang,
    out: &mut impl Write,
) -> Result<Outcome, Failure> {
    let assignment = assignment(request)?;
    if request
        .files
        .iter()
        .filter(|&file| *file == Stream::Standard)
        .count()
        > 1
    {
        return Err(Failure::Usage(words::review::ONE_STANDARD_INPUT));
    }
    let has_report = request.files.len() == 1 && !request.json && !request.csv;
    // Only words are kept of each file, so that a class needs no more memory than its largest output.
    let mut lines = Vec::new();
    let mut summaries = Vec::new();
    for file in &request.files {
        let name = file.name().to_string_lossy();
        let review = review_file(file, assignment);
        if request.json {
            lines.push(json::line(&name, &review, lang)?);
        }
        summaries.push(match review {
            Ok(review) if has_report => {
                lines = report::lines(&review, lang);
                Summary::new(&name, &review)
            }
            Ok(review) => Summary::new(&name, &review),
            Err(failure) if has_report => return Err(failure),
            Err(failure) => Summary::of_unopened(&name, |lang| failure.message(lang)),
        });
    }
    let written = if request.csv {
        out.write_all(&csv(&summaries, lang)?)
    } else if lines.is_empty() {
        write_lines(&table::lines(&summaries, lang), out)
    } else {
        write_lines(&lines, out)
    };
    match written.map_err(Failure::from) {
        // A reader that has seen enough does not make a wrong list right.
        Ok(()) | Err(Failure::ClosedPipe) => Ok(summaries
            .iter()
            .map(outcome)
            .fold(Outcome::Right, Outcome::max)),
        Err(failure) => Err(failure),
    }
}

fn review_file(file: &Stream, assignment: Assignment) -> Result<Review, Failure> {
    let output = Document::decode_beginning(file.read()?);
    Ok(Reviewer::new(&output, assignment, None).finish())
}

fn outcome(summary: &Summary) -> Outcome {
    match summary.verdict {
        Verdict::Right => Outcome::Right,
        Verdict::Flawed | Verdict::Longer | Verdict::Unfinished | Verdict::Illegal => {
            Outcome::Wrong
        }
        Verdict::Unreadable => Outcome::Unreadable,
    }
}

fn write_lines(lines: &[String], out: &mut impl Write) -> io::Result<()> {
    lines
        .iter()
        .try_for_each(|line| writeln!(out, "{}", printable(line)))
}

fn assignment(request: &ReviewRequest) -> Result<Assignment, Failure> {
    let size = |typed| Assignment::parse_n(typed).ok_or(Failure::Usage(words::review::BAD_N));
    Ok(Assignment {
        n: request.n.as_deref().map(size).transpose()?,
        to: request
            .to
            .as_deref()
            .map(Assignment::parse_target)
            .transpose()?,
    })
}
