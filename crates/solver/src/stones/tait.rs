//! Tait's puzzle in n moves: four moves wrap the solution for four pairs fewer.

use super::nest::{Level, Method, Nest};
use super::{BLACK, WHITE, surrounded};
use crate::*;
use anystep_words as words;

pub(crate) static ABOUT: About = About {
    title: words::puzzle::TAIT_TITLE,
    rule: words::puzzle::TAIT_RULE,
};

pub(crate) static KIND: Kind = Kind {
    name: "stones-tait",
    family: Family::Stones,
    code: words::puzzle::TAIT_CODE,
    takes: &[],
    panels: super::PANELS,
    build: |spec| Nest::build(Box::new(Tait { n: spec.n })),
};

/// For 4 to 7 pairs.
const BASE_CASES: [&[u8]; 4] = [
    &[2, 5, 8, 1],
    &[2, 8, 5, 10, 1],
    &[2, 8, 4, 9, 12, 1],
    &[2, 11, 5, 10, 7, 14, 1],
];

pub(super) struct Tait {
    pub n: u32,
}

impl Method for Tait {
    fn deepest(&self) -> u32 {
        self.n / 4 - 1
    }

    fn level(&self, depth: u32) -> Level {
        let (pairs, shift) = (self.n - 4 * depth, 4 * depth);
        let (opening, closing) = match BASE_CASES.get(pairs as usize - 4) {
            Some(cells) => (
                cells
                    .iter()
                    .map(|&cell| (1, shift + u32::from(cell)))
                    .collect(),
                Vec::new(),
            ),
            None => (
                vec![(2, shift + 2), (2, shift + 2 * pairs - 3)],
                vec![(4, shift + 2 * pairs), (4, shift + 1)],
            ),
        };
        let cells = Span::new(shift + 1, shift + 2 * pairs + 2);
        Level {
            pairs,
            cells,
            finished: Span::NONE,
            start: 2 * depth,
            moves: pairs,
            opening,
            inner_line: 3,
            closing,
        }
    }

    fn row(&self, depth: u32, is_solved: bool) -> Row {
        let (left, right) = ([WHITE, BLACK, BLACK, WHITE], [BLACK, BLACK, WHITE, WHITE]);
        surrounded(
            self.n - 4 * depth,
            is_solved.then_some([BLACK, WHITE]),
            &left,
            &right,
            depth,
        )
    }
}
