//! The textbook's divide and conquer: two moves finish the last pair and leave the same puzzle with one pair fewer.

use super::nest::{Level, Method, Nest};
use super::{BLACK, WHITE, surrounded};
use crate::*;

pub(crate) static ABOUT: About = About {
    title: text!(
        "Stones: textbook method",
        "黑白棋子：教材解法",
        "黑白棋子：教材解法"
    ),
    rule: text!(
        "Jump two adjacent stones into the gap until the colours alternate, in 2n\u{A0}−\u{A0}3 moves.",
        "每次让相邻两枚棋子跳进空位，直到黑白相间，共 2n\u{A0}−\u{A0}3 步。",
        "每次讓相鄰兩枚棋子跳進空位，直到黑白相間，共 2n\u{A0}−\u{A0}3 步。"
    ),
};

pub(crate) static KIND: Kind = Kind {
    name: "stones",
    family: Family::Stones,
    code: text!(
        "stones(n):\n  if n = 4:\n    jump 4, 8, 2, 7, 1; return\n  jump the pair at n\n  jump the pair at 2n − 1\n  stones(n − 1)",
        "stones(n):\n  若 n = 4:\n    依次跳 4, 8, 2, 7, 1; 返回\n  跳第 n 格起的一对\n  跳第 2n − 1 格起的一对\n  stones(n − 1)",
        "stones(n):\n  若 n = 4:\n    依次跳 4, 8, 2, 7, 1; 返回\n  跳第 n 格起的一對\n  跳第 2n − 1 格起的一對\n  stones(n − 1)"
    ),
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
