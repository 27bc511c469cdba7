//! From a piece that differs to the line and the two pictures.

use super::found::{Found, Site};
use super::mistake::Difference;
use super::passage::Passage;
use super::piece::Piece;
use super::{Explanation, Mistake, boards, layout, rows, totals};
use crate::formats::case::Question;
use crate::formats::format::Detail;
use crate::text::words::{lines, single_spaced};

pub fn wrong_piece<'a>(piece: &Piece<'a>) -> Found<'a> {
    let right_lines: Vec<&[u8]> = lines(piece.right.trim_ascii_end()).collect();
    let line_count = right_lines.len();
    let passage = read_passage(piece, &right_lines);
    let yours: Vec<Vec<u8>> = passage.lines().map(|line| content(piece, line)).collect();
    let right: Vec<Vec<u8>> = right_lines
        .iter()
        .map(|line| content(piece, line))
        .collect();

    // A row with an unreadable prefix is wrong though its content is right, and has only one line.
    let first_wrong = (0..line_count)
        .find(|&index| yours.get(index) != right.get(index))
        .unwrap_or(0);
    let difference = blank_for_empty_peg(piece).unwrap_or_else(|| {
        passage.difference_at(first_wrong, right_lines.get(first_wrong).copied())
    });
    let mistake = Mistake::new(Some(piece.case.number), difference, piece.fields());
    let mut found = Found::new(mistake, &piece.case);
    found.site = Some(Site {
        answers_before: piece.index,
        lines_before: piece.index * line_count as u64 + first_wrong as u64,
        start: piece.start,
    });

    let your_answer = yours[..line_count.min(yours.len())].join(&b'\n');
    if difference.yours.is_none() {
        found.fallback = Some(Explanation::EndsEarly);
    } else if piece.case.question == Question::Total {
        found.findings = totals::findings(&your_answer, piece.right.trim_ascii_end());
    } else if piece.is_row() && yours.len() == 1 && rows::has_gap_on_right(&your_answer, &right[0])
    {
        found.state(Explanation::GapOnRight);
    }

    found.mistake.your_board = boards::yours(piece, &your_answer);
    found.mistake.right_board = boards::right(piece);
    found.disordered = boards::disordered(piece, &your_answer);
    found
}

/// Elsewhere a blank line is only spacing, but in place of `0` it stands for an empty peg.
fn blank_for_empty_peg<'a>(piece: &'a Piece) -> Option<Difference<'a>> {
    let Question::AtStep {
        detail: Detail::Pegs,
        ..
    } = piece.case.question
    else {
        return None;
    };
    let difference = layout::first_difference(piece.start, &piece.right)?;
    let is_blank_for_zero = difference.yours == Some(b"") && difference.right == Some(b"0");
    is_blank_for_zero.then_some(difference)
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
