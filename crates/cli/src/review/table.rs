//! Several files' verdicts, side by side.

use super::Reviewed;
use anystep_review::{Review, Run, Verdict, printable};
use anystep_solver::Lang;
use anystep_words::{review as words, say};
use unicode_width::UnicodeWidthStr;

const COLUMNS: usize = 6;
const GUTTER: &str = "  ";

pub(super) struct Row {
    cells: [String; COLUMNS],
    is_right: bool,
}

impl Row {
    pub fn of(reviewed: &Reviewed, lang: Lang) -> Row {
        let run = reviewed.review.as_ref().ok().and_then(Review::main_run);
        let spot = run.and_then(|run| run.first_wrong);
        let mut notes = Vec::from_iter(run.and_then(|run| causes(run, lang)));
        notes.extend(reviewed.remarks(lang));
        let cells = [
            Some(printable(&reviewed.name)),
            Some(reviewed.verdict().name(lang).to_owned()),
            run.map(|run| run.n.to_string()),
            run.map(|run| run.move_count().to_string()),
            spot.map(|spot| say!(lang, words::SPOT, number = spot.number, line = spot.line)),
            Some(notes.join(" ")),
        ];
        Row {
            cells: cells.map(Option::unwrap_or_default),
            is_right: reviewed.verdict() == Verdict::Right,
        }
    }
}

fn causes(run: &Run, lang: Lang) -> Option<String> {
    let causes = run.diagnosis.causes();
    let labels = causes.iter().map(|parts| {
        parts
            .iter()
            .map(|part| part.label(lang))
            .collect::<Vec<_>>()
            .join(" + ")
    });
    let parts = labels.collect::<Vec<_>>().join(words::OR.get(lang));
    (!causes.is_empty()).then(|| say!(lang, words::AT_FAULT, parts))
}

pub(super) fn lines(rows: &[Row], lang: Lang) -> Vec<String> {
    let headings = [
        words::COLUMN_FILE.get(lang),
        words::COLUMN_VERDICT.get(lang),
        "n",
        words::COLUMN_MOVES.get(lang),
        words::COLUMN_FIRST_WRONG.get(lang),
        words::COLUMN_NOTES.get(lang),
    ]
    .map(str::to_owned);
    let all = || std::iter::once(&headings).chain(rows.iter().map(|row| &row.cells));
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
    let right = rows.iter().filter(|row| row.is_right).count();
    lines.extend([
        String::new(),
        say!(lang, words::TALLY, right, all = rows.len()),
    ]);
    lines
}
