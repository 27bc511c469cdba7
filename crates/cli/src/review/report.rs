//! All that is known about one file.

use crate::causes;
use anystep_judge::review::{Piece, Review, Run, Spot};
use anystep_solver::Lang;
use anystep_words::{review as words, say};

const MOST_LISTED: usize = 12;
const INDENT: &str = "  ";

pub(super) fn lines(review: &Review, lang: Lang) -> Vec<String> {
    let mut paragraphs = vec![why_unreadable(review, lang)];
    if let Some(run) = review.main_run() {
        paragraphs.push(Vec::from_iter(several_runs(review, lang)));
        paragraphs.push(verdict(review, run, lang));
        paragraphs.push(
            run.remarks
                .iter()
                .map(|remark| remark.message(lang))
                .collect(),
        );
        paragraphs.extend(causes::paragraphs(&run.diagnosis, &run.peg_names(), lang));
    }
    paragraphs.push(how_it_was_read(review, lang));
    paragraphs.retain(|lines: &Vec<String>| !lines.is_empty());
    paragraphs.join(&String::new())
}

fn several_runs(review: &Review, lang: Lang) -> Option<String> {
    let runs = &review.runs;
    let number = review.main_index().filter(|_| runs.len() > 1)? + 1;
    let list = listed(
        runs.iter()
            .map(|run| format!("n = {} {}", run.n, run.verdict.name(lang))),
    );
    Some(say!(
        lang,
        words::SEVERAL_RUNS,
        runs = runs.len(),
        list,
        number
    ))
}

/// The symptom or the doubt, and the lines that show it.
fn why_unreadable(review: &Review, lang: Lang) -> Vec<String> {
    let symptom = review.symptom.as_ref();
    let mut lines =
        Vec::from_iter(symptom.map(|symptom| symptom.problem.headline(lang).to_owned()));
    lines.extend(
        review
            .doubt
            .as_ref()
            .map(|doubt| doubt.message(&review.document, lang)),
    );
    lines.extend(numbered(review.cited_lines()));
    lines.extend(symptom.map(|symptom| symptom.hint(lang)));
    lines
}

/// The run's verdict, and the lines that it speaks of.
fn verdict(review: &Review, run: &Run, lang: Lang) -> Vec<String> {
    let mut spots = Vec::from_iter(run.first_fault());
    spots.extend(run.illegal.map(|illegal| illegal.spot));
    spots.dedup();
    let quoted = |spot: Spot| Some((spot.line, review.quote(run.range_of(spot.number)?)));
    let mut lines = vec![run.headline(lang)];
    lines.extend(run.wrong_moves(lang));
    lines.extend(numbered(spots.into_iter().filter_map(quoted).collect()));
    lines
}

fn numbered(quotes: Vec<(u32, String)>) -> Vec<String> {
    let width = quotes.last().map_or(0, |(line, _)| line.to_string().len());
    quotes
        .iter()
        .map(|(line, quote)| format!("{INDENT}{line:>width$} | {quote}"))
        .collect()
}

fn how_it_was_read(review: &Review, lang: Lang) -> Vec<String> {
    let shown = |piece: &Piece| match piece.role {
        Some(role) => format!("‹{}›", role.name(lang)),
        None => piece.text.replace('\t', " "),
    };
    let mut lines = Vec::new();
    if let Some(reading) = review.reading.and_then(|index| review.readings.get(index)) {
        lines.push(words::READ_AS.get(lang).to_owned());
        for example in &reading.examples {
            let text: String = example.iter().map(shown).collect();
            lines.extend(text.lines().map(|line| format!("{INDENT}{}", line.trim())));
        }
    }
    if !review.document.is_empty() {
        lines.push(review.skipped_message(lang));
    }
    lines
}

fn listed(mut items: impl Iterator<Item = String>) -> String {
    let mut shown: Vec<String> = items.by_ref().take(MOST_LISTED).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown.join(", ")
}
