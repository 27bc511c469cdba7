//! Several files' verdicts, side by side.

use anystep_judge::printable;
use anystep_judge::review::{Summary, Verdict, cause_counts};
use anystep_solver::Lang;
use anystep_words::{review as words, say};
use unicode_width::UnicodeWidthStr;

const COLUMNS: usize = 7;
const GUTTER: &str = "  ";

fn cells(summary: &Summary, lang: Lang) -> [String; COLUMNS] {
    let number = |value: Option<u32>| value.map(|value| value.to_string());
    let cause = summary
        .cause(lang)
        .map(|cause| say!(lang, words::AT_FAULT, cause));
    let notes = format!("{} {}", cause.unwrap_or_default(), summary.remarks(lang));
    let cells = [
        Some(summary.file.clone()),
        Some(summary.verdict.name(lang).to_owned()),
        number(summary.n),
        number(summary.moves),
        number(summary.skipped),
        summary
            .first_fault
            .map(|spot| say!(lang, words::SPOT, number = spot.number, line = spot.line)),
        Some(printable(notes.trim())),
    ];
    cells.map(Option::unwrap_or_default)
}

pub(super) fn lines(summaries: &[Summary], lang: Lang) -> Vec<String> {
    let rows: Vec<[String; COLUMNS]> = summaries
        .iter()
        .map(|summary| cells(summary, lang))
        .collect();
    let headings = [
        words::COLUMN_FILE.get(lang),
        words::COLUMN_VERDICT.get(lang),
        "n",
        words::COLUMN_MOVES.get(lang),
        words::COLUMN_SKIPPED.get(lang),
        words::COLUMN_FIRST_WRONG.get(lang),
        words::COLUMN_NOTES.get(lang),
    ]
    .map(str::to_owned);
    let all = || std::iter::once(&headings).chain(&rows);
    let widths: [usize; COLUMNS] =
        std::array::from_fn(|column| all().map(|cells| cells[column].width()).fold(0, usize::max));
    let line = |cells: &[String; COLUMNS]| {
        let padded = cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width()));
        padded
            .collect::<Vec<_>>()
            .join(GUTTER)
            .trim_end()
            .to_owned()
    };
    let mut lines: Vec<String> = all().map(line).collect();
    let right = summaries
        .iter()
        .filter(|summary| summary.verdict == Verdict::Right)
        .count();
    lines.extend([
        String::new(),
        say!(lang, words::TALLY, right, all = rows.len()),
    ]);
    lines.extend(cause_counts(summaries, lang));
    lines
}
