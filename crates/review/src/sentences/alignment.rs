//! Lays like lines over each other, to see which words take each other's place.

use super::lexicon::is_cased;
use std::ops::Range;

/// A longer line is taken for a list on one line.
const MOST_PIECES: usize = 48;
const MOST_NAME_BYTES: usize = 40;

/// Two texts that stand in the same place, in alphabetical order.
#[derive(Clone, Copy, PartialEq)]
pub struct Swap<'a>(pub [&'a str; 2]);

impl<'a> Swap<'a> {
    fn new(one: &'a str, other: &'a str) -> Swap<'a> {
        Swap([one.min(other), one.max(other)])
    }

    /// The one or two letters in which words like `fromAtoC` differ.
    pub fn of_letters(self) -> Vec<Swap<'a>> {
        let [one, other] = self.0;
        if one.len() != other.len() || one.len() == 1 || !one.is_ascii() || !other.is_ascii() {
            return Vec::new();
        }
        let letters = (0..one.len()).map(|at| Swap::new(&one[at..=at], &other[at..=at]));
        let swaps: Vec<Swap> = letters.filter(|swap| swap.0[0] != swap.0[1]).collect();
        if swaps.len() <= 2 { swaps } else { Vec::new() }
    }
}

/// A line as words, numbers and single signs.
pub struct Line<'a> {
    text: &'a str,
    pieces: Vec<Range<usize>>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Line<'a> {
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

    pub fn words(&self) -> impl Iterator<Item = &'a str> {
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
    pub fn swaps_within(&self, swaps: &mut Vec<Swap<'a>>) {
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
    pub fn swaps_with(&self, other: &Line<'a>, swaps: &mut Vec<Swap<'a>>) {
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
