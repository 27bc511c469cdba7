//! Judging a run of the stones. Any legal way to the goal is right.

use super::RunText;
use crate::formats::step_question::puzzle_of;
use crate::review::read::list::Action;
use crate::review::read::stones::{alternates, start_row};
use crate::review::{Assignment, IllegalMove, Puzzle, Remark, Run, Verdict};
use anystep_solver::{Cell, Field, Fields, Illegal, Move, Step, moves_after};

/// The solutions that learners follow.
const KNOWN_WAYS: [&str; 3] = ["stones", "stones-tait", "stones-shortest"];

pub fn judge(text: &RunText, n: u32, assignment: Assignment) -> Run {
    let mut row = start_row(n as usize);
    let mut gap = row.len() - 1;
    let illegal = text.moves.iter().enumerate().find_map(|(index, each)| {
        let rule = match each.action {
            Action::Pair { from, to } => {
                Some(play(&mut row, &mut gap, from.into(), to.into()).err()?)
            }
            Action::Disk { .. } | Action::Jump => None,
        };
        let spot = text.spot(index);
        Some(IllegalMove { spot, rule })
    });
    let does_alternate = illegal.is_none() && alternates(&row);
    let is_solved = does_alternate && gap == 1;
    let mut remarks = Vec::from_iter((does_alternate && !is_solved).then_some(Remark::GapOnRight));
    let other_task = match assignment {
        Assignment { to: Some(_), .. } => Some(Remark::StonesForTower),
        Assignment {
            n: Some(assigned), ..
        } if assigned != n => Some(Remark::OtherStones { n, assigned }),
        Assignment { .. } => None,
    };
    let verdict = match illegal {
        Some(_) => Verdict::Illegal,
        None if is_solved && other_task.is_none() => Verdict::Right,
        None => Verdict::Unfinished,
    };
    remarks.extend(other_task);
    let usual_moves = KNOWN_WAYS
        .map(|way| moves_along(way, n, text))
        .into_iter()
        .fold(0, usize::max);
    let leaves_usual_way = !is_solved && usual_moves < text.moves.len();
    let name = if is_solved && row[2] == Cell::Black {
        "stones-tait"
    } else {
        "stones"
    };
    Run {
        first_wrong: leaves_usual_way.then(|| text.spot(usual_moves)),
        illegal,
        remarks,
        ..text.run(n, Puzzle::Stones { name }, verdict)
    }
}

/// Cells are counted from 1, and `gap` is the left one of the two. The solver's rules search the row for it at each move.
fn play(row: &mut [Cell], gap: &mut usize, from: usize, to: usize) -> Result<(), Illegal> {
    let pair = from.checked_sub(1).and_then(|left| row.get(left..=from));
    if pair.is_none_or(|pair| pair.contains(&Cell::Gap)) {
        return Err(Illegal::NotTwoStones);
    }
    if to != *gap {
        return Err(Illegal::NotTheGap);
    }
    if from.abs_diff(to) == 2 {
        return Err(Illegal::Slide);
    }
    row.swap(from - 1, to - 1);
    row.swap(from, to);
    *gap = from;
    Ok(())
}

/// How many moves, from the first, are those of a known solution.
fn moves_along(way: &str, n: u32, text: &RunText) -> usize {
    let fields = Fields::default()
        .with(Field::Puzzle, way)
        .with(Field::N, &n.to_string());
    let known = puzzle_of(&fields)
        .into_iter()
        .flat_map(|puzzle| moves_after(puzzle, &Step::ZERO));
    let is_same = |(known, action): &(Move, Action)| match *action {
        Action::Pair { from, to } => {
            *known
                == Move::Pair {
                    from: from.into(),
                    to: to.into(),
                }
        }
        Action::Disk { .. } | Action::Jump => false,
    };
    known
        .zip(text.moves.iter().map(|each| each.action))
        .take_while(is_same)
        .count()
}
