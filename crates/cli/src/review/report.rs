//! All that is known about one file.

use anystep_diagnosis::Mark;
use anystep_review::{Piece, Reading, Review, Run, Spot};
use anystep_solver::Lang;
use anystep_solver::view::CodeLanguage;
use anystep_words::{review as words, say};
use std::ops::RangeInclusive;

const MOST_LISTED: usize = 12;
const INDENT: &str = "  ";

pub(super) fn lines(review: &Review, lang: Lang) -> Vec<String> {
    let mut paragraphs = Vec::new();
    if let Some(why) = review.unreadable() {
        let quote = why.line.map(|_| format!("{INDENT}{}", why.quote));
        paragraphs.push([why.message(lang)].into_iter().chain(quote).collect());
    }
    if let Some(run) = review.main_run() {
        paragraphs.push(Vec::from_iter(several_runs(review, lang)));
        paragraphs.push(verdict(review, run, lang));
        paragraphs.push(
            run.remarks
                .iter()
                .map(|remark| remark.message(lang))
                .collect(),
        );
        paragraphs.extend(causes(run, lang));
    }
    if let Some(reading) = review.reading() {
        paragraphs.push(how_it_was_read(reading, review.skipped(), lang));
    }
    paragraphs.retain(|lines: &Vec<String>| !lines.is_empty());
    paragraphs.join(&String::new())
}

fn several_runs(review: &Review, lang: Lang) -> Option<String> {
    let runs = review.runs();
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

/// The run's messages, and the lines that they speak of.
fn verdict(review: &Review, run: &Run, lang: Lang) -> Vec<String> {
    let mut spots: Vec<Spot> = run
        .first_wrong
        .into_iter()
        .chain(run.illegal.map(|illegal| illegal.spot))
        .collect();
    spots.dedup();
    let width = spots.last().map_or(0, |spot| spot.line.to_string().len());
    let quoted = |spot: &Spot| {
        let quote = review.output().quote(review.place(run, spot.number)?.range);
        Some(format!("{INDENT}{:>width$} | {quote}", spot.line))
    };
    run.messages(lang)
        .into_iter()
        .chain(spots.iter().filter_map(quoted))
        .collect()
}

/// A paragraph for each program, with its faulty lines and their mends marked as in a diff.
fn causes(run: &Run, lang: Lang) -> Vec<Vec<String>> {
    let names = run.peg_names();
    let mut paragraphs = Vec::new();
    for program in run.diagnosis.programs() {
        let heading = if paragraphs.is_empty() {
            words::CAUSE
        } else {
            words::OTHER_CAUSE
        };
        let mut lines = vec![heading.get(lang).to_owned()];
        for line in program.listing(CodeLanguage::Pseudo, &names, lang) {
            let sign = match line.mark {
                Mark::Sound => ' ',
                Mark::Faulty => '-',
                Mark::Mend => '+',
            };
            lines.push(
                format!("{INDENT}{sign} {}", line.code)
                    .trim_end()
                    .to_owned(),
            );
        }
        lines.extend(program.sentences(&names, lang));
        paragraphs.push(lines);
    }
    paragraphs
}

fn how_it_was_read(reading: &Reading, skipped: &[RangeInclusive<u32>], lang: Lang) -> Vec<String> {
    let shown = |piece: &Piece| match piece.role {
        Some(role) => format!("‹{}›", role.name(lang)),
        None => piece.text.replace('\t', " "),
    };
    let mut lines = vec![words::READ_AS.get(lang).to_owned()];
    for template in &reading.templates {
        let text: String = template.iter().map(shown).collect();
        lines.extend(text.lines().map(|line| format!("{INDENT}{}", line.trim())));
    }
    let stretch = |lines: &RangeInclusive<u32>| match lines.start() == lines.end() {
        true => lines.start().to_string(),
        false => format!("{}–{}", lines.start(), lines.end()),
    };
    if !skipped.is_empty() {
        lines.push(say!(
            lang,
            words::SKIPPED,
            lines = listed(skipped.iter().map(stretch))
        ));
    }
    lines
}

fn listed(mut items: impl Iterator<Item = String>) -> String {
    let mut shown: Vec<String> = items.by_ref().take(MOST_LISTED).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown.join(", ")
}
