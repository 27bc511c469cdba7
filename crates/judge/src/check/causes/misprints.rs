//! Holding a misprint in printing against every line of an output.

use crate::Answers;
use crate::check::output::Output;
use crate::check::rows::row_of;
use crate::text::cursor::Cursor;
use crate::text::words::{lines, without_space, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Misprint {
    /// This many lines are left out at the first mistake.
    Missing(u64),
    /// One line is put in at the first mistake.
    Extra,
    /// Spaces are put in or left out within words.
    Respaced,
    /// The stones and the gap have other symbols.
    Symbols,
}

pub struct MisprintTrial<'a> {
    misprint: Misprint,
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

impl<'a> MisprintTrial<'a> {
    pub fn new(
        misprint: Misprint,
        is_of_rows: bool,
        answers: Answers<'a>,
        output: Output<'a>,
        first_wrong: u64,
    ) -> MisprintTrial<'a> {
        MisprintTrial {
            misprint,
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
                    && (self.misprint != Misprint::Symbols || is_renamed),
            );
        }
        for right_line in lines(&right).filter(|line| !line.is_empty()) {
            self.pass_extra_line();
            let since_mistake = self.lines_passed.checked_sub(self.first_wrong);
            self.lines_passed += 1;
            if matches!((self.misprint, since_mistake), (Misprint::Missing(count), Some(since)) if since < count)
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
        if self.misprint == Misprint::Extra && self.lines_passed == self.first_wrong {
            self.cursor.take_line();
        }
    }

    fn agrees(&mut self, yours: &[u8], right: &[u8]) -> bool {
        match self.misprint {
            Misprint::Respaced => without_space(yours) == without_space(right),
            Misprint::Symbols => self.agrees_in_own_symbols(yours, &row_of(right)),
            Misprint::Missing(_) | Misprint::Extra if self.is_of_rows => {
                row_of(yours) == row_of(right)
            }
            Misprint::Missing(_) | Misprint::Extra => words(yours).eq(words(right)),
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
