//! One list of moves, and how it was judged.

use crate::judging::split;
use crate::list::Entry;
use crate::replay::shortest_length;
use crate::{Remark, Verdict};
use anystep_diagnosis::Diagnosis;
use anystep_solver::view::PegNames;
use anystep_solver::{Illegal, Lang, Peg};
use anystep_words::{self as words, say};
use std::ops::Range;
use std::rc::Rc;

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
    /// The faulty recursions that print it. None for a right run, and for stones.
    pub diagnosis: Diagnosis,
    pub(crate) moves: Moves,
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
    Disk {
        from: Peg,
        to: Peg,
    },
    /// By the cell of the left stone, from 1.
    Pair {
        from: u16,
    },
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Moves {
    Towers {
        /// Those of all the output's runs.
        entries: Rc<Vec<Entry>>,
        range: Range<usize>,
        /// The peg of each of the entries' three names.
        order: [Peg; 3],
    },
    /// Each with the offset of its line.
    Stones(Vec<(Printed, u32)>),
}

impl Moves {
    fn len(&self) -> usize {
        match self {
            Moves::Towers { range, .. } => range.len(),
            Moves::Stones(moves) => moves.len(),
        }
    }

    fn get(&self, index: usize) -> Option<(Printed, u32)> {
        match self {
            Moves::Towers {
                entries,
                range,
                order,
            } => {
                let entry = *entries[range.clone()].get(index)?;
                let printed = match [entry.from, entry.to].map(|name| order.get(usize::from(name)))
                {
                    [Some(&from), Some(&to)] => Printed::Disk { from, to },
                    _ => Printed::Leap,
                };
                Some((printed, entry.offset))
            }
            Moves::Stones(moves) => moves.get(index).copied(),
        }
    }

    pub fn offset(&self, index: usize) -> Option<usize> {
        self.get(index).map(|(_, offset)| offset as usize)
    }
}

impl Run {
    /// How many moves it prints, those after an illegal one too.
    pub fn move_count(&self) -> u32 {
        self.moves.len() as u32
    }

    /// Every move, in order.
    pub fn moves(&self) -> impl Iterator<Item = Printed> + '_ {
        (0..self.moves.len()).filter_map(|index| Some(self.moves.get(index)?.0))
    }

    /// The program's own names for the pegs, or letters where the player cannot show those.
    pub fn peg_names(&self) -> PegNames {
        match &self.board {
            Board::Towers { names, .. } => PegNames::parse(&names.join(","), 3).unwrap_or_default(),
            Board::Stones { .. } => PegNames::LETTERS,
        }
    }

    /// The verdict in a sentence, and then what the first wrong and the first illegal move are.
    pub fn messages(&self, lang: Lang) -> Vec<String> {
        let mut messages = vec![self.summary(lang)];
        let illegal_spot = self.illegal.map(|illegal| illegal.spot);
        if let Some(Spot { number, line }) =
            self.first_wrong.filter(|&spot| Some(spot) != illegal_spot)
        {
            messages.push(say!(
                lang,
                words::review::FIRST_WRONG,
                number = spell(number),
                line
            ));
        }
        if let Some(IllegalMove { spot, rule }) = self.illegal {
            let rule = match rule {
                Some(rule) => rule.message_with(&self.peg_names(), lang),
                None => words::review::LEAP.get(lang).to_owned(),
            };
            messages.push(say!(
                lang,
                words::review::FIRST_ILLEGAL,
                number = spell(spot.number),
                line = spot.line,
                rule
            ));
        }
        messages
    }

    fn summary(&self, lang: Lang) -> String {
        let count = self.move_count();
        let n = self.n;
        let Board::Towers { target, names } = &self.board else {
            return match self.verdict {
                Verdict::Right => say!(lang, words::review::STONES_RIGHT, count = count, n),
                Verdict::Illegal => say!(lang, words::review::IS_ILLEGAL, n),
                _ => say!(lang, words::review::STONES_UNFINISHED, n),
            };
        };
        let source = &names[0];
        let target = &names[target.index()];
        let shortest = spell(shortest_length(n));
        match self.verdict {
            Verdict::Right => say!(
                lang,
                words::review::IS_RIGHT,
                count = count,
                n,
                source,
                target
            ),
            Verdict::Longer => say!(lang, words::review::IS_LONGER, count = count, n, shortest),
            Verdict::Unfinished => {
                say!(lang, words::review::IS_UNFINISHED, count = count, n, target)
            }
            Verdict::Illegal | Verdict::Unreadable => say!(lang, words::review::IS_ILLEGAL, n),
        }
    }

    /// Whether it is right for some n and target, if not for those chosen.
    pub(crate) fn is_a_shortest_way(&self) -> bool {
        match &self.moves {
            _ if self.verdict == Verdict::Right => true,
            Moves::Towers { entries, range, .. } => split::is_right(&entries[range.clone()]),
            Moves::Stones(_) => false,
        }
    }
}

pub(crate) fn spell(number: impl Into<u64>) -> String {
    words::group_digits(&number.into().to_string())
}
