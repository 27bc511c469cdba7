//! Comparing with the one right output. Words are matched first, so that spacing never hides a real mistake.

use super::{Cause, Mistake, Verdict, explain, is_same_layout, words};
use crate::document::Cursor;
use crate::format::Asks;
use crate::{Answers, Case, Document, Format, InputError};
use std::collections::VecDeque;

/// How many right answers before a mistake are used to rule out its causes.
const WITNESSES: usize = 64;

/// One case's answer, or one row, and where the output's own begins.
#[derive(Clone)]
pub(super) struct Piece<'a> {
    pub case: Case,
    /// Counted from 0.
    pub index: u64,
    pub right: Vec<u8>,
    pub start: Cursor<'a>,
}

pub(super) struct Comparison<'a> {
    answers: Answers<'a>,
    pub cursor: Cursor<'a>,
    pieces: u64,
    /// The last few cases, all answered rightly.
    earlier: VecDeque<Case>,
    /// The first piece whose line went on, which is a mistake unless the next piece follows there.
    overrun: Option<Piece<'a>>,
    cosmetic: Option<Mistake>,
}

fn is_stone(byte: u8) -> bool {
    b"o*-".contains(&byte)
}

/// The stones of a line, without prefix or spaces.
pub(super) fn row_of(line: &[u8]) -> Vec<u8> {
    let numbered = || {
        line.iter().take_while(|&&byte| !is_stone(byte)).count()
            * usize::from(line.starts_with(b"step"))
    };
    let row = &line[line
        .iter()
        .position(|&byte| byte == b':')
        .map_or_else(numbered, |colon| colon + 1)..];
    row.iter()
        .copied()
        .filter(|byte| !byte.is_ascii_whitespace())
        .collect()
}

/// Reads a row after any prefix, and says whether it is `row`.
fn read_row(cursor: &mut Cursor, row: &[u8]) -> bool {
    *cursor = cursor.skipping_space();
    let prefix = cursor
        .rest()
        .iter()
        .take(24)
        .take_while(|byte| !b"\n*-".contains(byte))
        .position(|&byte| byte == b':');
    cursor.at += prefix.unwrap_or(0);
    cursor.take_while(|byte| !is_stone(byte) && byte != b'\n');
    row.iter().all(|&stone| {
        cursor.take_while(|byte| byte == b' ' || byte == b'\t');
        let is_there = cursor.rest().first() == Some(&stone);
        cursor.at += usize::from(is_there);
        is_there
    })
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
            pieces: 0,
            earlier: VecDeque::new(),
            overrun: None,
            cosmetic: None,
        }
    }

    pub fn advance(&mut self) -> Result<Option<Verdict>, InputError> {
        let (start, mut right) = (self.cursor, Vec::new());
        if !self.answers.write_next(&mut right)? {
            return Ok(Some(self.conclude()));
        }
        let piece = Piece {
            case: self.answers.case().clone(),
            index: self.pieces,
            right,
            start,
        };
        let is_alike = match piece.case.asks {
            Asks::Rows(_) => read_row(&mut self.cursor, &row_of(&piece.right)),
            _ => words(&piece.right).all(|word| self.cursor.word() == Some(word)),
        };
        if !is_alike {
            let overrun = self.take_overrun();
            let upcoming = [
                overrun.as_ref().map_or(&[][..], |first| &first.right),
                &piece.right,
                &self.upcoming(),
            ]
            .concat();
            let mistake = explain::wrong(&overrun.unwrap_or(piece), &upcoming, &self.earlier);
            return Ok(Some(Verdict::Wrong(mistake.into())));
        }
        let ends_line = self.cursor.is_at_line_end();
        if self.cosmetic.is_none()
            && !(ends_line
                && is_same_layout(start.up_to(self.cursor), &piece.right, self.pieces == 0))
        {
            self.cosmetic = Some(self.blemish(&piece));
        }
        self.pieces += 1;
        if self.earlier.len() == WITNESSES {
            self.earlier.pop_front();
        }
        self.earlier.push_back(piece.case.clone());
        if !ends_line && self.overrun.is_none() {
            self.overrun = Some(piece);
        }
        Ok(None)
    }

    fn take_overrun(&mut self) -> Option<Piece<'a>> {
        self.overrun
            .take()
            .filter(|piece| piece.index + 1 == self.pieces)
    }

    /// The right output's next lines. An error further on in the input only cuts them short.
    fn upcoming(&mut self) -> Vec<u8> {
        let mut upcoming = Vec::new();
        for _ in 0..super::causes::LOOKAHEAD {
            let _ = self.answers.write_next(&mut upcoming);
        }
        upcoming
    }

    /// A piece with the right words in another layout.
    fn blemish(&self, piece: &Piece) -> Mistake {
        let mut mistake = explain::layout(piece.start, &piece.right, &piece.case, piece.index);
        let bare = |text: &[u8]| words(text).flatten().copied().collect::<Vec<u8>>();
        let is_spacing = bare(piece.start.up_to(self.cursor)) == bare(&piece.right);
        mistake.causes = vec![if is_spacing {
            Cause::Spacing
        } else {
            Cause::Prefix
        }];
        mistake
    }

    fn conclude(&mut self) -> Verdict {
        let mut rest = self.cursor.skipping_space();
        let (line, extra) = (rest.line(), rest.text_line());
        let mistake = match (extra, self.take_overrun()) {
            (None, _) => self.cosmetic.take(),
            (Some(_), Some(piece)) => Some(explain::wrong(&piece, &piece.right, &self.earlier)),
            (Some(extra), None) => {
                let fields = self.answers.case().fields();
                Some(Mistake {
                    causes: vec![Cause::ExtraLine],
                    ..Mistake::new(None, line, Some(extra), None, fields)
                })
            }
        };
        mistake.map_or(Verdict::Right, |mistake| Verdict::Wrong(mistake.into()))
    }
}
