//! From text to moves. A reading is chosen by how much of the text it accounts for, and never by its verdict.

pub mod claims;
pub mod list;
pub mod names;
mod positions;
mod sentences;
pub mod stones;
mod vocabulary;

use super::{Doubt, DoubtKind, Piece, Reading, Role};
use crate::Document;
use crate::text::words::{char_boundary, line_ranges};
use list::List;
use names::Names;
use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

/// The reading is chosen on the lines with text within this many bytes, from the start.
const SAMPLE_BYTES: usize = 256 << 10;
/// A shorter sample is tried first, and is enough if it holds a long list.
const SHORT_SAMPLE_BYTES: usize = 16 << 10;
const LONG_LIST: usize = 127;

/// Reads a text's moves, a slice at a time.
pub struct Reader {
    scan: Scan,
    list: List,
    /// The positions that a text shows beside its moves, which are read to check them.
    shown: Option<Box<Reader>>,
}

enum Scan {
    Sentences(sentences::Scan),
    Positions(positions::Scan),
    Stones(stones::Scan),
}

/// The ways to read a text, the likeliest first.
#[derive(Default)]
pub struct Inference {
    pub readings: Vec<Reading>,
    pub readers: Vec<Reader>,
    /// Why the first should not be trusted unless the reader of the page chooses it.
    pub doubt: Option<Doubt>,
    /// How many moves of the sample the first reads.
    count: usize,
}

pub fn infer(text: &str) -> Inference {
    let short = infer_from(text, SHORT_SAMPLE_BYTES);
    match text.len() <= SHORT_SAMPLE_BYTES || short.count >= LONG_LIST {
        true => short,
        false => infer_from(text, SAMPLE_BYTES),
    }
}

fn infer_from(text: &str, bytes: usize) -> Inference {
    let mut lines: Vec<Range<usize>> = line_ranges(text, 0..char_boundary(text, bytes)).collect();
    if text.len() > bytes && lines.len() > 1 {
        lines.pop();
    }
    lines.retain(|line| !text[line.clone()].trim().is_empty());
    let mut inference = Inference::default();
    let whole_example =
        |range: &Range<usize>| vec![vec![Piece::new(&text[range.clone()], Some(Role::Position))]];

    if let Some((stones, example)) = stones::infer(text, &lines) {
        inference.add(
            whole_example(&example),
            Reader::new(Scan::Stones(stones::Scan::new(stones)), Names::letters()),
        );
        inference.count = LONG_LIST;
        return inference;
    }
    let positions = positions::infer(text, &lines);
    if let Some(found) = &positions {
        remove_ranges(text, &mut lines, &found.ranges);
    }
    // A program that prints both is judged by its moves, which may be wrong where its positions are not.
    let sentences = sentences::infer(text, &lines, positions.is_some()).filter(|found| {
        positions
            .as_ref()
            .is_none_or(|positions| 3 * found.count > positions.count && found.is_decided())
    });
    if let Some(found) = sentences {
        inference.doubt = found.doubt;
        inference.count = found.count;
        for reading in found.readings {
            let names = reading.names.clone();
            let examples = reading.examples();
            let reader = Reader {
                shown: positions
                    .as_ref()
                    .map(|found| Reader::of_positions(found).into()),
                ..Reader::new(Scan::Sentences(sentences::Scan::new(reading)), names)
            };
            inference.add(examples, reader);
        }
    }
    if let Some(found) = positions {
        inference.count = inference.count.max(found.count);
        inference.add(
            whole_example(&found.ranges[0]),
            Reader::of_positions(&found),
        );
    }
    inference
}

/// Cuts each line short where one of `ranges` begins, and drops those that have no text left.
fn remove_ranges(text: &str, lines: &mut Vec<Range<usize>>, ranges: &[Range<usize>]) {
    lines.retain_mut(|line| {
        let next = ranges.partition_point(|range| range.end <= line.start);
        if let Some(range) = ranges.get(next) {
            line.end = range.start.clamp(line.start, line.end);
        }
        !text[line.clone()].trim().is_empty()
    });
}

impl Inference {
    fn add(&mut self, examples: Vec<Vec<Piece>>, reader: Reader) {
        self.readings.push(Reading { examples });
        self.readers.push(reader);
    }
}

impl Reader {
    fn new(scan: Scan, names: Names) -> Reader {
        Reader {
            scan,
            list: List::new(names),
            shown: None,
        }
    }

    fn of_positions(found: &positions::Inference) -> Reader {
        let scan = positions::Scan::new(found.positions.clone());
        Reader::new(Scan::Positions(scan), found.positions.names.clone())
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        match &self.scan {
            Scan::Sentences(scan) => scan.offset,
            Scan::Positions(scan) => scan.offset,
            Scan::Stones(scan) => scan.offset,
        }
    }

    /// Reads about this many more bytes, and returns whether there are more to read.
    pub fn advance(&mut self, text: &str, bytes: usize) -> bool {
        let end = text.len().min(self.offset() + bytes);
        while self.offset() < end && !self.list.is_full() {
            match &mut self.scan {
                Scan::Sentences(scan) => scan.advance(text, &mut self.list),
                Scan::Positions(scan) => scan.advance(text, &mut self.list),
                Scan::Stones(scan) => scan.advance(text, &mut self.list),
            }
        }
        let offset = self.offset();
        if let Some(shown) = &mut self.shown {
            shown.advance(text, offset.saturating_sub(shown.offset()));
        }
        offset < text.len() && !self.list.is_full()
    }

    pub fn finish(mut self, text: &str) -> List {
        if !self.list.is_full() {
            self.list.finish(text);
        }
        if let Some(Scan::Positions(shown)) = self.shown.map(|shown| shown.scan) {
            self.list.impossible_position = shown.impossible_position(&self.list.moves);
        }
        match self.scan {
            Scan::Sentences(scan) => scan.finish(&mut self.list),
            Scan::Positions(scan) => scan.finish(&mut self.list),
            Scan::Stones(_) => {}
        }
        self.list
    }
}

/// The doubt about a text in which nothing reads as a move. It shows a line of the commonest length, which is the
/// likeliest to be meant as one.
pub fn no_moves(document: &Document) -> Doubt {
    let text = document.as_str();
    let lines = line_ranges(text, 0..char_boundary(text, SAMPLE_BYTES));
    let lines: Vec<Range<usize>> = lines
        .filter(|line| !text[line.clone()].trim().is_empty())
        .collect();
    let length = most_frequent(lines.iter().map(Range::len))
        .first()
        .map(|&(length, _)| length);
    let typical = lines.into_iter().find(|line| Some(line.len()) == length);
    let kind = document
        .passed_limit()
        .map_or(DoubtKind::NoMoves, DoubtKind::PastLimit);
    Doubt::new(kind, typical.unwrap_or(0..0))
}

/// Each different item with its count, the commonest first, and otherwise in the order in which they first occur.
pub fn most_frequent<T: Eq + Hash>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut found: HashMap<T, (usize, usize)> = HashMap::new();
    for (index, item) in items.enumerate() {
        found.entry(item).or_insert((0, index)).0 += 1;
    }
    let mut counted: Vec<(T, (usize, usize))> = found.into_iter().collect();
    counted.sort_unstable_by_key(|&(_, (count, first))| (std::cmp::Reverse(count), first));
    counted
        .into_iter()
        .map(|(item, (count, _))| (item, count))
        .collect()
}
