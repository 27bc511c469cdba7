//! What may be played. Written to be obviously right; the solutions are tested against it.

use crate::{Cell, Lang, Move, Peg, Row, State, Towers, text};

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
            Illegal::NotOnBoard => text!(
                "That place is not on the board.",
                "棋盘上没有这个位置。",
                "棋盤上沒有這個位置。"
            )
            .fill(lang, &[]),
            Illegal::SamePeg(peg) => text!(
                "A disk must leave peg {0} for another.",
                "圆盘必须从 {0} 柱移到别的柱子。",
                "圓盤必須從 {0} 柱移到別的柱子。"
            )
            .fill(lang, &[&peg]),
            Illegal::EmptyPeg(peg) => text!(
                "Peg {0} has no disk to take.",
                "{0} 柱上没有圆盘。",
                "{0} 柱上沒有圓盤。"
            )
            .fill(lang, &[&peg]),
            Illegal::NotOnTop { disk, peg } => text!(
                "Disk {0} is not the top disk of peg {1}.",
                "{0} 号盘不在 {1} 柱的最上面。",
                "{0} 號盤不在 {1} 柱的最上面。"
            )
            .fill(lang, &[&disk, &peg]),
            Illegal::OnSmaller { disk, below } => text!(
                "Disk {0} cannot go on the smaller disk {1}.",
                "{0} 号盘不能放在更小的 {1} 号盘上。",
                "{0} 號盤不能放在更小的 {1} 號盤上。"
            )
            .fill(lang, &[&disk, &below]),
            Illegal::WrongWay { from, to } => text!(
                "{0} → {1} is not allowed: follow the arrows.",
                "不允许 {0} → {1}：只能沿箭头移动。",
                "不允許 {0} → {1}：只能沿箭頭移動。"
            )
            .fill(lang, &[&from, &to]),
            Illegal::NotTwoStones => text!(
                "A move lifts two adjacent stones.",
                "每次必须拿起相邻的两枚棋子。",
                "每次必須拿起相鄰的兩枚棋子。"
            )
            .fill(lang, &[]),
            Illegal::NotTheGap => text!(
                "The pair must go into the gap.",
                "这对棋子必须放进空位。",
                "這對棋子必須放進空位。"
            )
            .fill(lang, &[]),
            Illegal::Slide => text!(
                "The pair must jump at least one stone: no sliding.",
                "必须跳过至少一枚棋子，不能平移。",
                "必須跳過至少一枚棋子，不能平移。"
            )
            .fill(lang, &[]),
        }
    }
}
