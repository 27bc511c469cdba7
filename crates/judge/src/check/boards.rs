//! The pictures of a wrong answer and of the right one.

use super::Board;
use super::piece::Piece;
use crate::formats::case::Question;
use crate::formats::format::Detail;
use crate::formats::print::PEGS;
use crate::formats::step_question::StepQuestion;
use crate::text::words::{lines, words};
use anystep_solver::{Move, Peg, Row, State, Towers};

/// Anything shorter than a pair of stones and the gap is not worth drawing as a row.
const FEWEST_CELLS: usize = 4;

pub fn right(piece: &Piece) -> Option<Board> {
    let puzzle = piece.case.puzzle().ok()?;
    let step = piece.step();
    match piece.case.question {
        Question::AtStep { detail, .. } if detail.is_of_move() => {
            let played = puzzle.move_at(&step)?;
            Some(Board {
                state: puzzle.state_at(&step.less(1))?,
                arrow: Some(played),
                disk: played.disk(),
            })
        }
        Question::Total | Question::Count(_) => None,
        _ => puzzle.state_at(&step).map(Board::of),
    }
}

/// `None` where `answer` describes no position.
pub fn yours(piece: &Piece, answer: &[u8]) -> Option<Board> {
    match &piece.case.question {
        Question::AtStep { .. } => of_step(&piece.case.step_question()?, answer),
        // The answer is only yes or no, so this draws the position that was asked about.
        Question::Occurs(position) => Some(Board::of(State::Towers(position.clone()))),
        Question::Rows(_) => of_row(answer),
        // A list of moves is replayed, and gets its boards there.
        Question::AllMoves
        | Question::Total
        | Question::Count(_)
        | Question::NamedMoves(_)
        | Question::ShortestWay { .. } => None,
    }
}

fn of_row(answer: &[u8]) -> Option<Board> {
    let row = Row::parse(str::from_utf8(answer).ok()?)?;
    (row.cells().len() >= FEWEST_CELLS).then(|| Board::of(State::Row(row)))
}

fn of_step(question: &StepQuestion, answer: &[u8]) -> Option<Board> {
    let stacks = match question.detail {
        Detail::Disk | Detail::Move => return of_move(question, answer),
        Detail::Pegs => listed_stacks(answer)?,
        // Three counts name no position. A cause that is found may.
        Detail::PegCounts => return None,
    };
    let towers = Towers::from_stacks(&stacks)?;
    let is_this_tower = stacks.len() == PEGS.len() && towers.disks() == question.n;
    is_this_tower.then(|| Board::of(State::Towers(towers)))
}

/// The position before move m, with the disk and the pegs that `answer` names.
fn of_move(question: &StepQuestion, answer: &[u8]) -> Option<Board> {
    let mut board = Board::of(question.puzzle()?.state_at(&question.m.less(1))?);
    match read_numbers(answer)?[..] {
        [disk, ..] if !(1..=question.n).contains(&disk) => return None,
        [disk] => board.disk = Some(disk),
        [disk, from, to] if from != to => {
            board.disk = Some(disk);
            board.arrow = Some(Move::Disk {
                disk,
                from: numbered_peg(from)?,
                to: numbered_peg(to)?,
            });
        }
        _ => return None,
    }
    Some(board)
}

/// Each peg's disks in the order in which an answer lists them.
fn listed_stacks(answer: &[u8]) -> Option<Vec<Vec<u32>>> {
    let disks_of = |line| Some(read_numbers(line)?.split_first()?.1.to_vec());
    lines(answer).map(disks_of).collect()
}

/// The stacks of an answer that has every disk once, but some on smaller ones.
pub fn disordered(piece: &Piece, answer: &[u8]) -> Option<Vec<Vec<u32>>> {
    piece
        .case
        .step_question()
        .filter(|question| question.detail == Detail::Pegs)?;
    let listed = listed_stacks(answer)?;
    let mut sorted = listed.clone();
    for stack in &mut sorted {
        stack.sort_by(|lower, upper| upper.cmp(lower));
    }
    let is_this_tower =
        listed.len() == PEGS.len() && Towers::from_stacks(&sorted)?.disks() == piece.case.n;
    (is_this_tower && listed != sorted).then_some(listed)
}

fn read_numbers(text: &[u8]) -> Option<Vec<u32>> {
    words(text)
        .map(|word| str::from_utf8(word).ok()?.parse().ok())
        .collect()
}

/// The judges count pegs from 1.
fn numbered_peg(number: u32) -> Option<Peg> {
    PEGS.get(number.checked_sub(1)? as usize).copied()
}
