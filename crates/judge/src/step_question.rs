//! A question about step m of the classic tower, answered by the solver.

use crate::format::Detail;
use crate::print::{self, DiskMove};
use anystep_solver::{Field, Fields, Peg, Puzzle, Spec, Step};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct StepQuestion {
    pub detail: Detail,
    pub n: u32,
    pub m: Step,
}

/// Which peg an answer takes for which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegOrder {
    AsAsked,
    BAndCSwapped,
}

/// The options of the classic tower.
pub fn tower_fields(n: u32, target: Peg) -> Fields {
    Fields::default()
        .with(Field::N, &n.to_string())
        .with(Field::To, &target.to_string())
}

/// `None` if the solver refuses the options.
pub fn puzzle_of(fields: &Fields) -> Option<Rc<dyn Puzzle>> {
    Some(Spec::parse(fields).ok()?.puzzle())
}

/// The options of the tower that a question is about.
pub fn question_fields(detail: Detail, n: u32) -> Fields {
    // In `uva254` the smallest disk always goes round the same way, so n decides the target.
    let ends_on_b = detail == Detail::PegCounts && n % 2 == 1;
    tower_fields(n, if ends_on_b { Peg::B } else { Peg::C })
}

impl StepQuestion {
    pub fn puzzle(&self) -> Option<Rc<dyn Puzzle>> {
        puzzle_of(&question_fields(self.detail, self.n))
    }

    pub fn answer(&self) -> Option<Vec<u8>> {
        self.answer_at(&self.m, PegOrder::AsAsked)
    }

    /// The answer if m were `step`. `None` if there is no such step or move.
    pub fn answer_at(&self, step: &Step, order: PegOrder) -> Option<Vec<u8>> {
        let mut out = Vec::new();
        match self.detail {
            Detail::Pegs => print::stacks(&self.stacks_at(step, order)?, &mut out),
            Detail::PegCounts => print::counts(&self.stacks_at(step, order)?, &mut out),
            Detail::Disk => print::disk(self.move_at(step, order)?, &mut out),
            Detail::Move => print::disk_and_pegs(self.move_at(step, order)?, &mut out),
        }
        Some(out)
    }

    /// Each peg's disks, bottom first.
    pub fn stacks_at(&self, step: &Step, order: PegOrder) -> Option<Vec<Vec<u32>>> {
        let mut stacks = self.puzzle()?.state_at(step)?.towers()?.stacks();
        if order == PegOrder::BAndCSwapped {
            stacks.swap(Peg::B.index(), Peg::C.index());
        }
        Some(stacks)
    }

    fn move_at(&self, number: &Step, order: PegOrder) -> Option<DiskMove> {
        let played = DiskMove::of(self.puzzle()?.move_at(number)?)?;
        Some(match order {
            PegOrder::AsAsked => played,
            PegOrder::BAndCSwapped => played.with_b_and_c_swapped(),
        })
    }
}
