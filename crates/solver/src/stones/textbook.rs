//! The textbook's divide and conquer: two moves finish the last pair and leave the same puzzle with one pair fewer.

use super::nest::{Level, Method, Nest};
use super::{BLACK, WHITE, surrounded};
use crate::*;
use anystep_words as words;

pub(crate) static ABOUT: About = About {
    title: words::puzzle::TEXTBOOK_TITLE,
    rule: words::puzzle::TEXTBOOK_RULE,
};

pub(crate) static KIND: Kind = Kind {
    name: "stones",
    family: Family::Stones,
    code: words::puzzle::TEXTBOOK_CODE,
    takes: &[],
    panels: super::PANELS,
    build: |spec| Nest::build(Box::new(Textbook { n: spec.n })),
};

struct Textbook {
    n: u32,
}

impl Method for Textbook {
    fn deepest(&self) -> u32 {
        self.n - 4
    }

    fn level(&self, depth: u32) -> Level {
        let pairs = self.n - depth;
        Level {
            pairs,
            cells: Span::new(1, 2 * pairs + 2),
            finished: Span::new(2 * pairs + 3, 2 * self.n + 2),
            start: 2 * depth,
            moves: 2 * pairs - 3,
            opening: match pairs {
                4 => vec![(2, 4), (2, 8), (2, 2), (2, 7), (2, 1)],
                _ => vec![(3, pairs), (4, 2 * pairs - 1)],
            },
            inner_line: 5,
            closing: Vec::new(),
        }
    }

    fn row(&self, depth: u32, is_solved: bool) -> Row {
        surrounded(
            self.n - depth,
            is_solved.then_some([WHITE, BLACK]),
            &[],
            &[WHITE, BLACK],
            depth,
        )
    }
}
