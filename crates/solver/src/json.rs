//! States, moves and calls as `anystep --json` prints them and as the JavaScript solver returns them.
//!
//! [`State`], [`Move`] and [`Call`] are made from the solver's own. Steps are decimal strings, since a number in
//! JavaScript loses digits above 2^53.
#![allow(
    missing_docs,
    reason = "each type shows its JSON, whose names are those of its fields"
)]

use crate::{Bounds, Peg, Row, Task, Towers};
use serde::{Deserialize, Serialize};

/// A position of any puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum State {
    Towers(TowerState),
    Row(RowState),
}

/// `{"pegs":[[],[2,1],[3]]}`. [`Towers::from_stacks`] checks one that was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TowerState {
    /// Each peg's disks, bottom first.
    pub pegs: Vec<Vec<u32>>,
}

/// `{"row":"ooo--***o*"}`. [`Row::parse`] checks the symbols of one that was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowState {
    pub row: String,
}

/// A move of any puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Move {
    /// `{"disk":3,"from":"A","to":"C"}`
    Disk { disk: u32, from: char, to: char },
    /// `{"from":4,"to":9}`: the cells of the left stone.
    Pair { from: u32, to: u32 },
}

/// `{"size":3,"first":"1","last":"7","from":"A","to":"C"}`
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Call {
    /// Its disks or pairs.
    pub size: u32,
    /// The number of its first move.
    pub first: String,
    /// The number of its last move.
    pub last: String,
    #[serde(flatten)]
    pub place: Place,
}

/// Where on the board a call works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Place {
    /// `None` stands for the disks' places in the start or the goal.
    Pegs {
        from: Option<char>,
        to: Option<char>,
    },
    /// The first cell and the last.
    Cells { cells: [u32; 2] },
}

impl From<&crate::State> for State {
    fn from(state: &crate::State) -> State {
        match state {
            crate::State::Towers(towers) => State::Towers(towers.into()),
            crate::State::Row(row) => State::Row(row.into()),
        }
    }
}

impl From<&Towers> for TowerState {
    fn from(towers: &Towers) -> TowerState {
        TowerState {
            pegs: towers.stacks(),
        }
    }
}

impl From<&Row> for RowState {
    fn from(row: &Row) -> RowState {
        RowState {
            row: row.to_string(),
        }
    }
}

impl From<crate::Move> for Move {
    fn from(played: crate::Move) -> Move {
        match played {
            crate::Move::Disk { disk, from, to } => Move::Disk {
                disk,
                from: from.letter(),
                to: to.letter(),
            },
            crate::Move::Pair { from, to } => Move::Pair { from, to },
        }
    }
}

impl Call {
    /// `bounds` are the call's own, from [`decimal_bounds`](crate::decimal_bounds).
    pub fn new(call: &crate::Call, bounds: Bounds) -> Call {
        let place = match call.task {
            Task::Tower(tower) => Place::Pegs {
                from: tower.from.map(Peg::letter),
                to: tower.to.map(Peg::letter),
            },
            Task::Row { cells, .. } | Task::Rounds { cells, .. } => Place::Cells {
                cells: [cells.first, cells.last],
            },
        };
        Call {
            size: call.task.size(),
            first: bounds.first,
            last: bounds.last,
            place,
        }
    }
}
