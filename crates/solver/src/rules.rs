//! What may be played. Written to be obviously right; the solutions are tested against it.

use crate::{Cell, Lang, Move, Peg, Row, State, Towers};
use anystep_words::{self as words, say};

/// Where a puzzle starts and ends, and which moves it allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub start: State,
    pub goal: State,
    /// The only ways a disk may go, as (from, to). `None` allows all.
    pub ways: Option<&'static [(Peg, Peg)]>,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotOnBoard,
    SamePeg(Peg),
    EmptyPeg(Peg),
    NotOnTop { disk: u32, peg: Peg },
    OnSmaller { disk: u32, below: u32 },
    WrongWay { from: Peg, to: Peg },
    NotTwoStones,
    NotTheGap,
    Slide,
}

impl Rules {
    /// Makes the move if it is legal.
    ///
    /// # Errors
    /// The rule it breaks; the state is then unchanged.
    pub fn play(&self, state: &mut State, played: Move) -> Result<(), Illegal> {
        match (&*state, played) {
            (State::Towers(towers), Move::Disk { disk, from, to }) => {
                self.check_disk(towers, disk, from, to)?
            }
            (State::Row(row), Move::Pair { from, to }) => check_pair(row, from, to)?,
            _ => return Err(Illegal::NotOnBoard),
        }
        state.force(played);
        Ok(())
    }

    fn check_disk(&self, towers: &Towers, disk: u32, from: Peg, to: Peg) -> Result<(), Illegal> {
        if from.max(to).0 >= towers.pegs() {
            return Err(Illegal::NotOnBoard);
        }
        if from == to {
            return Err(Illegal::SamePeg(from));
        }
        if towers.top(from).ok_or(Illegal::EmptyPeg(from))? != disk {
            return Err(Illegal::NotOnTop { disk, peg: from });
        }
        if self.ways.is_some_and(|ways| !ways.contains(&(from, to))) {
            return Err(Illegal::WrongWay { from, to });
        }
        match towers.top(to) {
            Some(below) if below < disk => Err(Illegal::OnSmaller { disk, below }),
            _ => Ok(()),
        }
    }
}

fn check_pair(row: &Row, from: u32, to: u32) -> Result<(), Illegal> {
    if !row.has_pair_at(from) {
        Err(Illegal::NotTwoStones)
    } else if to != row.gap() {
        Err(Illegal::NotTheGap)
    } else if from.abs_diff(to) == 2 {
        Err(Illegal::Slide)
    } else {
        Ok(())
    }
}

impl Row {
    /// Whether this cell and the next both hold a stone.
    pub fn has_pair_at(&self, cell: u32) -> bool {
        let is_stone = |number| self.cell(number).is_some_and(|cell| cell != Cell::Gap);
        is_stone(cell) && is_stone(cell + 1)
    }
}

impl Illegal {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Illegal::NotOnBoard => words::illegal::NOT_ON_BOARD.get(lang).to_owned(),
            Illegal::SamePeg(peg) => say!(lang, words::illegal::SAME_PEG, peg),
            Illegal::EmptyPeg(peg) => say!(lang, words::illegal::EMPTY_PEG, peg),
            Illegal::NotOnTop { disk, peg } => say!(lang, words::illegal::NOT_ON_TOP, disk, peg),
            Illegal::OnSmaller { disk, below } => {
                say!(lang, words::illegal::ON_SMALLER, disk, below)
            }
            Illegal::WrongWay { from, to } => say!(lang, words::illegal::WRONG_WAY, from, to),
            Illegal::NotTwoStones => words::illegal::NOT_TWO_STONES.get(lang).to_owned(),
            Illegal::NotTheGap => words::illegal::NOT_THE_GAP.get(lang).to_owned(),
            Illegal::Slide => words::illegal::SLIDE.get(lang).to_owned(),
        }
    }
}
