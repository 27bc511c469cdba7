//! Moves between neighbouring pegs only. The solution passes through all 3^n positions, and its tree is the step in
//! base 3.

use super::descent::{OpenPath, Trail};
use super::transfer::{Route, Transfer};
use super::tree::{Method, Progress, Shortcut, Tree};
use crate::{About, Family, Kind, Part, Peg, Puzzle, Spec, Step, TowerTask, Towers};
use anystep_words as words;
use std::rc::Rc;

pub(crate) static KIND: Kind = Kind {
    name: "hanoi-adjacent",
    family: Family::Towers,
    about: &About {
        title: words::puzzle::ADJACENT_TITLE,
        rule: words::puzzle::ADJACENT_RULE,
    },
    code: words::puzzle::ADJACENT_CODE,
    takes: &[],
    panels: super::THREE_PEG_PANELS,
    build,
};

/// Lines of the pseudo-code.
mod line {
    pub const BASE_CASE: u8 = 1;
    pub const FIRST_CALL: u8 = 2;
    pub const MOVE_TO_MIDDLE: u8 = 3;
    pub const CALL_BACK: u8 = 4;
    pub const MOVE_FROM_MIDDLE: u8 = 5;
    pub const LAST_CALL: u8 = 6;
}

const WAYS: &[(Peg, Peg)] = &[
    (Peg::A, Peg::B),
    (Peg::B, Peg::A),
    (Peg::B, Peg::C),
    (Peg::C, Peg::B),
];

/// Every call is between A and C, so its largest disk stops on B.
const ROUTE: Route = Route::BySpare;

fn build(spec: &Spec) -> Rc<dyn Puzzle> {
    let rules = super::rules(3, spec.n, Peg::C, Some(WAYS));
    let task = Transfer::new(spec.n, Peg::A, Peg::C).into();
    Rc::new(Tree::new(rules, task, moves_for(spec.n), Adjacent))
}

/// 3^`disks` − 1.
fn moves_for(disks: u32) -> Step {
    Step::from(1u32).scaled(3, disks).less(1)
}

struct Adjacent;

impl Method for Adjacent {
    fn split(&self, task: TowerTask, moves: &Step) -> Option<Vec<Part>> {
        let transfer = Transfer::of(task)?;
        let inner = |digit| transfer.inner(ROUTE, digit).into();
        let third = moves.clone().over(3);
        let move_line = |line| {
            if transfer.disks == 1 {
                line::BASE_CASE
            } else {
                line
            }
        };
        Some(vec![
            Part::call(line::FIRST_CALL, inner(0), third.clone()),
            Part::single(
                move_line(line::MOVE_TO_MIDDLE),
                transfer.disk_move(ROUTE, 1),
            ),
            Part::call(line::CALL_BACK, inner(1), third.clone()),
            Part::single(
                move_line(line::MOVE_FROM_MIDDLE),
                transfer.disk_move(ROUTE, 2),
            ),
            Part::call(line::LAST_CALL, inner(2), third),
        ])
    }

    fn shortcut(&self) -> Option<&dyn Shortcut> {
        Some(self)
    }
}

impl Shortcut for Adjacent {
    fn descend(&self, start: &Towers, number: &Step) -> Option<OpenPath> {
        let whole = Transfer::new(start.disks(), Peg::A, Peg::C);
        let digits = number.low_digits(3, whole.disks);
        Trail::new(start.clone()).follow(whole, &digits, |_| ROUTE)
    }

    fn progress(&self, task: TowerTask, towers: &Towers) -> Option<Progress> {
        let transfer = Transfer::of(task)?;
        let digits = transfer.digits_of(towers, |_| ROUTE)?;
        Some(Progress {
            made: Step::from_low_digits(&digits, 3)?,
            moves: moves_for(transfer.disks),
        })
    }
}
