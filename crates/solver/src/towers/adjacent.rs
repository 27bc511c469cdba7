//! Moves between neighbouring pegs only. The solution passes through all 3^n positions.

use super::tree::Tree;
use super::{carry, lift};
use crate::*;
use anystep_words as words;
use std::rc::Rc;

pub(crate) static ABOUT: About = About {
    title: words::puzzle::ADJACENT_TITLE,
    rule: words::puzzle::ADJACENT_RULE,
};

pub(crate) static KIND: Kind = Kind {
    name: "hanoi-adjacent",
    family: Family::Towers,
    code: words::puzzle::ADJACENT_CODE,
    takes: &[],
    panels: &[Panel::Calls, Panel::Code, Panel::Map, Panel::Pegs],
    build: |spec| {
        let total = Step::from(1u32).scaled(3, spec.n).less(1);
        Rc::new(Tree::new(
            super::rules(3, spec.n, Peg::C, Some(WAYS)),
            carry(spec.n, Peg::A, Peg::C),
            total,
            split,
        ))
    },
};

const WAYS: &[(Peg, Peg)] = &[
    (Peg::A, Peg::B),
    (Peg::B, Peg::A),
    (Peg::B, Peg::C),
    (Peg::C, Peg::B),
];

fn split(_: &Rules, task: TowerTask, call: &Call) -> Vec<Part> {
    let (disk, from, to) = task.ends();
    let third = call.moves.clone().over(3);
    vec![
        Part::call(2, carry(disk - 1, from, to), third.clone()),
        lift(3, disk, from, Peg::B),
        Part::call(4, carry(disk - 1, to, from), third.clone()),
        lift(5, disk, Peg::B, to),
        Part::call(6, carry(disk - 1, from, to), third),
    ]
}
