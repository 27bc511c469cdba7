//! Positions and moves.

use crate::Span;
use std::fmt::{self, Write};

/// A peg, counted from 0 for A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Peg(pub u8);

impl Peg {
    pub const A: Peg = Peg(0);
    pub const B: Peg = Peg(1);
    pub const C: Peg = Peg(2);

    /// The peg that a letter or a judge's number names, among `count` pegs.
    pub fn named(name: char, count: u8) -> Option<Peg> {
        let index = match name.to_ascii_uppercase() {
            letter @ 'A'..='Z' => letter as u8 - b'A',
            digit @ '1'..='9' => digit as u8 - b'1',
            _ => return None,
        };
        (index < count).then_some(Peg(index))
    }

    pub fn letter(self) -> char {
        char::from(b'A'.saturating_add(self.0))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Of three pegs, the one that is neither of these two.
    pub fn third(self, other: Peg) -> Peg {
        Peg(3u8.saturating_sub(self.0 + other.0))
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char(self.letter())
    }
}

/// Disks on pegs. Holding each disk's peg makes every value a legal position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Towers {
    pub(crate) pegs: u8,
    pub(crate) places: Vec<Peg>,
}

impl Towers {
    /// From the peg of each disk, smallest first. `None` if one names a peg that is not there.
    pub fn new(pegs: u8, places: Vec<Peg>) -> Option<Towers> {
        places
            .iter()
            .all(|peg| peg.0 < pegs)
            .then_some(Towers { pegs, places })
    }

    pub(crate) fn stacked(pegs: u8, disks: u32, on: Peg) -> Towers {
        Towers {
            pegs,
            places: vec![on; disks as usize],
        }
    }

    /// From each peg's disks, bottom first. `None` unless they are 1 to n, once each, with none on a smaller one.
    pub fn from_stacks(stacks: &[Vec<u32>]) -> Option<Towers> {
        let pegs = u8::try_from(stacks.len()).ok()?;
        let mut places = vec![Peg::A; stacks.iter().map(Vec::len).sum()];
        for (peg, stack) in (0..pegs).zip(stacks) {
            for disk in stack {
                *places.get_mut(disk.checked_sub(1)? as usize)? = Peg(peg);
            }
        }
        Some(Towers { pegs, places }).filter(|towers| towers.stacks() == stacks)
    }

    pub fn pegs(&self) -> u8 {
        self.pegs
    }

    pub fn disks(&self) -> u32 {
        self.places.len() as u32
    }

    /// The peg of each disk, smallest first.
    pub fn places(&self) -> &[Peg] {
        &self.places
    }

    pub fn peg_of(&self, disk: u32) -> Option<Peg> {
        self.places.get(disk.checked_sub(1)? as usize).copied()
    }

    /// Puts a disk on a peg, wherever its size fits there. An absent disk or peg changes nothing.
    pub fn place(&mut self, disk: u32, peg: Peg) {
        if let Some(place) = self
            .places
            .get_mut(disk.wrapping_sub(1) as usize)
            .filter(|_| peg.0 < self.pegs)
        {
            *place = peg;
        }
    }

    pub fn top(&self, peg: Peg) -> Option<u32> {
        self.places
            .iter()
            .position(|&place| place == peg)
            .map(|index| index as u32 + 1)
    }

    /// Each peg's disks, bottom first.
    pub fn stacks(&self) -> Vec<Vec<u32>> {
        let mut stacks = vec![Vec::new(); self.pegs.into()];
        let mut disk = self.disks();
        while disk > 0 {
            stacks[self.places[disk as usize - 1].index()].push(disk);
            disk -= 1;
        }
        stacks
    }

    /// A peg letter per disk, smallest first, as the `start` and `goal` options take it.
    pub fn letters(&self) -> String {
        self.places.iter().map(|peg| peg.letter()).collect()
    }
}

/// What a cell of the row holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Cell {
    White = b'o',
    Black = b'*',
    Gap = b'-',
}

impl Cell {
    pub fn symbol(self) -> char {
        char::from(self as u8)
    }
}

/// A row of stones with its gap. Cells are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row(pub(crate) Vec<Cell>);

impl Row {
    /// Reads `o`, `*` and `-`, and nothing else.
    pub fn parse(symbols: &str) -> Option<Row> {
        let cell = |symbol| {
            [Cell::White, Cell::Black, Cell::Gap]
                .into_iter()
                .find(|cell| cell.symbol() == symbol)
        };
        symbols.chars().map(cell).collect::<Option<_>>().map(Row)
    }

    /// Patterns, each repeated, one after another.
    pub(crate) fn repeating(runs: &[(&[Cell], u32)]) -> Row {
        let mut cells = Vec::new();
        for (pattern, times) in runs {
            cells.extend_from_slice(&pattern.repeat(*times as usize));
        }
        Row(cells)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn cell(&self, number: u32) -> Option<Cell> {
        self.0.get(number.checked_sub(1)? as usize).copied()
    }

    /// The left cell of the gap.
    pub fn gap(&self) -> u32 {
        self.0
            .iter()
            .position(|&cell| cell == Cell::Gap)
            .map_or(0, |index| index as u32 + 1)
    }

    /// How many of `cells`, from the first, keep repeating the first `period` of them.
    pub fn repeating_length(&self, cells: Span, period: usize) -> u32 {
        let cells = self
            .0
            .get(cells.first.wrapping_sub(1) as usize..cells.last as usize)
            .unwrap_or_default();
        let same = cells
            .iter()
            .zip(cells.iter().skip(period))
            .take_while(|(early, late)| early == late)
            .count();
        (same + period).min(cells.len()) as u32
    }

    pub(crate) fn exchange_pairs(&mut self, one: u32, other: u32) {
        if one.min(other) >= 1 && (one.max(other) as usize) < self.0.len() {
            self.0.swap(one as usize - 1, other as usize - 1);
            self.0.swap(one as usize, other as usize);
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.iter().map(|cell| cell.symbol()).collect::<String>())
    }
}

/// A position of any puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum State {
    Towers(Towers),
    Row(Row),
}

impl State {
    pub fn towers(&self) -> Option<&Towers> {
        if let State::Towers(towers) = self {
            Some(towers)
        } else {
            None
        }
    }

    pub fn row(&self) -> Option<&Row> {
        if let State::Row(row) = self {
            Some(row)
        } else {
            None
        }
    }

    /// Makes a move without asking the rules; [`Rules::play`](crate::Rules::play) asks them first.
    pub fn force(&mut self, played: Move) {
        match (self, played) {
            (State::Towers(towers), Move::Disk { disk, to, .. }) => towers.place(disk, to),
            (State::Row(row), Move::Pair { from, to }) => row.exchange_pairs(from, to),
            _ => {}
        }
    }
}

/// A move of any puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Disk {
        disk: u32,
        from: Peg,
        to: Peg,
    },
    /// Two stones, by the cell of the left one.
    Pair {
        from: u32,
        to: u32,
    },
}

impl Move {
    pub fn reversed(self) -> Move {
        match self {
            Move::Disk { disk, from, to } => Move::Disk {
                disk,
                from: to,
                to: from,
            },
            Move::Pair { from, to } => Move::Pair { from: to, to: from },
        }
    }

    /// The disk, or the cells where the pair lands.
    pub fn pieces(self) -> Span {
        match self {
            Move::Disk { disk, .. } => Span::new(disk, disk),
            Move::Pair { to, .. } => Span::new(to, to + 1),
        }
    }

    pub fn disk(self) -> Option<u32> {
        if let Move::Disk { disk, .. } = self {
            Some(disk)
        } else {
            None
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Disk { disk, from, to } => write!(out, "{disk} {from} {to}"),
            Move::Pair { from, to } => write!(out, "{from} {to}"),
        }
    }
}
