//! Moves in one direction round the pegs.
//!
//! With near(n) the moves to the next peg and far(n) to the one after it,
//! near(n) = 2·far(n−1) + 1 and far(n) = 2·far(n−1) + near(n−1) + 2.

use super::tree::Tree;
use super::{carry, lift};
use crate::call::Work;
use crate::*;
use std::rc::Rc;

pub(crate) static ABOUT: About = About {
    title: text!("Cyclic moves", "循环汉诺塔", "循環河內塔"),
    rule: text!(
        "Move the tower with disks going one way only: A → B, B → C or C → A.",
        "搬动整座塔，圆盘只能单向移动：A → B、B → C 或 C → A。",
        "搬動整座塔，圓盤只能單向移動：A → B、B → C 或 C → A。"
    ),
};

pub(crate) static KIND: Kind = Kind {
    name: "hanoi-cyclic",
    family: Family::Towers,
    code: text!(
        "near(n):  # one peg on\n  far(n − 1)\n  move disk n one peg on\n  far(n − 1)\nfar(n):  # two pegs on\n  far(n − 1)\n  move disk n one peg on\n  near(n − 1)\n  move disk n one peg on\n  far(n − 1)",
        "near(n):  # 前进一柱\n  far(n − 1)\n  n 号盘前进一柱\n  far(n − 1)\nfar(n):  # 前进两柱\n  far(n − 1)\n  n 号盘前进一柱\n  near(n − 1)\n  n 号盘前进一柱\n  far(n − 1)",
        "near(n):  # 前進一柱\n  far(n − 1)\n  n 號盤前進一柱\n  far(n − 1)\nfar(n):  # 前進兩柱\n  far(n − 1)\n  n 號盤前進一柱\n  near(n − 1)\n  n 號盤前進一柱\n  far(n − 1)"
    ),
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
