//! What the lines around a run say of it: its number of disks, and its total.

use super::names::Names;
use super::vocabulary::{
    DISK, DISKS, FROM, OTHER_MEASURE, PROMPT, TOTAL, has_digits, has_letters, words,
};
use crate::review::stacks::disks_for_length;
use crate::text::UNSET_VALUES;
use crate::text::console::console_start;
use crate::text::words::{char_boundary, line_ranges};
use std::collections::HashSet;
use std::ops::Range;

/// This many lines with text are looked at on each side of a run, within this many bytes.
const NEAREST_LINES: usize = 4;
const REACH: usize = 16 << 10;
/// A line that gives a total for more disks than this tells the legend, and is not about the run.
const MOST_PRINTED_DISKS: u64 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Disks,
    Total,
    /// A total that is no number, as in `Total moves: None`.
    UnsetTotal,
    /// A number alone on its line, which may be either, or something else.
    Unsaid,
}

#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub subject: Subject,
    pub value: u64,
    pub offset: usize,
    pub is_before: bool,
}

/// Where the text around a run is.
pub struct Margins {
    /// From the last move of the run before, to this run's first.
    pub before: Range<usize>,
    /// From its first move to its last.
    pub within: Range<usize>,
    pub after: Range<usize>,
}

/// The pegs' names are no claims where they were typed at a prompt.
pub fn claims(text: &str, margins: Margins, names: &Names) -> Vec<Claim> {
    let peg_names = &names.names;
    let Margins {
        before,
        within,
        after,
    } = margins;
    let beginning =
        |range: Range<usize>| range.start..char_boundary(text, range.end.min(range.start + REACH));
    let is_between_moves = |line: &Range<usize>| line.start > within.start && line.end < within.end;
    let inner_lines = line_ranges(text, beginning(within.clone())).filter(is_between_moves);
    let mut inner_shapes: HashSet<String> = inner_lines
        .map(|line| shape(&text[line], peg_names))
        .collect();
    // A move such as `13` has the shape of a total.
    let read = &text[char_boundary(text, within.end.saturating_sub(REACH))..within.end];
    let rest = &text[beginning(within.end..text.len())];
    let last_line = [read.rsplit('\n').next(), rest.split('\n').next()];
    inner_shapes.remove(&shape(
        &String::from_iter(last_line.into_iter().flatten()),
        peg_names,
    ));
    // A line that also stands between the moves is a trace or a counter.
    let is_own = |line: &Range<usize>| {
        let line = &text[line.clone()];
        line.contains(char::is_alphanumeric) && !inner_shapes.contains(&shape(line, peg_names))
    };
    let start = char_boundary(text, before.end.saturating_sub(REACH)).max(before.start);
    let mut above: Vec<Range<usize>> = line_ranges(text, start..before.end)
        .filter(is_own)
        .collect();
    remove_typed_names(text, &mut above, peg_names);
    above.drain(..above.len().saturating_sub(NEAREST_LINES));
    let below: Vec<Range<usize>> = line_ranges(text, beginning(after))
        .filter(is_own)
        .filter(|line| !is_about_a_part(&text[line.clone()], names))
        .take(NEAREST_LINES)
        .collect();
    let mut claims = claims_in(text, &above, true);
    // Sizes that count down are those of the first calls.
    let sizes: Vec<u64> = claims
        .iter()
        .filter(|claim| claim.subject == Subject::Disks)
        .map(|claim| claim.value)
        .collect();
    if sizes
        .windows(2)
        .any(|pair| pair[0].checked_sub(1) == Some(pair[1]))
    {
        claims.retain(|claim| claim.subject != Subject::Disks);
    }
    claims.extend(claims_in(text, &below, false));
    claims
}

/// A line without spaces, and with a 0 for each number and each peg.
fn shape(line: &str, peg_names: &[String; 3]) -> String {
    let line = peg_names
        .iter()
        .fold(line.to_owned(), |line, name| line.replace(name, "0"));
    let mut letters: Vec<char> = line
        .chars()
        .map(|letter| if letter.is_ascii_digit() { '0' } else { letter })
        .collect();
    letters.dedup();
    letters
        .into_iter()
        .filter(|letter| !letter.is_whitespace())
        .collect()
}

/// Drops three lines in a row that each hold a peg's name, as they were typed at a prompt.
fn remove_typed_names(text: &str, lines: &mut Vec<Range<usize>>, peg_names: &[String; 3]) {
    let is_name = |line: &Range<usize>| {
        peg_names
            .iter()
            .any(|name| name == text[line.clone()].trim())
    };
    if let Some(first) = lines
        .windows(3)
        .rposition(|three| three.iter().all(is_name))
    {
        lines.drain(first..first + 3);
    }
}

fn claims_in(text: &str, lines: &[Range<usize>], is_before: bool) -> Vec<Claim> {
    let texts: Vec<&str> = lines.iter().map(|line| &text[line.clone()]).collect();
    // A column of numbers holds some other result, and so does a table of totals.
    let has_column = texts
        .iter()
        .filter(|line| bare_number(line).is_some())
        .count()
        > 2;
    let has_table = texts
        .iter()
        .filter(|line| is_table_row(&numbers_in(line)))
        .count()
        > 1;
    let mut claims = Vec::new();
    for (index, line) in texts.iter().enumerate() {
        let is_nearest = index == if is_before { texts.len() - 1 } else { 0 };
        let label = index
            .checked_sub(1)
            .map(|above| texts[above])
            .filter(|above| numbers_in(above).is_empty() && has_letters(above));
        let found = match bare_number(line) {
            Some(value) if !has_column => match label.and_then(subject_of) {
                Some(subject) => vec![(subject, value)],
                None if is_nearest && label.is_none_or(|label| !OTHER_MEASURE.is_in(label)) => {
                    vec![(Subject::Unsaid, value)]
                }
                None => Vec::new(),
            },
            Some(_) => Vec::new(),
            None => numbers_in(line),
        };
        let is_legend = found
            .iter()
            .any(|&(subject, value)| subject == Subject::Disks && value > MOST_PRINTED_DISKS)
            && !is_before;
        let is_in_table = has_table && is_table_row(&found);
        if !is_legend && !is_in_table {
            claims.extend(found.into_iter().map(|(subject, value)| Claim {
                subject,
                value,
                offset: lines[index].start,
                is_before,
            }));
        }
    }
    claims
}

fn is_table_row(found: &[(Subject, u64)]) -> bool {
    matches!(found, [(Subject::Disks, n), (Subject::Total, total)] if disks_for_length(*total).map(u64::from) == Some(*n))
}

fn bare_number(line: &str) -> Option<u64> {
    let line = line.trim();
    line.strip_suffix(".0").unwrap_or(line).parse().ok()
}

/// What the words before a number say that it is.
fn subject_of(label: &str) -> Option<Subject> {
    let n = words(label)
        .filter(|(_, word)| word.eq_ignore_ascii_case("n"))
        .map(|(at, _)| at)
        .last();
    let disks = DISKS.rfind(label).max(DISK.rfind(label)).max(n);
    let total = TOTAL
        .rfind(label)
        .filter(|_| !PROMPT.is_in(label) || disks.is_none() || label.contains("moves"));
    if OTHER_MEASURE.rfind(label) > disks.max(total)
        || (total > disks && OTHER_MEASURE.is_in(label))
    {
        None
    } else if total > disks {
        Some(Subject::Total)
    } else {
        disks.map(|_| Subject::Disks)
    }
}

/// The numbers of a line that its words call disks or a total.
fn numbers_in(line: &str) -> Vec<(Subject, u64)> {
    let line = &line[..console_start(line).unwrap_or(line.len())];
    let label = UNSET_VALUES
        .iter()
        .find_map(|value| line.trim_end().strip_suffix(value));
    if label.and_then(subject_of) == Some(Subject::Total) {
        return vec![(Subject::UnsetTotal, 0)];
    }
    clauses(line)
        .into_iter()
        .flat_map(numbers_in_clause)
        .collect()
}

/// Cuts a line wherever a number's clause ends, as in `7 moves (0.2 s)` and `Total: 7, time: 2 ms`.
fn clauses(line: &str) -> Vec<&str> {
    let mut clauses = Vec::new();
    let mut start = 0;
    for (at, mark) in line.match_indices([',', ';', '(', '<', '，', '；', '（']) {
        let is_in_number =
            mark == "," && line[at + 1..].starts_with(|next: char| next.is_ascii_digit());
        if has_digits(&line[start..at]) && !is_in_number {
            clauses.push(&line[start..at]);
            start = at;
        }
    }
    clauses.push(&line[start..]);
    clauses
}

/// Whether a line counts the moves of one disk or from one peg, as `Disk 1 moved 4 times` and `Moves from A: 3` do.
fn is_about_a_part(line: &str, names: &Names) -> bool {
    let names_disk = line
        .match_indices(|letter: char| letter.is_ascii_digit())
        .any(|(at, _)| {
            line[..at].ends_with(' ')
                && line[..at].trim_end().ends_with(char::is_alphabetic)
                && DISK.ends(&line[..at])
                || line[at + 1..].starts_with(['号', '號'])
        });
    let names_one_peg =
        has_letters(&names.names[0]) && names.find_in(line).len() == 1 && FROM.is_in(line);
    names_disk || names_one_peg
}

fn numbers_in_clause(line: &str) -> Vec<(Subject, u64)> {
    let is_numeric = |letter: char| letter.is_ascii_digit() || letter == ',' || letter == '.';
    let mut found = Vec::new();
    let mut done = 0;
    while let Some(start) = line[done..]
        .find(|letter: char| letter.is_ascii_digit())
        .map(|at| done + at)
    {
        let written = line[start..]
            .split(|letter| !is_numeric(letter))
            .next()
            .unwrap_or_default();
        let written = written.trim_end_matches([',', '.']);
        done = start + written.len();
        let before = &line[..start];
        let after = &line[done..];
        let is_part = before.ends_with(['第', '^', '#', '(', '-', '~'])
            || before.trim_end().ends_with(['-', '~'])
            || before.ends_with(".js:")
            || after.starts_with(['^', '!', '-', '~']);
        // A label such as `第0步：` or another number stands before a row of stones or disks.
        let is_in_row = before.contains('第')
            || before
                .trim_end()
                .ends_with(|last: char| last.is_ascii_digit());
        let is_set = before
            .trim_end()
            .ends_with([':', '：', '=', '?', '？', '是', '为', '為'])
            || before.ends_with(" is ");
        // `At most 1 disk at a time` and `(up to 10 disks)` are rules.
        let states_rule =
            written == "1" || before.ends_with("to ") || before.to_lowercase().contains("max");
        let is_last = !after.contains(char::is_alphanumeric);
        let is_n = before
            .replace(' ', "")
            .to_lowercase()
            .strip_suffix("n=")
            .is_some_and(|rest| !rest.ends_with(char::is_alphabetic) || before.contains(" n"));
        let subject =
            if (DISKS.begins(after) && !states_rule) || is_n || before.ends_with("?- hanoi(") {
                Some(Subject::Disks)
            } else if TOTAL.begins(after) && !OTHER_MEASURE.is_in(line) && !is_part {
                Some(Subject::Total)
            } else if is_last && !is_part && !is_in_row {
                subject_of(before)
                    .filter(|&subject| is_set || subject == Subject::Total || DISKS.ends(before))
            } else {
                None
            };
        let value = bare_number(&written.replace(',', ""));
        found.extend(subject.zip(value));
    }
    found
}
