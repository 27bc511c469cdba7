//! Comparing with the one right output. Words are matched first, so that spacing never hides a real
//! mistake.

use super::passage::{LOOKAHEAD, Passage};
use super::piece::Piece;
use super::text::{without_space, words};
use super::{Cause, Mistake, Verdict, explain, layout, rows};
use crate::cursor::Cursor;
use crate::{Answers, Case, Document, Format, InputError};
use std::collections::VecDeque;

/// How many right answers before a mistake are used to rule out its causes.
const WITNESSES: usize = 64;

pub struct Comparison<'a> {
    answers: Answers<'a>,
    cursor: Cursor<'a>,
    pieces_matched: u64,
    /// The last few cases, all answered rightly.
    witnesses: VecDeque<Case>,
    /// The first piece whose line went on, which is a mistake unless the next piece follows there.
    overrun: Option<Piece<'a>>,
    /// The first mistake of layout. It is reported only if there is no other.
    cosmetic: Option<Mistake>,
}

impl<'a> Comparison<'a> {
    pub fn new(
        format: &'static Format,
        input: &'a Document,
        output: &'a Document,
    ) -> Comparison<'a> {
        Comparison {
            answers: Answers::new(format, input),
            cursor: output.cursor(),
            pieces_matched: 0,
            witnesses: VecDeque::new(),
            overrun: None,
            cosmetic: None,
        }
    }

    pub fn progress(&self) -> f64 {
        self.cursor.progress()
    }

    /// Compares one more piece. `None` until the verdict is known.
    pub fn advance(&mut self) -> Result<Option<Verdict>, InputError> {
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
        if !self.read_matches(&piece) {
            return Ok(Some(Verdict::wrong(self.explain_mismatch(piece))));
        }
        self.accept(piece);
        Ok(None)
    }

    /// Reads the output's version of a piece, and says whether it is right apart from its layout.
    fn read_matches(&mut self, piece: &Piece) -> bool {
        if piece.is_row() {
            rows::read_row(&mut self.cursor, &rows::row_of(&piece.right))
        } else {
            words(&piece.right).all(|word| self.cursor.take_word() == Some(word))
        }
    }

    fn accept(&mut self, piece: Piece<'a>) {
        if self.cosmetic.is_none() {
            self.cosmetic = self.layout_mistake(&piece);
        }
        self.pieces_matched += 1;
        if self.witnesses.len() == WITNESSES {
            self.witnesses.pop_front();
        }
        self.witnesses.push_back(piece.case.clone());
        if self.overrun.is_none() && !self.cursor.is_at_line_end() {
            self.overrun = Some(piece);
        }
    }

    /// What is wrong with the layout of the piece that has just matched.
    fn layout_mistake(&self, piece: &Piece) -> Option<Mistake> {
        let difference = layout::first_difference(piece.start, &piece.right)?;
        let mut mistake = Mistake::new(Some(piece.case.number), difference, piece.fields());
        let yours = piece.start.up_to(self.cursor);
        if without_space(yours) == without_space(&piece.right) {
            mistake.causes.push(Cause::Spacing);
        } else {
            mistake.causes.push(Cause::Prefix);
        }
        Some(mistake)
    }

    fn explain_mismatch(&mut self, piece: Piece<'a>) -> Mistake {
        let mut upcoming = piece.right.clone();
        for _ in 0..LOOKAHEAD {
            // An error further on in the input only cuts the lookahead short.
            if self.answers.write_next(&mut upcoming) != Ok(true) {
                break;
            }
        }
        match self.take_overrun() {
            // What followed on that line was not this piece, so that line is the wrong one.
            Some(overrun) => {
                let upcoming = [&overrun.right[..], &upcoming].concat();
                explain::wrong_piece(&overrun, &upcoming, &self.witnesses)
            }
            None => explain::wrong_piece(&piece, &upcoming, &self.witnesses),
        }
    }

    /// The overrun, if it is the last piece that matched.
    fn take_overrun(&mut self) -> Option<Piece<'a>> {
        self.overrun
            .take_if(|piece| piece.index + 1 == self.pieces_matched)
    }

    /// Every piece has matched.
    fn conclude(&mut self) -> Verdict {
        if self.cursor.is_at_end() {
            return match self.cosmetic.take() {
                Some(mistake) => Verdict::wrong(mistake),
                None => Verdict::Right,
            };
        }
        if let Some(piece) = self.take_overrun() {
            return Verdict::wrong(explain::wrong_piece(&piece, &piece.right, &self.witnesses));
        }
        let extra_line = Passage::read(self.cursor).difference_at(0, None);
        let mut mistake = Mistake::new(None, extra_line, self.answers.case().fields());
        mistake.causes.push(Cause::ExtraLine);
        Verdict::wrong(mistake)
    }
}
