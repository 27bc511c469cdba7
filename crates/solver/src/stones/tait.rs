//! Tait's puzzle in n moves: four moves wrap the solution for four pairs fewer.

use super::level::{Level, Method, Moment, jumps};
use super::nest::Nest;
use super::{FEWEST_PAIRS, cells_at, row_length};
use crate::{About, Cell, Family, Kind, Row, Span};
use anystep_words as words;

pub(crate) static KIND: Kind = Kind {
    name: "stones-tait",
    family: Family::Stones,
    about: &About {
        title: words::puzzle::TAIT_TITLE,
        rule: words::puzzle::TAIT_RULE,
    },
    code: words::puzzle::TAIT_CODE,
    takes: &[],
    panels: super::PANELS,
    build: |spec| Nest::build(Tait { n: spec.n }),
};

/// Lines of the pseudo-code.
mod line {
    pub const BASE_CASE: u8 = 1;
    pub const OPENING: u8 = 2;
    pub const INNER_CALL: u8 = 3;
    pub const CLOSING: u8 = 4;
}

/// The solutions for 4 to 7 pairs.
const BASE_CASES: [&[u32]; 4] = [
    &[2, 5, 8, 1],
    &[2, 8, 5, 10, 1],
    &[2, 8, 4, 9, 12, 1],
    &[2, 11, 5, 10, 7, 14, 1],
];
const SOLVED_PAIR: [Cell; 2] = [Cell::Black, Cell::White];

/// The pairs that a call keeps from its inner call.
const OUTER_PAIRS: u32 = 4;
/// How the opening moves leave those pairs, on each side of the inner call.
const LEFT_MARGIN: [Cell; 4] = [Cell::White, Cell::Black, Cell::Black, Cell::White];
const RIGHT_MARGIN: [Cell; 4] = [Cell::Black, Cell::Black, Cell::White, Cell::White];

pub(super) struct Tait {
    pub n: u32,
}

impl Tait {
    fn pairs_at(&self, depth: u32) -> u32 {
        self.n - OUTER_PAIRS * depth
    }
}

impl Method for Tait {
    fn deepest(&self) -> u32 {
        (self.n - FEWEST_PAIRS) / OUTER_PAIRS
    }

    fn level(&self, depth: u32) -> Level {
        let pairs = self.pairs_at(depth);
        let margin = LEFT_MARGIN.len() as u32 * depth;
        let mut level = Level {
            pairs,
            cells: Span::new(margin + 1, margin + row_length(pairs)),
            finished: Span::NONE,
            start: 2 * depth,
            moves: pairs,
            opening: Vec::new(),
            inner_line: line::INNER_CALL,
            closing: Vec::new(),
        };
        if let Some(cells) = BASE_CASES.get((pairs - FEWEST_PAIRS) as usize) {
            level.opening = jumps(line::BASE_CASE, cells);
        } else {
            level.opening = jumps(line::OPENING, &[2, 2 * pairs - 3]);
            level.closing = jumps(line::CLOSING, &[2 * pairs, 1]);
        }
        for jump in level.opening.iter_mut().chain(&mut level.closing) {
            jump.cell += margin;
        }
        level
    }

    fn row(&self, depth: u32, moment: Moment) -> Row {
        let mut cells = LEFT_MARGIN.repeat(depth as usize);
        cells.extend(cells_at(moment, self.pairs_at(depth), SOLVED_PAIR));
        cells.extend(RIGHT_MARGIN.repeat(depth as usize));
        Row(cells)
    }
}
