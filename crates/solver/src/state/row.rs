//! A row of stones.

use super::index_of;
use crate::Span;
use std::fmt;

/// What a cell of the row holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Cell {
    /// A white stone.
    White = b'o',
    /// A black stone.
    Black = b'*',
    /// Half of the gap.
    Gap = b'-',
}

impl Cell {
    /// `o`, `*` or `-`.
    pub fn symbol(self) -> char {
        char::from(self as u8)
    }

    fn from_symbol(symbol: char) -> Option<Cell> {
        let all = [Cell::White, Cell::Black, Cell::Gap];
        all.into_iter().find(|cell| cell.symbol() == symbol)
    }
}

/// A row of stones with its gap. Cells are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row(pub(crate) Vec<Cell>);

impl Row {
    /// Reads `o`, `*` and `-`, and nothing else.
    pub fn parse(symbols: &str) -> Option<Row> {
        let cells: Option<Vec<Cell>> = symbols.chars().map(Cell::from_symbol).collect();
        cells.map(Row)
    }

    /// Every cell, from the left.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// `None` if the row has no such cell.
    pub fn cell(&self, number: u32) -> Option<Cell> {
        self.0.get(index_of(number)?).copied()
    }

    /// The left cell of the gap, or 0, which is no cell, if the row has no gap.
    pub fn gap(&self) -> u32 {
        self.0
            .iter()
            .position(|&cell| cell == Cell::Gap)
            .map_or(0, |index| index as u32 + 1)
    }

    /// Whether this cell and the next both hold a stone.
    pub fn has_pair_at(&self, cell: u32) -> bool {
        let is_stone = |number| self.cell(number).is_some_and(|cell| cell != Cell::Gap);
        is_stone(cell) && is_stone(cell + 1)
    }

    /// How many of `cells`, from the first, keep repeating the first `period` of them. 0 if some are not in the row.
    pub fn repeating_length(&self, cells: Span, period: usize) -> u32 {
        let within_row =
            index_of(cells.first).and_then(|first| self.0.get(first..cells.last as usize));
        let Some(cells) = within_row else {
            return 0;
        };
        let same = cells
            .iter()
            .zip(cells.iter().skip(period))
            .take_while(|(early, late)| early == late)
            .count();
        (same + period).min(cells.len()) as u32
    }

    /// Swaps two pairs, each named by its left cell. A pair that is not in the row changes nothing.
    pub(crate) fn exchange_pairs(&mut self, one: u32, other: u32) {
        if let Some(one) = index_of(one)
            && let Some(other) = index_of(other)
            && one.max(other) + 1 < self.0.len()
        {
            self.0.swap(one, other);
            self.0.swap(one + 1, other + 1);
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.iter().map(|cell| cell.symbol()).collect::<String>())
    }
}
