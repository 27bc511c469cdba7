//! Comparing with the one right output. Words are matched first, so that spacing never hides a real
//! mistake.

use super::found::{Found, Outcome, Site};
use super::output::Output;
use super::passage::Passage;
use super::piece::Piece;
use super::{Explanation, Mistake, explain, layout, rows};
use crate::text::cursor::Cursor;
use crate::text::words::{without_space, words};
use crate::{Answers, Document, Format, InputError};

pub struct Comparison<'a> {
    answers: Answers<'a>,
    output: Output<'a>,
    cursor: Cursor<'a>,
    pieces_matched: u64,
    /// The first piece whose line went on, which is a mistake unless the next piece follows there.
    overrun: Option<Piece<'a>>,
    /// The first mistake of layout. It is reported only if there is no other.
    cosmetic: Option<Found<'a>>,
    /// Whether a row has differed in more than its spacing.
    has_other_prefix: bool,
}

impl<'a> Comparison<'a> {
    pub fn new(format: &'static Format, input: &'a Document, output: Output<'a>) -> Comparison<'a> {
        Comparison {
            answers: Answers::new(format, input),
            output,
            cursor: output.start,
            pieces_matched: 0,
            overrun: None,
            cosmetic: None,
            has_other_prefix: false,
        }
    }

    pub fn progress(&self) -> f64 {
        self.cursor.progress()
    }

    /// Compares one more piece. `None` until the outcome is known.
    pub fn advance(&mut self) -> Result<Option<Outcome<'a>>, InputError> {
        let mut right = Vec::new();
        if !self.answers.write_next(&mut right)? {
            return Ok(Some(self.conclude()));
        }
        let piece = Piece {
            case: self.answers.case().clone(),
            index: self.pieces_matched,
            right,
            start: self.cursor,
        };
        if self.read_matches(&piece) {
            self.accept(piece);
            return Ok(None);
        }
        if self.output.is_cut && self.cursor.is_at_end() {
            return Ok(Some(self.outcome_of_layout()));
        }
        // If a line went on and what followed there was not this piece, that line is the wrong one.
        let wrong = self.take_overrun().unwrap_or(piece);
        Ok(Some(self.outcome_of(&wrong)))
    }

    /// Reads the output's version of a piece, and says whether it is right apart from its layout.
    fn read_matches(&mut self, piece: &Piece) -> bool {
        if piece.is_row() {
            rows::read_row(&mut self.cursor, &rows::row_of(&piece.right))
        } else {
            words(&piece.right).all(|word| self.cursor.take_short_word() == Some(word))
        }
    }

    fn accept(&mut self, piece: Piece<'a>) {
        if self.cosmetic.is_none() {
            self.cosmetic = layout_mistake(&piece);
        }
        if self.cosmetic.is_some() && piece.is_row() {
            let yours = piece.start.up_to(self.cursor);
            self.has_other_prefix |= without_space(yours) != without_space(&piece.right);
        }
        self.pieces_matched += 1;
        if self.overrun.is_none() && !self.cursor.is_at_line_end() {
            self.overrun = Some(piece);
        }
    }

    /// The overrun, if it is the last piece that matched.
    fn take_overrun(&mut self) -> Option<Piece<'a>> {
        self.overrun
            .take_if(|piece| piece.index + 1 == self.pieces_matched)
    }

    fn outcome_of(&self, wrong: &Piece<'a>) -> Outcome<'a> {
        Outcome::Wrong(Box::new(explain::wrong_piece(wrong)))
    }

    /// Every answer that the output has is right.
    fn outcome_of_layout(&mut self) -> Outcome<'a> {
        let Some(mut found) = self.cosmetic.take() else {
            return Outcome::Right;
        };
        found.state(if self.has_other_prefix {
            Explanation::Prefix
        } else {
            Explanation::Spacing
        });
        Outcome::Wrong(Box::new(found))
    }

    /// Every piece has matched.
    fn conclude(&mut self) -> Outcome<'a> {
        if self.cursor.is_at_end() {
            return self.outcome_of_layout();
        }
        if let Some(piece) = self.take_overrun() {
            return self.outcome_of(&piece);
        }
        let case = self.answers.case();
        let extra_line = Passage::read(self.cursor).difference_at(0, None);
        let mut found = Found::new(Mistake::new(None, extra_line, case.fields()), case);
        found.site = Some(Site {
            answers_before: self.pieces_matched,
            lines_before: self.pieces_matched * case.lines_in_answer(),
            start: self.cursor,
        });
        found.fallback = Some(Explanation::GoesOn);
        Outcome::Wrong(Box::new(found))
    }
}

/// What is wrong with the layout of a piece that has matched.
fn layout_mistake<'a>(piece: &Piece<'a>) -> Option<Found<'a>> {
    let difference = layout::first_difference(piece.start, &piece.right)?;
    let mistake = Mistake::new(Some(piece.case.number), difference, piece.fields());
    Some(Found::new(mistake, &piece.case))
}
