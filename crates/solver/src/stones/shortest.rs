//! The textbook's goal in n + 1 moves: eight moves wrap Tait's solution for seven pairs fewer, mirrored.

use super::level::{Level, Method, Moment, jumps};
use super::nest::Nest;
use super::tait::Tait;
use super::{FEWEST_PAIRS, cells_at, row_length};
use crate::{About, Cell, Family, Kind, Row, Span};
use anystep_words as words;

pub(crate) static KIND: Kind = Kind {
    name: "stones-shortest",
    family: Family::Stones,
    about: &About {
        title: words::puzzle::SHORTEST_TITLE,
        rule: words::puzzle::SHORTEST_RULE,
    },
    code: words::puzzle::SHORTEST_CODE,
    takes: &[],
    panels: super::PANELS,
    build: |spec| Nest::build(Shortest { n: spec.n }),
};

/// Lines of the pseudo-code.
mod line {
    pub const BASE_CASE: u8 = 1;
    pub const OPENING: u8 = 2;
    pub const INNER_CALL: u8 = 3;
    pub const CLOSING: u8 = 4;
    /// Tait's pseudo-code follows from here.
    pub const TAIT: u8 = 5;
}

/// The solutions for 4 to 10 pairs.
const BASE_CASES: [&[u32]; 7] = [
    &[4, 8, 2, 7, 1],
    &[3, 8, 11, 2, 7, 1],
    &[6, 3, 10, 5, 2, 9, 1],
    &[7, 2, 12, 6, 3, 8, 11, 1],
    &[12, 5, 16, 1, 15, 8, 11, 4, 1],
    &[2, 11, 6, 15, 19, 16, 3, 12, 7, 1],
    &[10, 5, 18, 8, 13, 1, 17, 14, 9, 4, 1],
];
const SOLVED_PAIR: [Cell; 2] = [Cell::White, Cell::Black];

/// The pairs that the outermost call keeps from Tait's.
const OUTER_PAIRS: u32 = 7;
/// The cells to the left of Tait's row.
const MARGIN: u32 = 5;

struct Shortest {
    n: u32,
}

impl Shortest {
    fn base_case(&self) -> Option<&'static [u32]> {
        BASE_CASES.get((self.n - FEWEST_PAIRS) as usize).copied()
    }

    fn tait(&self) -> Tait {
        Tait {
            n: self.n - OUTER_PAIRS,
        }
    }

    /// The moves before Tait's, unless this is a base case.
    fn opening(&self) -> [u32; 4] {
        [2 * self.n - 5, 2, 2 * self.n, 6]
    }

    /// Where a cell of Tait's row lies in the whole row.
    fn mirrored(&self, cell: u32) -> u32 {
        MARGIN + row_length(self.tait().n) + 1 - cell
    }

    fn outermost(&self) -> Level {
        let n = self.n;
        let mut level = Level {
            pairs: n,
            cells: Span::new(1, row_length(n)),
            finished: Span::NONE,
            start: 0,
            moves: n + 1,
            opening: Vec::new(),
            inner_line: line::INNER_CALL,
            closing: Vec::new(),
        };
        if let Some(cells) = self.base_case() {
            level.opening = jumps(line::BASE_CASE, cells);
        } else {
            level.opening = jumps(line::OPENING, &self.opening());
            level.closing = jumps(line::CLOSING, &[3, 2 * n - 4, 2 * n - 1, 1]);
        }
        level
    }

    fn row_after_opening(&self) -> Row {
        let mut row = Row(cells_at(Moment::Start, self.n, SOLVED_PAIR));
        let mut gap = row_length(self.n) - 1;
        for cell in self.opening() {
            row.exchange_pairs(cell, gap);
            gap = cell;
        }
        row
    }
}

impl Method for Shortest {
    fn deepest(&self) -> u32 {
        match self.base_case() {
            Some(_) => 0,
            None => self.tait().deepest() + 1,
        }
    }

    fn level(&self, depth: u32) -> Level {
        if depth == 0 {
            return self.outermost();
        }
        let mut level = self.tait().level(depth - 1);
        for jump in level.opening.iter_mut().chain(&mut level.closing) {
            // In the mirror, a pair's right stone is its left one.
            jump.cell = self.mirrored(jump.cell + 1);
            jump.line += line::TAIT;
        }
        level.cells = Span::new(
            self.mirrored(level.cells.last),
            self.mirrored(level.cells.first),
        );
        level.start += self.opening().len() as u32;
        level.inner_line += line::TAIT;
        level
    }

    fn row(&self, depth: u32, moment: Moment) -> Row {
        if depth == 0 {
            return Row(cells_at(moment, self.n, SOLVED_PAIR));
        }
        let mut row = self.row_after_opening();
        let inner = self.tait().row(depth - 1, moment);
        let places = row.0.iter_mut().skip(MARGIN as usize);
        for (place, cell) in places.zip(inner.cells().iter().rev()) {
            // In the mirror, black plays the part of white.
            *place = match cell {
                Cell::White => Cell::Black,
                Cell::Black => Cell::White,
                Cell::Gap => Cell::Gap,
            };
        }
        row
    }
}
