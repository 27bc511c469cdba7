//! One list of moves, and how it was judged.

use crate::{Remark, Verdict};
use anystep_solver::{Illegal, Lang, Peg};
use anystep_words::{self as words, say};

/// What a program printed for one n.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Disks, or stones of each colour.
    pub n: u32,
    pub board: Board,
    /// Never [`Verdict::Unreadable`].
    pub verdict: Verdict,
    /// The first move that leaves every shortest way. For stones, the first illegal one.
    pub first_wrong: Option<Spot>,
    pub illegal: Option<IllegalMove>,
    pub remarks: Vec<Remark>,
    pub(crate) moves: Vec<Printed>,
    /// Where each move begins in the output.
    pub(crate) offsets: Vec<u32>,
}

/// The puzzle that a run plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// `hanoi`, from A.
    Towers {
        /// B or C.
        target: Peg,
        /// What the program calls A, B and C.
        names: [String; 3],
    },
    Stones {
        /// The name of the puzzle whose goal it has: `stones` or `stones-tait`.
        puzzle: &'static str,
    },
}

/// A move as a program printed it, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    /// A peg after C is one that is not on the board.
    Disk { from: Peg, to: Peg },
    /// By the cell of the left stone, from 1.
    Pair { from: u16 },
    /// A position that no one move leads to. It is illegal.
    Leap,
}

/// A move's number and its line's, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub number: u32,
    pub line: u32,
}

/// The first move of a run that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    pub spot: Spot,
    /// `None` for a [`Printed::Leap`].
    pub rule: Option<Illegal>,
}

impl Run {
    /// How many moves it prints, those after an illegal one too.
    pub fn move_count(&self) -> u32 {
        self.moves.len() as u32
    }

    /// Every move, in order.
    pub fn moves(&self) -> impl Iterator<Item = Printed> + '_ {
        self.moves.iter().copied()
    }

    /// The verdict in a sentence, and then what the first wrong and the first illegal move are.
    pub fn messages(&self, lang: Lang) -> Vec<String> {
        let mut messages = vec![self.verdict.name(lang).to_owned()];
        if let Some(Spot { number, line }) = self.first_wrong {
            messages.push(say!(lang, words::review::FIRST_WRONG, number, line));
        }
        messages.extend(
            self.illegal
                .and_then(|illegal| Some(illegal.rule?.message(lang))),
        );
        messages
    }
}
