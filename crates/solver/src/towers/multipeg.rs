//! Four to eight pegs, by Frame and Stewart's method.
//!
//! Each further disk costs a power of two, and [`reach`] counts the disks that cost at most a given power.

use super::lift;
use super::tree::Tree;
use crate::*;
use anystep_words as words;
use std::rc::Rc;

pub(crate) static ABOUT: About = About {
    title: words::puzzle::MULTIPEG_TITLE,
    rule: words::puzzle::MULTIPEG_RULE,
};

pub(crate) static KIND: Kind = Kind {
    name: "hanoi-multipeg",
    family: Family::Towers,
    code: words::puzzle::MULTIPEG_CODE,
    takes: &[Field::Pegs],
    panels: &[Panel::Calls, Panel::Code, Panel::Pegs],
    build: |spec| {
        let last = Peg(spec.pegs - 1);
        let (rules, task) = (
            super::rules(spec.pegs, spec.n, last, None),
            super::carry(spec.n, Peg::A, last),
        );
        Rc::new(Tree::new(
            rules,
            task,
            cost(spec.n, spec.pegs.into()),
            split,
        ))
    },
};

/// How many disks cost at most 2^`power` moves each: C(power + pegs − 2, pegs − 2).
fn reach(pegs: u32, power: u32) -> u32 {
    (1..pegs - 1).fold(1, |ways, chosen| ways * (power + chosen) / chosen)
}

/// The largest of `disks` disks adds 2 to this power.
fn last_power(disks: u32, pegs: u32) -> u32 {
    (0..disks)
        .find(|&power| reach(pegs, power) >= disks)
        .unwrap_or(0)
}

fn cost(disks: u32, pegs: u32) -> Step {
    (0..=last_power(disks, pegs))
        .rev()
        .fold(Step::ZERO, |sum, power| {
            let cheaper = power.checked_sub(1).map_or(0, |lower| reach(pegs, lower));
            sum.times(2).more(reach(pegs, power).min(disks) - cheaper)
        })
}

/// Of the equally good splits, this parks the most disks, on the first free peg.
fn split(rules: &Rules, task: TowerTask, call: &Call) -> Vec<Part> {
    let ((largest, from, to), disks) = (task.ends(), task.disks.count());
    let all = rules.start.towers().map_or(0, Towers::pegs);
    let pegs = u32::from(all) - task.barred.count_ones();
    let is_free = |peg: &Peg| *peg != from && *peg != to && task.barred >> peg.0 & 1 == 0;
    let park = (0..all).map(Peg).find(is_free).unwrap_or(to);
    let lower = last_power(disks, pegs).checked_sub(1);
    let parked = lower.map_or(0, |power| {
        reach(pegs, power).min(disks - reach(pegs - 1, power))
    });

    let top = Span::new(task.disks.first, task.disks.first + parked - 1);
    let top_moves = cost(parked, pegs);
    let carry = |disks, from, to, barred| {
        Task::Tower(TowerTask {
            disks,
            from: Some(from),
            to: Some(to),
            barred,
        })
    };
    let middle = if disks - parked == 1 {
        lift(3, largest, from, to)
    } else {
        let rest = carry(
            Span::new(top.last + 1, largest),
            from,
            to,
            task.barred | 1 << park.0,
        );
        Part::call(4, rest, call.moves.since(&top_moves.clone().times(2)))
    };
    vec![
        Part::call(2, carry(top, from, park, task.barred), top_moves.clone()),
        middle,
        Part::call(5, carry(top, park, to, task.barred), top_moves),
    ]
}
