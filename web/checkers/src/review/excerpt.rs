//! The rows of text around a page of moves. However long the text or its lines are, an excerpt is short.

use anystep_judge::Document;
use anystep_judge::review::{Review, Run};
use std::ops::{Range, RangeInclusive};

/// How much is shown at either end of a stretch of text without a move.
const CONTEXT_LINES: usize = 4;
const CONTEXT_BYTES: usize = 300;

#[derive(Debug, PartialEq)]
pub struct ExcerptRow {
    pub line: u32,
    pub spans: Vec<ExcerptSpan>,
}

#[derive(Debug, PartialEq)]
pub struct ExcerptSpan {
    pub text: String,
    /// The move that it prints, from 1.
    pub number: Option<u32>,
}

impl ExcerptRow {
    /// The row's move, if it has just one.
    pub fn only_move(&self) -> Option<u32> {
        let mut numbers = self.spans.iter().filter_map(|span| span.number);
        numbers.next().filter(|_| numbers.next().is_none())
    }
}

/// The text of these moves, with a little of what comes before the run's first and after its last.
pub fn excerpt(review: &Review, run: &Run, numbers: RangeInclusive<u32>) -> Vec<ExcerptRow> {
    let output = &review.document;
    let text = output.as_str().trim_ascii_end();
    let mut writer = ExcerptWriter {
        output,
        rows: Vec::new(),
    };
    let mut done = None;
    for number in numbers.clone() {
        let Some(range) = run.range_of(number) else {
            break;
        };
        let start = range.start;
        match done {
            Some(done) => writer.add_shortened(done..start, None),
            None => {
                let lines = if number == 1 { CONTEXT_LINES } else { 0 };
                writer.add(context_start(text, start, lines)..start, None);
            }
        }
        writer.add_shortened(start.max(done.unwrap_or(start))..range.end, Some(number));
        done = done.max(Some(range.end));
    }
    if let Some(done) = done {
        let lines = if *numbers.end() >= run.move_count() {
            CONTEXT_LINES
        } else {
            0
        };
        writer.add(done..context_end(text, done, lines), None);
    }
    writer.rows
}

/// The start of the line that is `lines` above a byte's, or as near to it as is shown.
fn context_start(text: &str, end: usize, lines: usize) -> usize {
    let earliest = (end.saturating_sub(CONTEXT_BYTES)..end).find(|&at| text.is_char_boundary(at));
    let earliest = earliest.unwrap_or(end);
    let before = text.get(earliest..end).unwrap_or_default();
    let line_break = before.rmatch_indices('\n').nth(lines);
    earliest + line_break.map_or(0, |(at, _)| at + 1)
}

/// The end of the line that is `lines` below a byte's, or as near to it as is shown.
fn context_end(text: &str, start: usize, lines: usize) -> usize {
    let latest =
        (start..=text.len().min(start + CONTEXT_BYTES)).rfind(|&at| text.is_char_boundary(at));
    let after = text.get(start..latest.unwrap_or(start)).unwrap_or_default();
    let line_break = after.match_indices('\n').nth(lines);
    start + line_break.map_or(after.len(), |(at, _)| at)
}

struct ExcerptWriter<'a> {
    output: &'a Document,
    rows: Vec<ExcerptRow>,
}

impl ExcerptWriter<'_> {
    /// Leaves out the middle of a long stretch.
    fn add_shortened(&mut self, range: Range<usize>, number: Option<u32>) {
        let text = self.output.as_str();
        let head_end = context_end(text, range.start, CONTEXT_LINES);
        let tail_start = context_start(text, range.end, CONTEXT_LINES);
        if head_end + 1 >= tail_start {
            return self.add(range, number);
        }
        self.add(range.start..head_end, number);
        self.add_to_line(self.output.line_at(head_end), " … ", None);
        self.add(tail_start..range.end, number);
    }

    fn add(&mut self, range: Range<usize>, number: Option<u32>) {
        let first_line = self.output.line_at(range.start);
        let text = self.output.as_str().get(range).unwrap_or_default();
        for (line, part) in (first_line..).zip(text.split('\n')) {
            self.add_to_line(line, part, number);
        }
    }

    fn add_to_line(&mut self, line: u32, text: &str, number: Option<u32>) {
        if self.rows.last().is_none_or(|row| row.line != line) {
            let spans = Vec::new();
            self.rows.push(ExcerptRow { line, spans });
        }
        if let Some(row) = self.rows.last_mut().filter(|_| !text.is_empty()) {
            let text = text.to_owned();
            row.spans.push(ExcerptSpan { text, number });
        }
    }
}
