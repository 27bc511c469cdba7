//! An answer with a line for every step. It is written as it is needed, since it may have 2^n
//! lines.

use crate::InputError;
use crate::formats::format::Prefix;
use crate::formats::print::{self, DiskMove, Labels};
use anystep_solver::{Move, Puzzle, State, Step, moves_after};
use std::rc::Rc;

/// Progress is measured in this many parts.
const PROGRESS_PARTS: u32 = 1000;

/// What the lines of a listing are.
#[derive(Clone, Copy)]
pub enum Form {
    /// The total, then each move as two numbers.
    TotalThenMoves,
    /// Each move as a sentence, then the total.
    SentencesThenTotal,
    /// Each move as `a->1->c`.
    Arrows(Labels),
    /// The first row, then the row after each move.
    Rows(Prefix),
}

pub struct Listing {
    form: Form,
    total: Step,
    moves: Box<dyn Iterator<Item = Move>>,
    /// The row that was last written. The other forms leave it alone.
    state: State,
    lines_written: u64,
    has_written_total: bool,
}

impl Listing {
    pub fn new(form: Form, puzzle: Rc<dyn Puzzle>) -> Listing {
        Listing {
            form,
            total: puzzle.total().clone(),
            state: puzzle.rules().start.clone(),
            moves: Box::new(moves_after(puzzle, &Step::ZERO)),
            lines_written: 0,
            has_written_total: false,
        }
    }

    /// Adds the next line, and returns whether there was one.
    pub fn write_line(&mut self, out: &mut Vec<u8>) -> Result<bool, InputError> {
        let is_first = self.lines_written == 0;
        match self.form {
            Form::TotalThenMoves if is_first => self.write_total(out),
            Form::TotalThenMoves => match self.next_disk_move()? {
                Some(played) => print::pegs_of_move(played, out),
                None => return Ok(false),
            },
            Form::SentencesThenTotal => match self.next_disk_move()? {
                Some(played) => print::sentence(played, out),
                None if self.has_written_total => return Ok(false),
                None => self.write_total(out),
            },
            Form::Arrows(labels) => match self.next_disk_move()? {
                Some(played) => print::arrows(played, labels, out),
                None => return Ok(false),
            },
            Form::Rows(prefix) if is_first => self.write_row(prefix, out)?,
            Form::Rows(prefix) => {
                let Some(played) = self.moves.next() else {
                    return Ok(false);
                };
                self.state.force(played);
                self.write_row(prefix, out)?;
            }
        }
        self.lines_written += 1;
        Ok(true)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let parts = Step::from(self.lines_written).share_of(&self.total, PROGRESS_PARTS);
        f64::from(parts) / f64::from(PROGRESS_PARTS)
    }

    fn next_disk_move(&mut self) -> Result<Option<DiskMove>, InputError> {
        let Some(played) = self.moves.next() else {
            return Ok(None);
        };
        let played = DiskMove::of(played).ok_or_else(InputError::unanswerable)?;
        Ok(Some(played))
    }

    fn write_total(&mut self, out: &mut Vec<u8>) {
        out.extend(format!("{}\n", self.total).bytes());
        self.has_written_total = true;
    }

    fn write_row(&self, prefix: Prefix, out: &mut Vec<u8>) -> Result<(), InputError> {
        let row = match &self.state {
            State::Row(row) => row,
            State::Towers(_) => return Err(InputError::unanswerable()),
        };
        let step = self.lines_written;
        match prefix {
            Prefix::Spaced => out.extend(format!("step {step}:").bytes()),
            Prefix::TwoColumns => out.extend(format!("step{step:2}:").bytes()),
            Prefix::None => {}
        }
        out.extend(row.cells().iter().map(|cell| cell.symbol() as u8));
        out.push(b'\n');
        Ok(())
    }
}
