//! Grouping the statements of one shape, so that their values stand in columns.

use super::lexicon::{Kind, Value};
use crate::review::read::vocabulary::{has_letters, is_prompt};
use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

/// A line with more values is no single move.
const MOST_COLUMNS: usize = 16;
/// How many values a move may have where it shares its line with others, or has several lines.
const WINDOW_SIZES: RangeInclusive<usize> = 2..=5;
const MOST_LINE_TABLES: usize = 32;
const MOST_WINDOW_TABLES: usize = 12;
/// The most text between two values of a window, in bytes.
const LONGEST_LINK: usize = 80;

/// A line of the text, with its values.
pub struct SampleLine {
    pub range: Range<usize>,
    pub values: Vec<Value>,
}

/// Statements that differ only in their values.
pub struct Table<'a> {
    text: &'a str,
    /// The values of each statement, in the order of the text.
    pub rows: Vec<&'a [Value]>,
    /// One of the statements, as its bytes and its values.
    pub example: (Range<usize>, &'a [Value]),
}

impl<'a> Table<'a> {
    /// The tables in which a statement is a line, the largest first.
    pub fn of_lines(text: &'a str, lines: &'a [SampleLine]) -> Vec<Table<'a>> {
        let mut by_shape: HashMap<String, Table> = HashMap::new();
        for line in lines
            .iter()
            .filter(|line| (2..=MOST_COLUMNS).contains(&line.values.len()))
        {
            let shape = shape(text, line.range.clone(), &line.values);
            let table = by_shape.entry(shape).or_insert_with(|| Table {
                text,
                rows: Vec::new(),
                example: (line.range.clone(), &line.values),
            });
            table.rows.push(&line.values);
        }
        let mut tables = largest_first(by_shape.into_values().collect(), MOST_LINE_TABLES);
        for index in (1..tables.len()).rev() {
            let prompted = tables.remove(index);
            match tables
                .iter_mut()
                .find(|table| table.follows_prompt_in(&prompted))
            {
                Some(table) => table.take_rows_of(&prompted),
                None => tables.insert(index, prompted),
            }
        }
        tables
    }

    /// The tables in which a statement is a few neighbouring values, wherever the lines break.
    pub fn of_windows(text: &'a str, values: &'a [Value]) -> Vec<Table<'a>> {
        let mut tables = Vec::new();
        for size in WINDOW_SIZES {
            let mut by_shape: HashMap<String, Vec<&[Value]>> = HashMap::new();
            for window in values.windows(size) {
                let is_close = window
                    .windows(2)
                    .all(|pair| pair[1].range.start - pair[0].range.end <= LONGEST_LINK);
                if !is_close {
                    continue;
                }
                let rows = by_shape
                    .entry(shape(text, span(window), window))
                    .or_default();
                if rows
                    .last()
                    .is_none_or(|last| span(last).end <= window[0].range.start)
                {
                    rows.push(window);
                }
            }
            tables.extend(
                by_shape
                    .into_values()
                    .filter(|rows| rows.len() > 1)
                    .map(|rows| {
                        let example = span(rows[1]);
                        let start = example.start - shared_lead(text, &rows);
                        Table {
                            text,
                            example: (start..example.end, rows[1]),
                            rows,
                        }
                    }),
            );
        }
        tables.retain(|table| table.shares_lines() || table.spans_lines());
        largest_first(tables, MOST_WINDOW_TABLES)
    }

    pub fn width(&self) -> usize {
        self.example.1.len()
    }

    pub fn kind(&self, column: usize) -> Kind {
        self.example.1[column].kind
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows
            .iter()
            .map(move |row| &self.text[row[column].range.clone()])
    }

    /// The fixed text before a column, or with `column` past the last the text at the end.
    pub fn text_before(&self, column: usize) -> &'a str {
        let (range, values) = &self.example;
        let start = column
            .checked_sub(1)
            .map_or(range.start, |last| values[last].range.end);
        let end = values
            .get(column)
            .map_or(range.end, |value| value.range.start);
        &self.text[start..end]
    }

    pub fn example_text(&self) -> &'a str {
        &self.text[self.example.0.clone()]
    }

    /// Where each statement's first value is.
    pub fn offsets(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row[0].range.start)
    }

    pub fn spans_lines(&self) -> bool {
        self.example_text().contains('\n')
    }

    /// Whether a line has at least two of its statements, on average.
    pub fn shares_lines(&self) -> bool {
        let is_broken =
            |pair: &&[&[Value]]| self.text[span(pair[0]).end..span(pair[1]).start].contains('\n');
        let lines = 1 + self.rows.windows(2).filter(is_broken).count();
        self.rows.len() >= 2 * lines
    }

    /// The line of its example, if that has more values than any one move.
    pub fn long_line(&self, lines: &[SampleLine]) -> Option<Range<usize>> {
        let line = lines
            .iter()
            .find(|line| line.range.contains(&self.example.1[0].range.start));
        line.filter(|line| line.values.len() > *WINDOW_SIZES.end())
            .map(|line| line.range.clone())
    }

    fn shape(&self) -> String {
        shape(self.text, self.example.0.clone(), self.example.1)
    }

    /// Whether the few lines of `other` are statements of this table with a prompt before them.
    fn follows_prompt_in(&self, other: &Table) -> bool {
        let Some(first) = other.width().checked_sub(self.width()) else {
            return false;
        };
        let before = &self.text[other.example.0.start..other.example.1[first].range.start];
        let lead = self
            .text_before(0)
            .trim_start_matches(|letter: char| !letter.is_alphanumeric());
        3 * other.rows.len() <= self.rows.len() + 2
            && before.strip_suffix(lead).is_some_and(is_prompt)
            && other.shape().ends_with(&self.shape())
    }

    fn take_rows_of(&mut self, other: &Table<'a>) {
        let first = other.width() - self.width();
        self.rows.extend(other.rows.iter().map(|row| &row[first..]));
        self.rows.sort_by_key(|row| row[0].range.start);
    }
}

fn largest_first(mut tables: Vec<Table>, most: usize) -> Vec<Table> {
    tables.sort_by_key(|table| {
        (
            std::cmp::Reverse((table.rows.len(), table.width())),
            table.example.0.start,
            // Without this, two windows with the same first words would come in the map's random order.
            std::cmp::Reverse(table.example.0.end),
        )
    });
    tables.truncate(most);
    tables
}

fn span(values: &[Value]) -> Range<usize> {
    values[0].range.start..values[values.len() - 1].range.end
}

/// A statement with a placeholder for each value, without spaces, and without the marks around it.
fn shape(text: &str, range: Range<usize>, values: &[Value]) -> String {
    let mut shape = String::new();
    let mut done = range.start;
    for value in values {
        shape += &text[done..value.range.start];
        // A digit cannot be part of the fixed text.
        shape.push(if value.kind == Kind::Number { '0' } else { '1' });
        done = value.range.end;
    }
    shape += &text[done..range.end];
    shape.retain(|letter| letter != ' ' && letter != '\t');
    shape
        .trim_matches(|letter: char| !letter.is_alphanumeric())
        .to_owned()
}

/// The length of the words that stand before every statement on its line, such as `Move disk `.
fn shared_lead(text: &str, rows: &[&[Value]]) -> usize {
    let before = |row: &[Value]| &text[..row[0].range.start];
    let mut length = 0;
    for (at, letter) in before(rows[1]).char_indices().rev().take(LONGEST_LINK) {
        let lead = &before(rows[1])[at..];
        if letter == '\n'
            || letter.is_ascii_digit()
            || !rows.iter().all(|row| before(row).ends_with(lead))
        {
            break;
        }
        if has_letters(lead) {
            length = lead.len();
        }
    }
    length
}
