//! What may be played. Written to be obviously right; the solutions are tested against it.

use crate::PegNames;
use crate::{Lang, Move, Peg, Row, State, Towers};
use anystep_words::{self as words, say};

/// Where a puzzle starts and ends, and which moves it allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The position at step 0.
    pub start: State,
    /// The position to reach.
    pub goal: State,
    /// The only ways a disk may go, as (from, to). `None` allows all.
    pub ways: Option<&'static [(Peg, Peg)]>,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// It names a peg that is not there, or is a move of another family.
    NotOnBoard,
    /// The disk would land on the peg that it leaves.
    SamePeg(Peg),
    /// The peg has no disk to take.
    EmptyPeg(Peg),
    /// The disk is not the top one of its peg.
    NotOnTop {
        /// The disk that was to move.
        disk: u32,
        /// The peg that it was to leave.
        peg: Peg,
    },
    /// The disk would land on a smaller one.
    OnSmaller {
        /// The disk that was to move.
        disk: u32,
        /// The disk that it would cover.
        below: u32,
    },
    /// The puzzle lets no disk go this way.
    WrongWay {
        /// The peg that it was to leave.
        from: Peg,
        /// The peg that it was to land on.
        to: Peg,
    },
    /// The two cells do not both hold a stone.
    NotTwoStones,
    /// The pair would not land in the gap.
    NotTheGap,
    /// The pair would jump no stone.
    Slide,
}

impl Rules {
    /// Makes the move if it is legal.
    ///
    /// ```
    /// use anystep_solver::{Fields, Illegal, Move, Peg, Spec};
    ///
    /// let puzzle = Spec::parse(&Fields::from_query("n=3"))?.puzzle();
    /// let mut state = puzzle.rules().start.clone();
    /// let played = Move::Disk { disk: 1, from: Peg::B, to: Peg::C };
    /// assert_eq!(puzzle.rules().play(&mut state, played), Err(Illegal::EmptyPeg(Peg::B)));
    /// # Ok::<(), anystep_solver::Error>(())
    /// ```
    ///
    /// # Errors
    /// The rule it breaks; the state is then unchanged.
    pub fn play(&self, state: &mut State, played: Move) -> Result<(), Illegal> {
        match (&*state, played) {
            (State::Towers(towers), Move::Disk { disk, from, to }) => {
                self.check_disk(towers, disk, from, to)?
            }
            (State::Row(row), Move::Pair { from, to }) => check_pair(row, from, to)?,
            (State::Towers(_), Move::Pair { .. }) | (State::Row(_), Move::Disk { .. }) => {
                return Err(Illegal::NotOnBoard);
            }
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

impl Illegal {
    /// Says which rule is broken, with the pegs called by `names`.
    pub fn message(self, names: &PegNames, lang: Lang) -> String {
        match self {
            Illegal::NotOnBoard => words::illegal::NOT_ON_BOARD.get(lang).to_owned(),
            Illegal::SamePeg(peg) => say!(lang, words::illegal::SAME_PEG, peg = names.of(peg)),
            Illegal::EmptyPeg(peg) => say!(lang, words::illegal::EMPTY_PEG, peg = names.of(peg)),
            Illegal::NotOnTop { disk, peg } => {
                say!(lang, words::illegal::NOT_ON_TOP, disk, peg = names.of(peg))
            }
            Illegal::OnSmaller { disk, below } => {
                say!(lang, words::illegal::ON_SMALLER, disk, below)
            }
            Illegal::WrongWay { from, to } => say!(
                lang,
                words::illegal::WRONG_WAY,
                from = names.of(from),
                to = names.of(to)
            ),
            Illegal::NotTwoStones => words::illegal::NOT_TWO_STONES.get(lang).to_owned(),
            Illegal::NotTheGap => words::illegal::NOT_THE_GAP.get(lang).to_owned(),
            Illegal::Slide => words::illegal::SLIDE.get(lang).to_owned(),
        }
    }
}
