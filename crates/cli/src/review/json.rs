//! A file's review as a line of JSON.

use crate::failure::Failure;
use anystep_judge::printable;
use anystep_judge::review::{Review, Run, Verdict};
use anystep_solver::Lang;
use serde::Serialize;
use std::io;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Record<'a> {
    file: &'a str,
    verdict: &'static str,
    n: Option<u32>,
    moves: u32,
    first_wrong: Option<FirstWrong>,
    causes: Vec<Vec<&'static str>>,
    remarks: Vec<String>,
    skipped: u32,
    problem: Option<&'static str>,
}

#[derive(Serialize)]
struct FirstWrong {
    #[serde(rename = "move")]
    number: u32,
    line: u32,
}

pub(super) fn line(file: &str, review: &Result<Review, Failure>, lang: Lang) -> io::Result<String> {
    let remarks = match review {
        Ok(review) => review.remarks(lang),
        Err(failure) => vec![failure.message(lang)],
    };
    let review = review.as_ref().ok();
    let run = review.and_then(Review::main_run);
    let causes = run.into_iter().flat_map(|run| run.diagnosis.causes());
    let line = Record {
        file,
        verdict: review.map_or(Verdict::Unreadable, Review::verdict).code(),
        n: run.map(|run| run.n),
        moves: run.map_or(0, Run::move_count),
        first_wrong: run.and_then(|run| run.first_wrong).map(|spot| FirstWrong {
            number: spot.number,
            line: spot.line,
        }),
        causes: causes
            .map(|parts| parts.iter().map(|part| part.name()).collect())
            .collect(),
        remarks,
        skipped: review.map_or(0, Review::skipped_count),
        problem: review.and_then(|review| Some(review.symptom.as_ref()?.problem.code())),
    };
    Ok(serde_json::to_string(&line)?.chars().map(escaped).collect())
}

/// JSON itself escapes only the first 32 control codes, and terminals obey others too.
fn escaped(letter: char) -> String {
    let text = letter.to_string();
    if printable(&text) == text {
        text
    } else {
        format!("\\u{:04x}", u32::from(letter))
    }
}
