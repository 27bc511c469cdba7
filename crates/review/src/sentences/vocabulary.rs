//! Discovers pegs' names that are no lone letters or numbers: they are what differs between like lines.

use super::lexicon::{Lexicon, is_cased};
use crate::cues;
use crate::sample::{Sample, by_frequency};
use std::ops::Range;

/// A longer line is taken for a list on one line.
const MOST_PIECES: usize = 48;
const MOST_LINES: usize = 120;
/// Each line is compared with so many later ones, to see past debugging lines.
const REACH: usize = 5;
const MOST_NAME_BYTES: usize = 40;
const MOST_TRIPLES: usize = 3;
const MOST_PAIRS: usize = 12;

/// Names that give no difference to find, in `13 12 32` or in the one move of a single disk.
const USUAL_GLUED: [&str; 4] = ["ABC", "abc", "123", "012"];

/// The lexicons to try, the plain one first.
pub fn lexicons(sample: &Sample) -> Vec<Lexicon> {
    let lines: Vec<Line> = sample.lines_with_text().map(Line::new).collect();
    // Other results may come first, and a list's own end is as good as its beginning.
    let stride = lines.len().div_ceil(MOST_LINES).max(1);
    let mut swaps = Vec::new();
    for (index, line) in lines.iter().enumerate().step_by(stride) {
        line.swaps_within(&mut swaps);
        for later in lines[index + 1..].iter().take(REACH) {
            line.swaps_with(later, &mut swaps);
        }
    }
    let letter_swaps: Vec<Swap> = swaps.iter().flat_map(|swap| swap.of_letters()).collect();
    swaps.retain(|swap| !swap.0.iter().all(|name| is_lone_letter(name)));

    let mut lexicons = vec![Lexicon::default()];
    let mut add = |lexicon| {
        if !lexicons.contains(&lexicon) {
            lexicons.push(lexicon);
        }
    };
    for names in triples(swaps) {
        let can_be_glued = names.iter().any(|name| name.starts_with(is_cased));
        add(Lexicon::new(names.clone(), false));
        if names.len() == 2 {
            with_neighbours(&lines, &names)
                .into_iter()
                .for_each(|names| add(Lexicon::new(names, false)));
        }
        if can_be_glued {
            add(Lexicon::new(names, true));
        }
    }
    let usual = USUAL_GLUED.map(|names| names.chars().map(String::from).collect());
    for names in triples(letter_swaps).into_iter().take(1).chain(usual) {
        add(Lexicon::new(names, true));
    }
    if let Some(names) = usual_names(&lines) {
        add(Lexicon::new(names, false));
    }
    lexicons
}

fn is_lone_letter(name: &str) -> bool {
    name.chars().count() == 1 && name.starts_with(is_cased)
}

/// Two texts that stand in the same place, in alphabetical order.
#[derive(Clone, Copy, PartialEq)]
struct Swap<'a>([&'a str; 2]);

impl<'a> Swap<'a> {
    fn new(one: &'a str, other: &'a str) -> Swap<'a> {
        Swap([one.min(other), one.max(other)])
    }

    /// The one or two letters in which words like `fromAtoC` differ.
    fn of_letters(self) -> Vec<Swap<'a>> {
        let [one, other] = self.0;
        if one.len() != other.len() || one.len() == 1 || !one.is_ascii() || !other.is_ascii() {
            return Vec::new();
        }
        let letters = (0..one.len()).map(|at| Swap::new(&one[at..=at], &other[at..=at]));
        let swaps: Vec<Swap> = letters.filter(|swap| swap.0[0] != swap.0[1]).collect();
        if swaps.len() <= 2 { swaps } else { Vec::new() }
    }
}

/// The sets of three names that most often stand for each other, or else of two.
fn triples(swaps: Vec<Swap>) -> Vec<Vec<String>> {
    let mut pairs = by_frequency(swaps);
    pairs.truncate(MOST_PAIRS);
    let mut triples: Vec<(Vec<&str>, usize)> = Vec::new();
    for (index, (one, _)) in pairs.iter().enumerate() {
        for (other, _) in &pairs[index + 1..] {
            let mut names = [one.0, other.0].concat();
            names.sort_unstable();
            names.dedup();
            if names.len() == 3 && triples.iter().all(|(known, _)| *known != names) {
                let within = pairs
                    .iter()
                    .filter(|(swap, _)| swap.0.iter().all(|name| names.contains(name)));
                let weight = within.map(|(_, count)| count).sum();
                triples.push((names, weight));
            }
        }
    }
    if triples.is_empty() {
        triples.extend(pairs.first().map(|&(swap, count)| (swap.0.to_vec(), count)));
    }
    triples.sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
    let owned = |(names, _): (Vec<&str>, usize)| names.into_iter().map(String::from).collect();
    triples.into_iter().take(MOST_TRIPLES).map(owned).collect()
}

/// For where a peg never varies, as with one disk: the words that are usual names of pegs, one for each place.
fn usual_names(lines: &[Line]) -> Option<Vec<String>> {
    let words = || {
        lines
            .iter()
            .take(MOST_LINES)
            .flat_map(Line::words)
            .filter(|word| !cues::is_direction(word))
    };
    let placed = |place| {
        let counted = by_frequency(words().filter(|word| cues::place_of(word) == Some(place)));
        // A prompt comes before the moves.
        counted
            .into_iter()
            .max_by_key(|&(_, count)| count)
            .map(|(word, _)| word.to_owned())
    };
    let names: Vec<String> = (0..3).filter_map(placed).collect();
    (names.len() > 1).then_some(names)
}

/// For where only two names vary: those two, with the nearest word on either side that could be the third.
fn with_neighbours(lines: &[Line], pair: &[String]) -> Vec<Vec<String>> {
    let is_named = |word: &&str| pair.iter().any(|name| name == word);
    let Some(line) = lines
        .iter()
        .rev()
        .find(|line| line.words().any(|word| is_named(&word)))
    else {
        return Vec::new();
    };
    let words: Vec<&str> = line.words().collect();
    let (before, after) = words.split_at(words.iter().position(is_named).unwrap_or_default());
    let is_once = |word: &&str| words.iter().filter(|other| *other == word).count() == 1;
    let is_free = |word: &&&str| {
        word.starts_with(is_cased) && is_once(word) && !is_named(word) && !cues::is_direction(word)
    };
    let neighbours = [before.iter().rfind(is_free), after.iter().find(is_free)];
    neighbours
        .into_iter()
        .flatten()
        .map(|&word| [pair, &[word.to_owned()]].concat())
        .collect()
}

/// A line as words, numbers and single signs.
struct Line<'a> {
    text: &'a str,
    pieces: Vec<Range<usize>>,
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Line<'a> {
        let mut pieces: Vec<Range<usize>> = Vec::new();
        let mut previous = ' ';
        for (at, letter) in text.char_indices() {
            let goes_on = (is_cased(previous) && is_cased(letter))
                || (previous.is_ascii_digit() && letter.is_ascii_digit());
            let end = at + letter.len_utf8();
            match pieces.last_mut() {
                Some(piece) if goes_on => piece.end = end,
                _ if letter.is_whitespace() => {}
                _ => pieces.push(at..end),
            }
            previous = letter;
        }
        pieces.truncate(8 * MOST_PIECES);
        Line { text, pieces }
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        let pieces = (0..self.pieces.len()).map(|index| self.piece(index));
        pieces.filter(|piece| piece.starts_with(char::is_alphabetic))
    }

    /// All numbers are alike here.
    fn piece(&self, index: usize) -> &'a str {
        let piece = &self.text[self.pieces[index].clone()];
        if piece.starts_with(|letter: char| letter.is_ascii_digit()) {
            "0"
        } else {
            piece
        }
    }

    /// These pieces' text, if it could be a name.
    fn name(&self, pieces: Range<usize>) -> Option<&'a str> {
        let pieces = self.pieces.get(pieces)?;
        let name = &self.text[pieces.first()?.start..pieces.last()?.end];
        let is_fit = |letter: char| {
            letter.is_alphabetic()
                || " _".contains(letter)
                || (!letter.is_ascii() && pieces.len() == 1)
        };
        (name.len() <= MOST_NAME_BYTES && name.chars().all(is_fit)).then_some(name)
    }

    /// Holds a list on one line against itself, shifted by the length of an item.
    fn swaps_within(&self, swaps: &mut Vec<Swap<'a>>) {
        let length = self.pieces.len();
        let is_sign = |at: usize| !self.piece(at).starts_with(char::is_alphabetic);
        let likeness = |shift: usize| {
            let alike = (shift..length).filter(|&at| self.piece(at) == self.piece(at - shift));
            alike.map(|at| 1 + usize::from(is_sign(at))).sum::<usize>()
        };
        let shifts = (2..=MOST_PIECES.min(length.div_ceil(3))).rev();
        let Some(shift) = shifts
            .max_by_key(|&shift| likeness(shift))
            .filter(|&shift| 3 * likeness(shift) >= length)
        else {
            return;
        };
        for at in shift..length {
            if let (Some(one), Some(other)) =
                (self.name(at..at + 1), self.name(at - shift..at - shift + 1))
                && one != other
            {
                swaps.push(Swap::new(one, other));
            }
        }
    }

    /// Aligns two lines by the fewest edits, and takes the stretches that replace each other.
    fn swaps_with(&self, other: &Line<'a>, swaps: &mut Vec<Swap<'a>>) {
        let rows = self.pieces.len();
        let columns = other.pieces.len();
        if rows.max(columns) > MOST_PIECES || self.text == other.text {
            return;
        }
        let differs = |row: usize, column: usize| u8::from(self.piece(row) != other.piece(column));
        let mut edits = [[0u8; MOST_PIECES + 1]; MOST_PIECES + 1];
        for row in (0..=rows).rev() {
            for column in (0..=columns).rev() {
                edits[row][column] = if row == rows || column == columns {
                    (rows - row + columns - column) as u8
                } else {
                    let shifted = edits[row + 1][column].min(edits[row][column + 1]) + 1;
                    shifted.min(edits[row + 1][column + 1] + differs(row, column))
                };
            }
        }
        // Lines that have little in common say nothing, unless they are little more than names.
        if 4 * usize::from(edits[0][0]) > 3 * rows.max(columns) && rows != columns {
            return;
        }
        let (mut row, mut column) = (0, 0);
        let (mut first_row, mut first_column) = (0, 0);
        loop {
            let is_inside = row < rows && column < columns;
            let is_paired = is_inside
                && edits[row][column] == edits[row + 1][column + 1] + differs(row, column);
            let is_end = row == rows && column == columns;
            if is_end || (is_paired && differs(row, column) == 0) {
                self.add_swaps(first_row..row, other, first_column..column, swaps);
                (first_row, first_column) = (row + 1, column + 1);
            }
            if is_end {
                return;
            } else if is_paired {
                (row, column) = (row + 1, column + 1);
            } else if column == columns
                || (row < rows && edits[row][column] == edits[row + 1][column] + 1)
            {
                row += 1;
            } else {
                column += 1;
            }
        }
    }

    fn add_swaps(
        &self,
        own: Range<usize>,
        other: &Line<'a>,
        others: Range<usize>,
        swaps: &mut Vec<Swap<'a>>,
    ) {
        let mut add = |own, others| {
            if let (Some(one), Some(another)) = (self.name(own), other.name(others)) {
                swaps.push(Swap::new(one, another));
            }
        };
        add(own.clone(), others.clone());
        // Two names side by side.
        if own.len() == 2 && others.len() == 2 && self.piece(own.start).starts_with(is_cased) {
            own.zip(others)
                .for_each(|(one, another)| add(one..one + 1, another..another + 1));
        }
    }
}
