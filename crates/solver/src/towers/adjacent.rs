//! Moves between neighbouring pegs only. The solution passes through all 3^n positions.

use super::tree::Tree;
use super::{carry, lift};
use crate::*;
use std::rc::Rc;

pub(crate) static ABOUT: About = About {
    title: text!("Adjacent pegs", "相邻柱汉诺塔", "相鄰柱河內塔"),
    rule: text!(
        "Move the tower from A to C, each disk going only to a neighbouring peg.",
        "把塔从 A 搬到 C，圆盘每次只能移到相邻的柱子。",
        "把塔從 A 搬到 C，圓盤每次只能移到相鄰的柱子。"
    ),
};

pub(crate) static KIND: Kind = Kind {
    name: "hanoi-adjacent",
    family: Family::Towers,
    code: text!(
        "across(n, from, to):\n  if n = 0: return\n  across(n − 1, from, to)\n  move disk n: from → B\n  across(n − 1, to, from)\n  move disk n: B → to\n  across(n − 1, from, to)",
        "across(n, 起点, 终点):\n  若 n = 0: 返回\n  across(n − 1, 起点, 终点)\n  移动 n 号盘: 起点 → B\n  across(n − 1, 终点, 起点)\n  移动 n 号盘: B → 终点\n  across(n − 1, 起点, 终点)",
        "across(n, 起點, 終點):\n  若 n = 0: 返回\n  across(n − 1, 起點, 終點)\n  移動 n 號盤: 起點 → B\n  across(n − 1, 終點, 起點)\n  移動 n 號盤: B → 終點\n  across(n − 1, 起點, 終點)"
    ),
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
