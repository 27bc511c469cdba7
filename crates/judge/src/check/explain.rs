//! From a piece that differs to the line, the causes and the two pictures.

use super::passage::{LOOKAHEAD, Passage};
use super::piece::Piece;
use super::text::{lines, single_spaced};
use super::{Cause, Mistake, boards, guesses, layout, rows, slips};
use crate::Case;
use crate::case::Question;
use crate::format::Detail;
use std::collections::VecDeque;

/// `upcoming` is the right output from this piece on. `witnesses` are cases before it that were
/// answered rightly.
pub fn wrong_piece(piece: &Piece, upcoming: &[u8], witnesses: &VecDeque<Case>) -> Mistake {
    if let Some(mistake) = blank_for_empty_peg(piece) {
        return mistake;
    }
    let right_lines: Vec<&[u8]> = lines(upcoming.trim_ascii_end()).take(LOOKAHEAD).collect();
    let passage = read_passage(piece, &right_lines);
    let yours: Vec<Vec<u8>> = passage.lines().map(|line| content(piece, line)).collect();
    let right: Vec<Vec<u8>> = right_lines
        .iter()
        .map(|line| content(piece, line))
        .collect();

    // A row with an unreadable prefix is wrong though its content is right, and has only one line.
    let line_count = piece.line_count();
    let first_wrong = (0..line_count)
        .find(|&index| yours.get(index) != right.get(index))
        .unwrap_or(0);
    let difference = passage.difference_at(first_wrong, right_lines.get(first_wrong).copied());
    let mut mistake = Mistake::new(Some(piece.case.number), difference, piece.fields());

    let your_answer = yours[..line_count.min(yours.len())].join(&b'\n');
    let shift = slips::line_shift(&yours[first_wrong..], &right[first_wrong..], line_count);
    // After a missing or extra line, what stands here is not the program's answer to this case.
    let guesses = match (shift, piece.case.step_question()) {
        (None, Some(question)) => guesses::for_answer(&question, &your_answer, witnesses),
        _ => Vec::new(),
    };
    mistake.causes.extend(shift);
    mistake
        .causes
        .extend(guesses.iter().map(|guess| guess.cause));
    mistake
        .causes
        .extend(slips::in_words(&your_answer, &piece.right));
    if piece.is_row()
        && let [last_row] = &right[..]
        && rows::has_gap_on_right(&your_answer, last_row)
    {
        mistake.causes.push(Cause::GapOnRight);
    }

    mistake.your_board = boards::yours(piece, &your_answer, guesses.first());
    mistake.right_board = boards::right(piece);
    mistake
}

/// Elsewhere a blank line is only spacing, but in place of `0` it stands for an empty peg.
fn blank_for_empty_peg(piece: &Piece) -> Option<Mistake> {
    let Question::AtStep {
        detail: Detail::Pegs,
        ..
    } = piece.case.question
    else {
        return None;
    };
    let difference = layout::first_difference(piece.start, &piece.right)?;
    let is_blank_for_zero = difference.yours == Some(b"") && difference.right == Some(b"0");
    is_blank_for_zero.then(|| Mistake::new(Some(piece.case.number), difference, piece.fields()))
}

fn read_passage<'a>(piece: &Piece<'a>, right_lines: &[&[u8]]) -> Passage<'a> {
    let shares_a_line = !piece.start.is_at_start() && !piece.start.is_at_line_end();
    if shares_a_line {
        Passage::read_shaped_like(piece.start, right_lines)
    } else {
        Passage::read(piece.start)
    }
}

/// What a line says, whatever its layout.
fn content(piece: &Piece, line: &[u8]) -> Vec<u8> {
    if piece.is_row() {
        rows::row_of(line)
    } else {
        single_spaced(line)
    }
}
