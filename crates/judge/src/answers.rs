//! The right output, a piece at a time.

use crate::case::write_move;
use crate::format::{Asks, Prefix};
use crate::{Case, Cases, Document, Format, InputError};
use anystep_solver::{Move, Puzzle, State, Step, moves_after};
use std::rc::Rc;

pub struct Answers<'a> {
    cases: Cases<'a>,
    listing: Option<Listing>,
}

/// An answer with a line for every step.
struct Listing {
    asks: Asks,
    total: Step,
    moves: Box<dyn Iterator<Item = Move>>,
    state: State,
    lines: u64,
    has_ended: bool,
}

impl Listing {
    fn new(asks: Asks, puzzle: Rc<dyn Puzzle>) -> Listing {
        let (total, state) = (puzzle.total().clone(), puzzle.rules().start.clone());
        Listing {
            asks,
            total,
            state,
            moves: Box::new(moves_after(puzzle, &Step::ZERO)),
            lines: 0,
            has_ended: false,
        }
    }

    fn write_line(&mut self, out: &mut Vec<u8>) -> bool {
        let is_heading = self.lines == 0 && self.asks != Asks::ShortestWay;
        let played = if is_heading { None } else { self.moves.next() };
        match (self.asks, played) {
            (Asks::Rows(prefix), _) if is_heading || played.is_some() => {
                played
                    .into_iter()
                    .for_each(|played| self.state.force(played));
                out.extend(match prefix {
                    Prefix::Spaced => format!("step {}:", self.lines).into_bytes(),
                    Prefix::TwoColumns => format!("step{:2}:", self.lines).into_bytes(),
                    Prefix::None => Vec::new(),
                });
                out.extend(
                    self.state
                        .row()
                        .into_iter()
                        .flat_map(|row| row.cells())
                        .map(|&cell| cell as u8),
                );
                out.push(b'\n');
            }
            (_, Some(played)) => write_move(self.asks, played, out),
            (asks, None) if is_heading || (asks == Asks::ShortestWay && !self.has_ended) => {
                out.extend(format!("{}\n", self.total).bytes());
                self.has_ended = !is_heading;
            }
            _ => return false,
        }
        self.lines += 1;
        true
    }
}

impl<'a> Answers<'a> {
    pub fn new(format: &'static Format, input: &'a Document) -> Answers<'a> {
        Answers {
            cases: Cases::new(format, input),
            listing: None,
        }
    }

    /// Adds one case's answer, or one line of a long one. Returns whether there was any.
    ///
    /// # Errors
    /// What is wrong with the input at this point. To know before any output, run through [`Cases`] first.
    #[inline]
    pub fn write_next(&mut self, out: &mut Vec<u8>) -> Result<bool, InputError> {
        if self
            .listing
            .as_mut()
            .is_some_and(|listing| listing.write_line(out))
        {
            return Ok(true);
        }
        if !self.cases.advance()? {
            return Ok(false);
        }
        let case = &self.cases.case;
        if matches!(
            case.asks,
            Asks::AllMoves | Asks::ShortestWay | Asks::Rows(_)
        ) {
            self.listing = case.puzzle().map(|puzzle| Listing::new(case.asks, puzzle));
            self.listing
                .iter_mut()
                .for_each(|listing| _ = listing.write_line(out));
        } else {
            case.write(out);
        }
        Ok(true)
    }

    /// The case that the last piece belongs to.
    pub(crate) fn case(&self) -> &Case {
        &self.cases.case
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let of_listing = |listing: &Listing| {
            f64::from(Step::from(listing.lines).share_of(&listing.total, 1000)) / 1000.0
        };
        self.listing
            .as_ref()
            .map_or_else(|| self.cases.progress(), of_listing)
    }
}
