//! The lines just before and after a run, which may hold its n and its total.

use crate::sample::{line_around, lines};
use crate::{MAX_DISKS, Output, cues};
use std::ops::Range;

/// So many lines with text are looked at on each side.
const REACH: usize = 2;
const MOST_BYTES: usize = 1000;

/// A whole number on a line that is no move.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub value: u64,
    pub offset: usize,
    is_after: bool,
    /// It is all of its line.
    is_bare: bool,
    is_last_of_line: bool,
    is_called_total: bool,
}

pub struct Margins {
    /// The nearest first. Where a prompt shares the line of the first move, it counts as a line.
    pub before: Vec<Range<usize>>,
    pub after: Vec<Range<usize>>,
    figures: Vec<Figure>,
}

impl Margins {
    /// `run` is the text of its moves, and `free` reaches to the moves of its neighbours.
    pub fn of(output: &Output, run: Range<usize>, free: Range<usize>) -> Margins {
        let text = output.as_str();
        let has_text = |line: &Range<usize>| text[line.clone()].contains(char::is_alphanumeric);
        let start =
            crate::sample::boundary(text, free.start.max(run.start.saturating_sub(MOST_BYTES)))
                .min(run.start);
        let end = crate::sample::boundary(text, free.end.min(run.end + MOST_BYTES)).max(run.end);
        let mut before: Vec<Range<usize>> =
            lines(text, start..run.start).filter(has_text).collect();
        before.reverse();
        before.truncate(REACH);
        let after: Vec<Range<usize>> = lines(text, run.end..end)
            .filter(has_text)
            .take(REACH)
            .collect();
        let mut figures = Vec::new();
        for (side, is_after) in [(&after, true), (&before, false)] {
            side.iter()
                .for_each(|line| add_figures(text, line.clone(), is_after, &mut figures));
        }
        Margins {
            before,
            after,
            figures,
        }
    }

    /// The values of n that an answer to a prompt or a total suggests, for a run of this length.
    pub fn hinted_sizes(&self, length: usize) -> Vec<u32> {
        let size = |figure: &Figure| {
            let is_total = figure.is_bare || figure.is_called_total;
            let power = figure
                .value
                .checked_add(1)
                .filter(|power| power.is_power_of_two());
            match power {
                _ if figure.value == length as u64 && is_total => None,
                Some(power) if is_total && figure.value > 3 => Some(power.ilog2()),
                _ if figure.is_after || figure.is_called_total || !figure.is_last_of_line => None,
                _ => u32::try_from(figure.value)
                    .ok()
                    .filter(|&n| n <= MAX_DISKS && n <= length.ilog2() + 3),
            }
        };
        self.figures
            .iter()
            .filter_map(size)
            .filter(|&n| n > 1)
            .collect()
    }

    /// A total that is not the number of moves. `others` are numbers that belong to neighbouring runs.
    pub fn wrong_total(&self, length: usize, n: u32, others: &[u64]) -> Option<Figure> {
        let length = length as u64;
        let is_right_total =
            |figure: &Figure| figure.value == length && (length != n.into() || figure.is_after);
        if self.figures.iter().any(is_right_total) {
            return None;
        }
        let is_total = |figure: &&Figure| {
            let is_near = figure.value <= 4 * length + 4 && 4 * figure.value + 4 >= length;
            let is_echo = !figure.is_after
                && (figure.value == n.into()
                    || (!figure.is_called_total && figure.value <= u64::from(n) + 1));
            let is_worded = figure.is_called_total && figure.is_last_of_line;
            !is_echo
                && figure.value != length
                && !others.contains(&figure.value)
                && (is_worded || (figure.is_bare && is_near))
        };
        self.figures.iter().find(is_total).copied()
    }
}

fn add_figures(text: &str, line: Range<usize>, is_after: bool, figures: &mut Vec<Figure>) {
    let whole = &text[line.clone()];
    let is_numeric = |letter: char| letter.is_ascii_digit() || letter == '.' || letter == ',';
    let numbers: Vec<&str> = whole
        .split(|letter| !is_numeric(letter))
        .map(|number| number.trim_matches(['.', ',']))
        .filter(|number| !number.is_empty())
        .collect();
    // "Process exited after 3 seconds" and "Total time: 2 ms" are about something else.
    let is_called_total = cues::names_total(whole) && !cues::names_duration(whole);
    for (index, number) in numbers.iter().enumerate() {
        let digits = number.strip_suffix(".0").unwrap_or(number).replace(',', "");
        if let Ok(value) = digits.parse() {
            let is_bare = text[line_around(text, line.start)].trim() == *number;
            // The 3 of "python3" is no answer to a prompt.
            let is_in_word = whole.rfind(number).is_some_and(|at| {
                whole[..at].ends_with(|letter: char| letter.is_ascii_alphabetic())
            });
            let is_last_of_line = index + 1 == numbers.len() && !is_in_word;
            figures.push(Figure {
                value,
                offset: line.start,
                is_after,
                is_bare,
                is_last_of_line,
                is_called_total,
            });
        }
    }
}
