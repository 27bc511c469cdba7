//! The counts panel: how the number of moves grows with the puzzle. It is the same at every step.

use super::count_table::{CountLine, CountRow, CountTable, Topic};
use anystep_scene::count;
use anystep_solver::{Counts, Lang, PegNames, Span, Spec, Sum, Text};
use anystep_words::{counts as words, say};

/// A table of up to this many rows is shown whole.
const MOST_ROWS: u32 = 12;
/// A longer one keeps this many of its first rows, and of its last.
const FIRST_ROWS: u32 = 5;
const LAST_ROWS: u32 = 2;
/// A long table of choices keeps this many on each side of the one that is taken.
const NEAR_CHOICES: u32 = 3;

const CYCLIC: &str = "hanoi-cyclic";

#[derive(Clone, Debug, PartialEq)]
pub struct CountsView {
    /// The recurrence in symbols, a line for each equation or remark.
    pub rules: Vec<&'static str>,
    pub tables: Vec<CountTable>,
}

impl CountsView {
    /// `None` for a puzzle without this panel.
    pub fn new(spec: &Spec, names: &PegNames, lang: Lang) -> Option<CountsView> {
        let counts = Counts::of(spec)?;
        let tables = [
            Some(sizes(spec, &counts, names, lang)),
            choices(spec.n(), &counts, lang),
            disks(spec.n(), &counts, lang),
        ];
        Some(CountsView {
            rules: rule(spec)?.get(lang).lines().collect(),
            tables: tables.into_iter().flatten().collect(),
        })
    }
}

fn rule(spec: &Spec) -> Option<Text> {
    Some(match spec.kind().name {
        "hanoi" => words::HANOI,
        "hanoi-adjacent" => words::ADJACENT,
        CYCLIC => words::CYCLIC,
        "hanoi-multipeg" => words::MULTIPEG,
        "stones" => words::TEXTBOOK,
        "stones-shortest" => words::SHORTEST,
        "stones-tait" => words::TAIT,
        _ => return None,
    })
}

fn sizes(spec: &Spec, counts: &Counts, names: &PegNames, lang: Lang) -> CountTable {
    let n = spec.n();
    // A tower without disks has a row only if it is the one on show.
    let all = Span::new(spec.kind().family.sizes().first.max(1).min(n), n);
    // The cyclic tower's sums draw on the counts for both of its targets. Long numbers leave no room for the other.
    let other = counts
        .to_other_peg()
        .filter(|_| spec.kind().name == CYCLIC && n <= MOST_ROWS);
    let row = |size| CountRow {
        note: match &other {
            Some((_, other)) => Some(other.sum(size).moves.brief(lang)),
            None => counts.parked(size).map(count),
        },
        is_marked: size == n,
        ..CountRow::new(size, counts.sum(size), lang)
    };
    CountTable {
        topic: Topic::Sizes,
        key_heading: "n",
        heading: words::MOVES.get(lang).to_owned(),
        note_heading: match &other {
            Some((peg, _)) => Some(say!(lang, words::TO_PEG, peg = names.of(*peg))),
            None => counts.parked(n).map(|_| "k".to_owned()),
        },
        lines: folded(
            all,
            &ends(all),
            |rows| say!(lang, words::MORE_SIZES, count = rows),
            |size| Some(row(size)),
        ),
    }
}

fn choices(n: u32, counts: &Counts, lang: Lang) -> Option<CountTable> {
    let taken = counts.parked(n)?;
    let least = counts.if_parked(taken)?.moves;
    let all = Span::new(1, n - 1);
    let kept = [
        Span::new(1, 1),
        Span::new(taken.saturating_sub(NEAR_CHOICES), taken + NEAR_CHOICES),
        Span::new(all.last, all.last),
    ];
    let row = |k| {
        let sum = counts.if_parked(k)?;
        let remark = if k == taken {
            words::TAKEN
        } else {
            words::AS_FEW
        };
        Some(CountRow {
            note: (sum.moves == least).then(|| remark.get(lang).to_owned()),
            is_marked: k == taken,
            ..CountRow::new(k, sum, lang)
        })
    };
    Some(CountTable {
        topic: Topic::Choices,
        key_heading: "k",
        heading: say!(lang, words::IF_PARKED, n = count(n)),
        note_heading: None,
        lines: folded(
            all,
            &kept,
            |rows| say!(lang, words::MORE_CHOICES, count = rows),
            row,
        ),
    })
}

fn disks(n: u32, counts: &Counts, lang: Lang) -> Option<CountTable> {
    counts.of_disk(n)?;
    let all = Span::new(1, n);
    let row = |disk| {
        let sum = Sum {
            moves: counts.of_disk(disk)?,
            terms: Vec::new(),
        };
        Some(CountRow::new(disk, sum, lang))
    };
    Some(CountTable {
        topic: Topic::Disks,
        key_heading: words::DISK.get(lang),
        heading: words::ITS_MOVES.get(lang).to_owned(),
        note_heading: None,
        lines: folded(
            all,
            &ends(all),
            |rows| say!(lang, words::MORE_DISKS, count = rows),
            row,
        ),
    })
}

fn ends(all: Span) -> [Span; 2] {
    [
        Span::new(all.first, all.first + FIRST_ROWS - 1),
        Span::new((all.last + 1).saturating_sub(LAST_ROWS), all.last),
    ]
}

/// A row for each number of a short span. In a long one, each run that is not `kept` becomes one line.
fn folded(
    all: Span,
    kept: &[Span],
    more: impl Fn(u32) -> String,
    row: impl Fn(u32) -> Option<CountRow>,
) -> Vec<CountLine> {
    let is_kept =
        |number: u32| all.count() <= MOST_ROWS || kept.iter().any(|span| span.contains(number));
    let numbers: Vec<u32> = (all.first..=all.last).collect();
    let mut lines = Vec::new();
    for run in numbers.chunk_by(|&one, &next| !is_kept(one) && !is_kept(next)) {
        match *run {
            [number] => lines.extend(row(number).map(CountLine::Row)),
            _ => lines.push(CountLine::Fold(more(run.len() as u32))),
        }
    }
    lines
}
