//! A question about step m of the classic tower, answered by the solver.

use crate::formats::format::Detail;
use crate::formats::print::{self, DiskMove};
use anystep_solver::{Field, Fields, Peg, Puzzle, Spec, Step};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct StepQuestion {
    pub detail: Detail,
    pub n: u32,
    pub m: Step,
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

/// The peg that the tower of a question goes to.
pub fn target_of(detail: Detail, n: u32) -> Peg {
    // In `uva254` the smallest disk always goes round the same way, so n decides the target.
    let ends_on_b = detail == Detail::PegCounts && n % 2 == 1;
    if ends_on_b { Peg::B } else { Peg::C }
}

/// The options of the tower that a question is about.
pub fn question_fields(detail: Detail, n: u32) -> Fields {
    tower_fields(n, target_of(detail, n))
}

impl StepQuestion {
    pub fn puzzle(&self) -> Option<Rc<dyn Puzzle>> {
        puzzle_of(&question_fields(self.detail, self.n))
    }

    /// `None` if there is no such step or move.
    pub fn answer(&self) -> Option<Vec<u8>> {
        let puzzle = self.puzzle()?;
        let stacks = || Some(puzzle.state_at(&self.m)?.towers()?.stacks());
        let played = || DiskMove::of(puzzle.move_at(&self.m)?);
        let mut out = Vec::new();
        match self.detail {
            Detail::Pegs => print::stacks(&stacks()?, &mut out),
            Detail::PegCounts => print::counts(&stacks()?, &mut out),
            Detail::Disk => print::disk(played()?, &mut out),
            Detail::Move => print::disk_and_pegs(played()?, &mut out),
        }
        Some(out)
    }
}
