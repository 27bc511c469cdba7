//! The textbook's goal in n + 1 moves: eight moves wrap Tait's solution for seven pairs fewer, mirrored.

use super::nest::{Level, Method, Nest};
use super::tait::Tait;
use super::{BLACK, WHITE, surrounded};
use crate::*;
use anystep_words as words;

pub(crate) static ABOUT: About = About {
    title: words::puzzle::SHORTEST_TITLE,
    rule: words::puzzle::SHORTEST_RULE,
};

pub(crate) static KIND: Kind = Kind {
    name: "stones-shortest",
    family: Family::Stones,
    code: words::puzzle::SHORTEST_CODE,
    takes: &[],
    panels: super::PANELS,
    build: |spec| Nest::build(Box::new(Shortest { n: spec.n })),
};

/// For 4 to 10 pairs.
const BASE_CASES: [&[u8]; 7] = [
    &[4, 8, 2, 7, 1],
    &[3, 8, 11, 2, 7, 1],
    &[6, 3, 10, 5, 2, 9, 1],
    &[7, 2, 12, 6, 3, 8, 11, 1],
    &[12, 5, 16, 1, 15, 8, 11, 4, 1],
    &[2, 11, 6, 15, 19, 16, 3, 12, 7, 1],
    &[10, 5, 18, 8, 13, 1, 17, 14, 9, 4, 1],
];
/// Where Tait's lines begin in the pseudo-code.
const TAIT_LINE: u8 = 5;

struct Shortest {
    n: u32,
}

impl Shortest {
    fn inner(&self) -> Tait {
        Tait { n: self.n - 7 }
    }

    fn outermost(&self) -> Level {
        let n = self.n;
        let (opening, closing) = match BASE_CASES.get(n as usize - 4) {
            Some(cells) => (
                cells.iter().map(|&cell| (1, cell.into())).collect(),
                Vec::new(),
            ),
            None => (
                vec![(2, 2 * n - 5), (2, 2), (2, 2 * n), (2, 6)],
                vec![(4, 3), (4, 2 * n - 4), (4, 2 * n - 1), (4, 1)],
            ),
        };
        let cells = Span::new(1, 2 * n + 2);
        Level {
            pairs: n,
            cells,
            finished: Span::NONE,
            start: 0,
            moves: n + 1,
            opening,
            inner_line: 3,
            closing,
        }
    }
}

impl Method for Shortest {
    fn deepest(&self) -> u32 {
        if self.n < 11 {
            0
        } else {
            self.inner().deepest() + 1
        }
    }

    fn level(&self, depth: u32) -> Level {
        let Some(depth) = depth.checked_sub(1) else {
            return self.outermost();
        };
        let mut level = self.inner().level(depth);
        let axis = 2 * self.n - 6;
        for (line, cell) in level.opening.iter_mut().chain(&mut level.closing) {
            (*line, *cell) = (*line + TAIT_LINE, axis - 1 - *cell);
        }
        let cells = Span::new(axis - level.cells.last, axis - level.cells.first);
        Level {
            cells,
            start: level.start + 4,
            inner_line: level.inner_line + TAIT_LINE,
            ..level
        }
    }

    fn row(&self, depth: u32, is_solved: bool) -> Row {
        let mut row = surrounded(
            self.n,
            (is_solved && depth == 0).then_some([WHITE, BLACK]),
            &[],
            &[],
            0,
        );
        if depth > 0 {
            let mut gap = 2 * self.n + 1;
            for (_, cell) in self.outermost().opening {
                row.exchange_pairs(cell, std::mem::replace(&mut gap, cell));
            }
            // In the mirror, black plays the part of white.
            for (cell, inner) in row.0[5..]
                .iter_mut()
                .zip(self.inner().row(depth - 1, is_solved).0.iter().rev())
            {
                *cell = match inner {
                    Cell::White => Cell::Black,
                    Cell::Black => Cell::White,
                    Cell::Gap => Cell::Gap,
                };
            }
        }
        row
    }
}
