//! Holding a slip in printing against every line of an output.

use crate::Answers;
use crate::check::console::Output;
use crate::check::rows::row_of;
use crate::check::text::{lines, without_space, words};
use crate::cursor::Cursor;

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    /// So many lines are left out at the first mistake.
    Missing(u64),
    /// One is put in there.
    Extra,
    /// Spaces are put in or left out within words.
    Respaced,
    /// The stones and the gap have other symbols.
    Symbols,
}

pub struct SlipTrial<'a> {
    slip: Slip,
    is_of_rows: bool,
    answers: Answers<'a>,
    cursor: Cursor<'a>,
    is_cut: bool,
    /// How many right lines come before the first mistake, and how many have been compared.
    first_wrong: u64,
    lines_passed: u64,
    /// The right symbols that have been seen, each with the output's.
    symbols: Vec<(u8, char)>,
}

impl<'a> SlipTrial<'a> {
    pub fn new(
        slip: Slip,
        is_of_rows: bool,
        answers: Answers<'a>,
        output: Output<'a>,
        first_wrong: u64,
    ) -> SlipTrial<'a> {
        SlipTrial {
            slip,
            is_of_rows,
            answers,
            cursor: output.start,
            is_cut: output.is_cut,
            first_wrong,
            lines_passed: 0,
            symbols: Vec::new(),
        }
    }

    pub fn progress(&self) -> f64 {
        self.cursor.progress()
    }

    /// Holds it against one more answer. `None` until it is known whether it explains them all.
    pub fn advance(&mut self) -> Option<bool> {
        let mut right = Vec::new();
        if self.answers.write_next(&mut right) != Ok(true) {
            self.pass_extra_line();
            let is_renamed = self
                .symbols
                .iter()
                .any(|&(right, yours)| char::from(right) != yours);
            return Some(
                self.cursor.is_at_end()
                    && !self.is_cut
                    && (self.slip != Slip::Symbols || is_renamed),
            );
        }
        for right_line in lines(&right).filter(|line| !line.is_empty()) {
            self.pass_extra_line();
            let since_mistake = self.lines_passed.checked_sub(self.first_wrong);
            self.lines_passed += 1;
            if matches!((self.slip, since_mistake), (Slip::Missing(count), Some(since)) if since < count)
            {
                continue;
            }
            let Some(yours) = self.cursor.take_line() else {
                return Some(self.is_cut);
            };
            if !self.agrees(yours, right_line) {
                return Some(false);
            }
        }
        None
    }

    fn pass_extra_line(&mut self) {
        if self.slip == Slip::Extra && self.lines_passed == self.first_wrong {
            self.cursor.take_line();
        }
    }

    fn agrees(&mut self, yours: &[u8], right: &[u8]) -> bool {
        match self.slip {
            Slip::Respaced => without_space(yours) == without_space(right),
            Slip::Symbols => self.agrees_in_own_symbols(yours, &row_of(right)),
            Slip::Missing(_) | Slip::Extra if self.is_of_rows => row_of(yours) == row_of(right),
            Slip::Missing(_) | Slip::Extra => words(yours).eq(words(right)),
        }
    }

    /// Whether the line ends with the row, with one symbol of its own for each of the right ones.
    fn agrees_in_own_symbols(&mut self, line: &[u8], row: &[u8]) -> bool {
        let line = String::from_utf8_lossy(line);
        let mut backwards = line.chars().rev().filter(|letter| *letter != ' ');
        row.iter().rev().all(|&cell| {
            let Some(symbol) = backwards.next() else {
                return false;
            };
            let known = self
                .symbols
                .iter()
                .find(|(right, yours)| *right == cell || *yours == symbol);
            match known {
                Some(&pair) => pair == (cell, symbol),
                None => {
                    self.symbols.push((cell, symbol));
                    true
                }
            }
        })
    }
}
