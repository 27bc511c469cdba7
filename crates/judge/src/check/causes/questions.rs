//! All that an input asks, one answer's worth at a time.

use super::style::TotalPlace;
use crate::formats::case::Question;
use crate::formats::print::DiskMove;
use crate::formats::step_question::{StepQuestion, target_of};
use crate::{Case, Cases};
use anystep_solver::{Peg, Step, Towers, moves_after};
use std::iter;

#[derive(Clone)]
pub enum Ask {
    /// About the classic tower, on its way to `target`.
    Step {
        question: StepQuestion,
        target: Peg,
    },
    Occurs(Towers),
    /// A move of a list.
    Move(DiskMove),
    Total(Step),
}

pub struct Asked {
    pub ask: Ask,
    pub n: u32,
    /// The case's number, for its first answer.
    pub opens_case: Option<u32>,
    /// The move's number, in a list.
    pub move_number: Option<u64>,
}

pub type Questions<'a> = Box<dyn Iterator<Item = Asked> + 'a>;

impl Ask {
    pub fn of_step(question: StepQuestion) -> Ask {
        let target = target_of(question.detail, question.n);
        Ask::Step { question, target }
    }
}

/// An error in the input only cuts them short.
pub fn of(cases: Cases<'_>, total: TotalPlace) -> Questions<'_> {
    Box::new(cases.flatten().flat_map(move |case| {
        let mut number = Some(case.number);
        in_case(case, total).map(move |asked| Asked {
            opens_case: number.take(),
            ..asked
        })
    }))
}

fn in_case(case: Case, place: TotalPlace) -> Questions<'static> {
    let n = case.n;
    let asked = move |ask, move_number| Asked {
        ask,
        n,
        opens_case: None,
        move_number,
    };
    let only = |ask| -> Questions<'static> { Box::new(iter::once(asked(ask, None))) };
    let (moves, total): (Box<dyn Iterator<Item = Ask>>, Step) = match &case.question {
        Question::AtStep { detail, m } => {
            return only(Ask::of_step(StepQuestion {
                detail: *detail,
                n,
                m: m.to_step(),
            }));
        }
        Question::Occurs(position) => return only(Ask::Occurs(position.clone())),
        Question::Total => return only(Ask::Total(Step::ones(n))),
        Question::Count(question) => return only(Ask::Total(question.answer(n))),
        // Rows are compared as text.
        Question::Rows(_) => return Box::new(iter::empty()),
        Question::AllMoves | Question::NamedMoves(_) | Question::ShortestWay { .. } => {
            let Ok(puzzle) = case.puzzle() else {
                return Box::new(iter::empty());
            };
            let total = puzzle.total().clone();
            let moves = moves_after(puzzle, &Step::ZERO).filter_map(DiskMove::of);
            (Box::new(moves.map(Ask::Move)), total)
        }
    };
    let total_at = |here| (place == here).then(|| asked(Ask::Total(total.clone()), None));
    let moves = (1..)
        .zip(moves)
        .map(move |(number, ask)| asked(ask, Some(number)));
    Box::new(
        total_at(TotalPlace::First)
            .into_iter()
            .chain(moves)
            .chain(total_at(TotalPlace::Last)),
    )
}
