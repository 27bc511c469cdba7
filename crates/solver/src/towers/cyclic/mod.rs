//! Moves in one direction round the pegs. A transfer is *near* if it goes one peg on, and *far* if it goes two.

mod numerals;

use super::descent::{OpenPath, Trail};
use super::transfer::{Route, Transfer};
use super::tree::{Method, Progress, Shortcut, Tree};
use crate::{About, Family, Field, Kind, Part, Peg, Puzzle, Spec, Step, TowerTask, Towers};
use anystep_words as words;
use numerals::Numerals;
use std::rc::Rc;

pub(crate) static KIND: Kind = Kind {
    name: "hanoi-cyclic",
    family: Family::Towers,
    about: &About {
        title: words::puzzle::CYCLIC_TITLE,
        rule: words::puzzle::CYCLIC_RULE,
    },
    code: words::puzzle::CYCLIC_CODE,
    takes: &[Field::To],
    panels: super::THREE_PEG_PANELS,
    build,
};

/// Lines of the pseudo-code.
mod line {
    pub const NEAR_FIRST_CALL: u8 = 1;
    pub const NEAR_MOVE: u8 = 2;
    pub const NEAR_LAST_CALL: u8 = 3;
    pub const FAR_FIRST_CALL: u8 = 5;
    pub const FAR_FIRST_MOVE: u8 = 6;
    pub const FAR_CALL_BACK: u8 = 7;
    pub const FAR_LAST_MOVE: u8 = 8;
    pub const FAR_LAST_CALL: u8 = 9;
}

const WAYS: &[(Peg, Peg)] = &[(Peg::A, Peg::B), (Peg::B, Peg::C), (Peg::C, Peg::A)];

fn build(spec: &Spec) -> Rc<dyn Puzzle> {
    let rules = super::rules(3, spec.n, spec.to, Some(WAYS));
    let whole = Transfer::new(spec.n, Peg::A, spec.to);
    let numerals = Numerals::new(spec.n);
    let total = numerals.moves(spec.n, route_of(whole));
    let method = Cyclic { whole, numerals };
    Rc::new(Tree::new(rules, whole.into(), total, method))
}

fn route_of(transfer: Transfer) -> Route {
    if WAYS.contains(&(transfer.from, transfer.to)) {
        Route::Direct
    } else {
        Route::BySpare
    }
}

struct Cyclic {
    whole: Transfer,
    numerals: Numerals,
}

impl Method for Cyclic {
    fn split(&self, task: TowerTask, moves: &Step) -> Option<Vec<Part>> {
        let transfer = Transfer::of(task).filter(|transfer| transfer.disks <= self.whole.disks)?;
        let route = route_of(transfer);
        let inner = |digit| transfer.inner(route, digit).into();
        Some(match route {
            Route::Direct => {
                let far = moves.shifted_down(1);
                vec![
                    Part::call(line::NEAR_FIRST_CALL, inner(0), far.clone()),
                    Part::single(line::NEAR_MOVE, transfer.disk_move(route, 1)),
                    Part::call(line::NEAR_LAST_CALL, inner(1), far),
                ]
            }
            Route::BySpare => {
                let near = self.numerals.moves(transfer.disks - 1, Route::Direct);
                let far = moves.since(&near).shifted_down(1).less(1);
                vec![
                    Part::call(line::FAR_FIRST_CALL, inner(0), far.clone()),
                    Part::single(line::FAR_FIRST_MOVE, transfer.disk_move(route, 1)),
                    Part::call(line::FAR_CALL_BACK, inner(1), near),
                    Part::single(line::FAR_LAST_MOVE, transfer.disk_move(route, 2)),
                    Part::call(line::FAR_LAST_CALL, inner(2), far),
                ]
            }
        })
    }

    fn shortcut(&self) -> Option<&dyn Shortcut> {
        Some(self)
    }
}

impl Shortcut for Cyclic {
    fn descend(&self, start: &Towers, number: &Step) -> Option<OpenPath> {
        let digits = self.numerals.digits(self.whole, number)?;
        Trail::new(start.clone()).follow(self.whole, &digits, route_of)
    }

    fn progress(&self, task: TowerTask, towers: &Towers) -> Option<Progress> {
        let transfer = Transfer::of(task)?;
        Some(Progress {
            made: self.numerals.step(&transfer.digits_of(towers, route_of)?),
            moves: self.numerals.moves(transfer.disks, route_of(transfer)),
        })
    }
}
