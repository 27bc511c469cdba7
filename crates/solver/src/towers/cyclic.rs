//! Moves in one direction round the pegs.
//!
//! With near(n) the moves to the next peg and far(n) to the one after it,
//! near(n) = 2·far(n−1) + 1 and far(n) = 2·far(n−1) + near(n−1) + 2.

use super::tree::Tree;
use super::{carry, lift};
use crate::call::Work;
use crate::*;
use anystep_words as words;
use std::rc::Rc;

pub(crate) static ABOUT: About = About {
    title: words::puzzle::CYCLIC_TITLE,
    rule: words::puzzle::CYCLIC_RULE,
};

pub(crate) static KIND: Kind = Kind {
    name: "hanoi-cyclic",
    family: Family::Towers,
    code: words::puzzle::CYCLIC_CODE,
    takes: &[Field::To],
    panels: &[Panel::Calls, Panel::Code, Panel::Map, Panel::Pegs],
    build,
};

const WAYS: &[(Peg, Peg)] = &[(Peg::A, Peg::B), (Peg::B, Peg::C), (Peg::C, Peg::A)];

fn build(spec: &Spec) -> Rc<dyn Puzzle> {
    let (mut near, mut far) = (Step::ZERO, Step::ZERO);
    for _ in 0..spec.n {
        let next_near = far.times(2).more(1);
        far = next_near.plus(&near).more(1);
        near = next_near;
    }
    let (moves, twin_moves) = if spec.to == Peg::B {
        (near, far)
    } else {
        (far, near)
    };
    let rules = super::rules(3, spec.n, spec.to, Some(WAYS));
    let mut tree = Tree::new(rules, carry(spec.n, Peg::A, spec.to), moves, split);
    tree.root.twin_moves = twin_moves;
    Rc::new(tree)
}

fn split(_: &Rules, task: TowerTask, call: &Call) -> Vec<Part> {
    let (disk, from, to) = task.ends();
    let (spare, is_near) = (from.third(to), WAYS.contains(&(from, to)));
    let (near, far) = if is_near {
        (&call.moves, &call.twin_moves)
    } else {
        (&call.twin_moves, &call.moves)
    };
    let (near, far) = (far.since(near).less(1), near.shifted_down(1));
    let smaller = |line, from, to| {
        let (moves, twin) = if WAYS.contains(&(from, to)) {
            (&near, &far)
        } else {
            (&far, &near)
        };
        Part {
            moves: moves.clone(),
            line,
            work: Work::Call {
                task: carry(disk - 1, from, to),
                twin_moves: twin.clone(),
            },
        }
    };
    if is_near {
        vec![
            smaller(1, from, spare),
            lift(2, disk, from, to),
            smaller(3, spare, to),
        ]
    } else {
        let (out, on) = (lift(6, disk, from, spare), lift(8, disk, spare, to));
        vec![
            smaller(5, from, to),
            out,
            smaller(7, to, from),
            on,
            smaller(9, from, to),
        ]
    }
}
