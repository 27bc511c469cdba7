//! Moves that name their pegs, in any wording.
//!
//! A program prints every move from one template, so its statements differ in a few values only. `lexicon` finds the
//! values, `table` groups the statements by shape, and `roles` says what each column means. This file chooses the tables
//! that make up the list, with the rules of `candidate` and `relation`. `scan` then reads the whole text by their
//! templates, and `leftover` looks at what fits none.

mod candidate;
mod column;
mod leftover;
mod lexicon;
mod relation;
mod roles;
mod scan;
mod table;
mod template;

pub use scan::Scan;

use super::most_frequent;
use super::names::{Meaning, Names};
use super::vocabulary::describes_call;
use crate::review::{Doubt, DoubtKind, Piece, Role};
use crate::text::console::console_start;
use candidate::{Candidate, candidates};
use lexicon::{Lexicon, Value};
use relation::Relation;
use std::ops::Range;
use table::{SampleLine, Table};
use template::Template;

/// A line with more values than this holds more than one call, whatever its words.
const MOST_VALUES_OF_CALL: usize = 5;
/// How many other readings are offered.
const MOST_ALTERNATIVES: usize = 5;

/// One reading of a text's sentences.
#[derive(Clone)]
pub struct Sentences {
    moves: Vec<Template>,
    /// The templates of lines that name pegs and are no moves.
    passed_over: Vec<Template>,
    pub names: Names,
    /// Whether a line holds several moves.
    shares_lines: bool,
    /// Whether the text shows positions too.
    has_positions: bool,
    lacks_source: bool,
    /// How many moves its tables have, all of which a scan must find.
    sampled_moves: usize,
}

impl Sentences {
    pub fn examples(&self) -> Vec<Vec<Piece>> {
        self.moves
            .iter()
            .map(|template| template.example.clone())
            .collect()
    }
}

/// The likeliest reading of a text's sentences, and some others.
pub struct Inference {
    pub readings: Vec<Sentences>,
    /// How many moves the first reading finds in the sample.
    pub count: usize,
    pub doubt: Option<Doubt>,
    /// How much of the sample the first reading accounts for. A move whose words say that it is one counts double.
    weight: usize,
    /// Where the statements are that it accounts for.
    offsets: Vec<usize>,
    /// Whether its pegs are more than a letter that happens to be in the same word on every line.
    has_usual_or_varied_pegs: bool,
}

impl Inference {
    /// Whether it is known which slot is the source.
    pub fn is_decided(&self) -> bool {
        self.doubt
            .as_ref()
            .is_none_or(|doubt| doubt.kind != DoubtKind::Ambiguous)
    }
}

/// `lines` are those of a sample, without any positions that they show.
pub fn infer(text: &str, lines: &[Range<usize>], has_positions: bool) -> Option<Inference> {
    let with = |lexicon: &Lexicon| infer_with(text, lines, lexicon, has_positions);
    let mut best = with(&Lexicon::default());
    let is_complete = |found: &Inference| {
        let has_most_lines =
            !found.readings[0].shares_lines && 10 * found.offsets.len() >= 9 * lines.len();
        found.doubt.is_none() && found.count >= 3 && has_most_lines
    };
    if best.as_ref().is_some_and(is_complete) {
        return best;
    }
    let texts: Vec<&str> = lines.iter().map(|line| &text[line.clone()]).collect();
    for found in Lexicon::guesses(&texts).iter().filter_map(with) {
        // A later guess must account for clearly more.
        if best
            .as_ref()
            .is_none_or(|best| 4 * found.weight > 5 * best.weight)
        {
            best = Some(found);
        }
    }
    best
}

fn infer_with(
    text: &str,
    ranges: &[Range<usize>],
    lexicon: &Lexicon,
    has_positions: bool,
) -> Option<Inference> {
    let line_at = |range: &Range<usize>| SampleLine {
        range: range.clone(),
        values: lexicon.values(text, range.clone()),
    };
    let lines: Vec<SampleLine> = ranges.iter().map(line_at).collect();
    let by_lines = choose(
        text,
        candidates(Table::of_lines(text, &lines)),
        has_positions,
    );

    // Lines that are accounted for are not cut up again.
    let settled = by_lines
        .as_ref()
        .filter(|found| found.count >= 3 && found.doubt.is_none());
    let is_settled = |line: &&SampleLine| {
        let offsets = settled.map_or(&[][..], |found| &found.offsets);
        let next = offsets.partition_point(|&offset| offset < line.range.start);
        offsets
            .get(next)
            .is_some_and(|offset| line.range.contains(offset))
    };
    let values: Vec<Value> = lines
        .iter()
        .filter(|line| !is_settled(line))
        .flat_map(|line| line.values.clone())
        .collect();
    let mut windows = candidates(Table::of_windows(text, &values));
    windows.retain(|window| window.is_list() && window.is_whole_move(text, &lines));
    let best = windows.into_iter().rev().max_by_key(|window| {
        (
            window.is_directed(),
            window.table.rows.len(),
            window.table.width(),
        )
    });
    let by_windows = choose(text, Vec::from_iter(best), has_positions);
    let found = match (by_lines, by_windows) {
        (Some(lines), Some(windows))
            if windows.count > lines.count || lines.readings[0].lacks_source =>
        {
            windows
        }
        (lines, windows) => lines.or(windows)?,
    };
    // One line in a text is a list only if no other line could be part of a longer one.
    let is_other_move = |line: &SampleLine| {
        let content = &text[line.range.clone()];
        let is_the_move = found
            .offsets
            .iter()
            .any(|offset| line.range.contains(offset));
        line.values.len() > 1
            && !is_the_move
            && !(describes_call(content) && line.values.len() <= MOST_VALUES_OF_CALL)
            && console_start(content).is_none()
    };
    let is_chance = (found.count == 1 && lines.iter().any(is_other_move))
        || (lexicon.is_glued && !found.has_usual_or_varied_pegs);
    (!is_chance).then_some(found)
}

fn choose(text: &str, candidates: Vec<Candidate>, has_positions: bool) -> Option<Inference> {
    let lists = candidates.iter().filter(|candidate| candidate.is_list());
    let main = lists.max_by_key(|candidate| {
        let is_trace = candidates
            .iter()
            .any(|other| other.is_list() && candidate.traces(other));
        (
            !is_trace,
            candidate.weight(),
            candidate.table.example.0.start,
        )
    })?;
    let mut moves = vec![main];
    let mut passed_over = Vec::new();
    let mut doubt = (!main.choices.is_decided)
        .then(|| Doubt::new(DoubtKind::Ambiguous, main.table.example.0.clone()));
    let mut unexplained = Vec::new();
    for other in candidates
        .iter()
        .filter(|other| !std::ptr::eq(*other, main))
    {
        match other.relation_to(main) {
            Relation::Moves => moves.push(other),
            Relation::NotMoves => passed_over.push(other),
            Relation::Unrelated => {}
            Relation::Unexplained => unexplained.push(other),
        }
    }
    if let Some(other) = unexplained.first() {
        doubt.get_or_insert(Doubt::new(
            DoubtKind::Leftover,
            other.table.example.0.clone(),
        ));
    }

    let template = |candidate: &Candidate| Template::new(&candidate.table, candidate.roles(), text);
    let reading = |moves: &[&Candidate]| {
        let names = most_frequent(moves.iter().flat_map(|candidate| &candidate.roles().names));
        Sentences {
            moves: moves.iter().map(|each| template(each)).collect(),
            passed_over: passed_over.iter().map(|each| template(each)).collect(),
            names: Names::of(
                &names
                    .iter()
                    .take(3)
                    .map(|(name, _)| **name)
                    .collect::<Vec<_>>(),
            ),
            shares_lines: moves[0].table.shares_lines(),
            has_positions,
            sampled_moves: moves.iter().map(|each| each.table.rows.len()).sum(),
            lacks_source: moves[0].roles().column(Role::Source).is_none(),
        }
    };
    let mut readings = vec![reading(&moves)];
    for &other in &unexplained {
        readings.extend([reading(&[&moves[..], &[other]].concat()), reading(&[other])]);
    }
    readings.extend(main.choices.all[1..].iter().map(|roles| Sentences {
        moves: vec![Template::new(&main.table, roles, text)],
        names: Names::of(&roles.names),
        ..reading(&[main])
    }));
    readings.truncate(1 + MOST_ALTERNATIVES);
    let mut offsets: Vec<usize> = moves
        .iter()
        .chain(&passed_over)
        .flat_map(|each| each.table.offsets())
        .collect();
    offsets.sort_unstable();
    let varies = |role| most_frequent(moves.iter().flat_map(|each| each.cells(role))).len() > 1;
    let names = &readings[0].names;
    let are_usual = names.meaning == Meaning::Places
        && !names.names[0].starts_with(char::is_lowercase)
        && main.roles().names.len() > 1;
    Some(Inference {
        has_usual_or_varied_pegs: are_usual || (varies(Role::Source) && varies(Role::Target)),
        readings,
        count: moves.iter().map(|each| each.table.rows.len()).sum(),
        weight: moves.iter().map(|each| each.weight()).sum(),
        doubt,
        offsets,
    })
}
