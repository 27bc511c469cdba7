//! The ways in which the judges write a list of moves.

use crate::Case;
use crate::formats::case::Question;
use crate::formats::print::{self, DiskMove, Labels};
use crate::text::cursor::Cursor;
use anystep_solver::{Peg, Towers};

/// The disk of a move from a peg that has none. The rules refuse the move for its peg.
const NO_DISK: u32 = 0;
/// Any capital letter is read as a peg.
const LETTERS: u8 = 26;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// The total, then `1 3` for each move.
    Numbers,
    /// `move 1 from A to C` for each move, then the total.
    Sentences,
    /// `a->1->c` for each move, and no total.
    Arrows(Labels),
}

impl Notation {
    /// `None` if the case's answer is no list of a tower's moves.
    pub fn of(case: &Case) -> Option<Notation> {
        match case.question {
            Question::AllMoves => Some(Notation::Numbers),
            Question::NamedMoves(labels) => Some(Notation::Arrows(labels)),
            Question::ShortestWay { .. } => Some(Notation::Sentences),
            Question::AtStep { .. }
            | Question::Occurs(_)
            | Question::Total
            | Question::Count(_)
            | Question::Rows(_) => None,
        }
    }

    pub fn has_total_first(self) -> bool {
        self == Notation::Numbers
    }

    pub fn has_total(self) -> bool {
        !matches!(self, Notation::Arrows(_))
    }

    /// A move's line, without its line break.
    pub fn line(self, played: DiskMove) -> Vec<u8> {
        let mut line = Vec::new();
        match self {
            Notation::Numbers => print::pegs_of_move(played, &mut line),
            Notation::Sentences => print::sentence(played, &mut line),
            Notation::Arrows(labels) => print::arrows(played, labels, &mut line),
        }
        line.pop();
        line
    }

    /// Reads a move to be made in `position`. A peg that is not there is read all the same, for the
    /// rules to refuse.
    pub fn read_move(self, cursor: &mut Cursor, position: &Towers) -> Option<DiskMove> {
        match self {
            Notation::Numbers => {
                let from = numbered_peg(read_word(cursor)?)?;
                let to = numbered_peg(read_word(cursor)?)?;
                let disk = position.top(from).unwrap_or(NO_DISK);
                Some(DiskMove { disk, from, to })
            }
            Notation::Sentences => {
                let disk = read_word_after("move", cursor)?.parse().ok()?;
                let from = lettered_peg(read_word_after("from", cursor)?)?;
                let to = lettered_peg(read_word_after("to", cursor)?)?;
                Some(DiskMove { disk, from, to })
            }
            Notation::Arrows(labels) => {
                let (from, rest) = read_word(cursor)?.split_once("->")?;
                let (disk, to) = rest.split_once("->")?;
                Some(DiskMove {
                    disk: disk.parse().ok()?,
                    from: labels.peg_called(from)?,
                    to: labels.peg_called(to)?,
                })
            }
        }
    }
}

fn read_word<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    str::from_utf8(cursor.take_short_word()?).ok()
}

fn read_word_after<'a>(keyword: &str, cursor: &mut Cursor<'a>) -> Option<&'a str> {
    if read_word(cursor)? != keyword {
        return None;
    }
    read_word(cursor)
}

/// Pegs are counted from 1, and 0 wraps round to one more peg that is not there.
fn numbered_peg(word: &str) -> Option<Peg> {
    let number: u8 = word.parse().ok()?;
    Some(Peg(number.wrapping_sub(1)))
}

fn lettered_peg(word: &str) -> Option<Peg> {
    let letter = word.parse().ok().filter(char::is_ascii_uppercase)?;
    Peg::named(letter, LETTERS)
}
