//! Pegs as lists of numbers, on one line or on three.
//!
//! Without its lists of numbers, every position leaves the same frame of labels and brackets. A list's place in that
//! frame says which peg it is.

use super::{Record, line_from};
use crate::pegs::Names;
use crate::sample::{Sample, by_frequency};
use std::ops::Range;

const MOST_FRAMES: usize = 3;
const MOST_FRAME_LETTERS: usize = 48;
/// What programs print for an empty peg, which is no part of the frame.
const NOTHING: [&str; 7] = ["(empty)", "empty", "Empty", "EMPTY", "None", "空", "-"];

#[derive(Clone, Debug, PartialEq)]
pub struct Stacks {
    lines: usize,
    /// From just before the first peg on. What comes earlier may vary.
    frame: Vec<char>,
    /// How much of the frame follows each peg. A peg that never holds a disk has no known place.
    places: [Option<usize>; 3],
    spelling: Spelling,
}

/// How the numbers of a list stand for disks.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Spelling {
    /// Zeros fill the rest of an array.
    FromOne,
    FromZero,
    /// `321`
    Joined,
    /// The first number says how many follow.
    Counted,
}

impl Spelling {
    fn disks(self, text: &str) -> Option<Vec<u32>> {
        let numbers = text
            .split(|letter: char| !letter.is_ascii_digit())
            .filter(|number| !number.is_empty());
        let mut disks: Vec<u32> = match self {
            Spelling::Joined => text
                .chars()
                .filter_map(|digit| digit.to_digit(10))
                .collect(),
            _ => numbers
                .map(|number| number.parse().ok())
                .collect::<Option<_>>()?,
        };
        if self == Spelling::Counted
            && (disks.is_empty() || disks.remove(0) as usize != disks.len())
        {
            return None;
        }
        if self != Spelling::FromZero {
            disks.retain(|&disk| disk > 0);
        }
        Some(disks)
    }
}

/// Some lines, taken apart.
struct Parts {
    range: Range<usize>,
    frame: Vec<char>,
    lists: Vec<Numbers>,
}

struct Numbers {
    range: Range<usize>,
    /// How much of the frame follows.
    place: usize,
}

impl Parts {
    fn at(text: &str, offset: usize, lines: usize) -> Option<Parts> {
        let mut end = line_from(text, offset)?.end;
        for _ in 1..lines {
            end = line_from(text, end + 1)?.end;
        }
        let mut frame = Vec::new();
        let mut lists: Vec<Numbers> = Vec::new();
        let mut at = offset;
        while let Some(letter) = text[at..end].chars().next() {
            let rest = &text[at..end];
            let mut length = letter.len_utf8();
            if letter.is_ascii_digit() {
                length = rest.bytes().take_while(u8::is_ascii_digit).count();
                let is_label = rest[length..]
                    .trim_start_matches(' ')
                    .starts_with([':', '：', '=']);
                match lists.last_mut() {
                    _ if is_label => frame.push('#'),
                    Some(list) if list.place == frame.len() => list.range.end = at + length,
                    _ => lists.push(Numbers {
                        range: at..at + length,
                        place: frame.len(),
                    }),
                }
            } else if let Some(word) = NOTHING.iter().find(|word| rest.starts_with(**word)) {
                length = word.len();
            } else if !" \t,;'\"，".contains(letter) {
                frame.push(letter);
            }
            at += length;
        }
        lists
            .iter_mut()
            .for_each(|list| list.place = frame.len() - list.place);
        Some(Parts {
            range: offset..end,
            frame,
            lists,
        })
    }
}

impl Stacks {
    pub fn proposals(sample: &Sample) -> Vec<(Stacks, Names)> {
        let text = sample.text();
        let mut proposals = Vec::new();
        for lines in [1, 3] {
            let all = sample
                .lines()
                .filter_map(|line| Parts::at(text, line.start, lines));
            let all: Vec<Parts> = all.filter(|parts| !parts.lists.is_empty()).collect();
            // Three lines in a row may straddle two positions, and such frames are as common as the true one.
            for (frame, _) in by_frequency(all.iter().map(|parts| &parts.frame))
                .into_iter()
                .take(MOST_FRAMES * lines)
            {
                let alike: Vec<&Parts> = all.iter().filter(|parts| parts.frame == *frame).collect();
                let Some(places) = peg_places(text, &alike) else {
                    continue;
                };
                if !has_structure(frame) {
                    continue;
                }
                let kept = places[0].map_or(0, |first| frame.len().saturating_sub(first + 1));
                let names = labels(text, alike[0], places).unwrap_or_else(Names::letters);
                for spelling in [
                    Spelling::FromOne,
                    Spelling::FromZero,
                    Spelling::Joined,
                    Spelling::Counted,
                ] {
                    let stacks = Stacks {
                        lines,
                        frame: frame[kept..].to_vec(),
                        places,
                        spelling,
                    };
                    proposals.push((stacks, names.clone()));
                }
            }
        }
        proposals
    }

    pub(super) fn record_at(&self, text: &str, offset: usize) -> Option<Record> {
        let parts = Parts::at(text, offset, self.lines)?;
        if !parts.frame.ends_with(&self.frame) {
            return None;
        }
        let mut record = Record {
            range: parts.range,
            pegs: Default::default(),
            slots: Vec::new(),
        };
        for list in parts.lists {
            if let Some(peg) = self
                .places
                .iter()
                .position(|&place| place == Some(list.place))
            {
                record.pegs[peg] = self.spelling.disks(&text[list.range.clone()])?;
                record.slots.push(list.range);
            }
        }
        (!record.slots.is_empty()).then_some(record)
    }
}

/// Three pegs have two like signs between them, and little else. Prose and program text have more.
fn has_structure(frame: &[char]) -> bool {
    let signs = by_frequency(frame.iter().filter(|letter| !letter.is_alphabetic()));
    let letters = frame.iter().filter(|letter| letter.is_alphabetic()).count();
    signs.first().is_some_and(|&(_, count)| count >= 2) && letters <= MOST_FRAME_LETTERS
}

/// The places of the lists that come and go, or grow and shrink. A label or a step number does neither.
fn peg_places(text: &str, records: &[&Parts]) -> Option<[Option<usize>; 3]> {
    let lists = || records.iter().flat_map(|parts| &parts.lists);
    let is_peg = |&(place, count): &(usize, usize)| {
        let mut texts = lists()
            .filter(|list| list.place == place)
            .map(|list| &text[list.range.clone()]);
        count < records.len() || texts.any(|text| text.contains([' ', ',', '\t']))
    };
    let counted = by_frequency(lists().map(|list| list.place));
    let mut places: Vec<usize> = counted
        .into_iter()
        .filter(is_peg)
        .map(|(place, _)| place)
        .collect();
    places.sort_unstable();
    match places[..] {
        [last, middle, first] => Some([Some(first), Some(middle), Some(last)]),
        // A peg that follows the second would leave as much room as lies between these two.
        [second, first] if second >= first - second => Some([Some(first), Some(second), None]),
        [last, first] => Some([Some(first), None, Some(last)]),
        _ => None,
    }
}

/// The letter or word just before each peg, where all three have one of their own.
fn labels(text: &str, parts: &Parts, places: [Option<usize>; 3]) -> Option<Names> {
    let first = parts
        .lists
        .iter()
        .find(|list| Some(list.place) == places[0])?;
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let labelled = text[parts.range.clone()]
        .split_inclusive([':', '：', '='])
        .filter(|piece| piece.ends_with([':', '：', '=']));
    let words: Vec<&str> = labelled
        .filter_map(|piece| {
            piece
                .rsplit(|letter| !is_word(letter))
                .find(|word| !word.is_empty())
        })
        .collect();
    let names = words.last_chunk::<3>()?;
    let is_before_first = text[parts.range.start..first.range.start].contains(names[0]);
    let are_distinct = by_frequency(names).len() == 3;
    (is_before_first && are_distinct).then(|| Names {
        names: names.map(String::from),
        is_ordered: true,
    })
}
