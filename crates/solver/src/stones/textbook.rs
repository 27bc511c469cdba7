//! The textbook's divide and conquer: two moves finish the last pair and leave the same puzzle with one pair fewer.

use super::level::{Jump, Level, Method, Moment, jumps};
use super::nest::Nest;
use super::{FEWEST_PAIRS, cells_at, row_length};
use crate::{About, Cell, Family, Kind, Row, Span};
use anystep_words as words;

pub(crate) static KIND: Kind = Kind {
    name: "stones",
    family: Family::Stones,
    about: &About {
        title: words::puzzle::TEXTBOOK_TITLE,
        rule: words::puzzle::TEXTBOOK_RULE,
    },
    code: words::puzzle::TEXTBOOK_CODE,
    takes: &[],
    panels: super::PANELS,
    build: |spec| Nest::build(Textbook { n: spec.n }),
};

/// Lines of the pseudo-code.
mod line {
    pub const BASE_CASE: u8 = 2;
    pub const FIRST_JUMP: u8 = 3;
    pub const SECOND_JUMP: u8 = 4;
    pub const INNER_CALL: u8 = 5;
}

/// The solution for four pairs.
const BASE_CASE: [u32; 5] = [4, 8, 2, 7, 1];
const SOLVED_PAIR: [Cell; 2] = [Cell::White, Cell::Black];

struct Textbook {
    n: u32,
}

impl Method for Textbook {
    fn deepest(&self) -> u32 {
        self.n - FEWEST_PAIRS
    }

    fn level(&self, depth: u32) -> Level {
        let pairs = self.n - depth;
        let opening = if pairs == FEWEST_PAIRS {
            jumps(line::BASE_CASE, &BASE_CASE)
        } else {
            vec![
                Jump {
                    cell: pairs,
                    line: line::FIRST_JUMP,
                },
                Jump {
                    cell: 2 * pairs - 1,
                    line: line::SECOND_JUMP,
                },
            ]
        };
        Level {
            pairs,
            cells: Span::new(1, row_length(pairs)),
            finished: Span::new(row_length(pairs) + 1, row_length(self.n)),
            start: 2 * depth,
            moves: 2 * pairs - 3,
            opening,
            inner_line: line::INNER_CALL,
            closing: Vec::new(),
        }
    }

    fn row(&self, depth: u32, moment: Moment) -> Row {
        let mut cells = cells_at(moment, self.n - depth, SOLVED_PAIR);
        cells.extend(SOLVED_PAIR.repeat(depth as usize));
        Row(cells)
    }
}
