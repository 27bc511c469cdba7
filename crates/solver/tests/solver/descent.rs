//! The towers' fast paths against the plain way: splitting one call after another.

use crate::support::{
    family_variants, moves_around, puzzle, seeded, small, step_at_share, variants,
};
use anystep_solver::{Bounds, Call, Family, Move, Node, Puzzle, State, Step, decimal_bounds};
use proptest::prelude::*;

struct Descent {
    state: State,
    played: Move,
    calls: Vec<Call>,
}

/// Runs each call that ends before the move at one stroke, and enters the one that holds it.
fn descend(puzzle: &dyn Puzzle, number: &Step) -> Descent {
    let goal = puzzle.rules().goal.towers().unwrap();
    let mut towers = puzzle.rules().start.towers().unwrap().clone();
    let mut calls = vec![puzzle.root().clone()];
    let mut parts = puzzle.split(puzzle.root()).into_iter();
    let mut step = Step::ZERO;
    loop {
        match parts.next().unwrap().node(step.clone()) {
            Node::Call(call) if call.last() < *number => {
                let task = call.task.tower().unwrap();
                for disk in task.disks.first..=task.disks.last {
                    towers.place(disk, task.to.or(goal.peg_of(disk)).unwrap());
                }
                step = call.last();
            }
            Node::Call(call) => {
                parts = puzzle.split(&call).into_iter();
                calls.push(call);
            }
            Node::Move(played @ Move::Disk { disk, to, .. }) => {
                towers.place(disk, to);
                step = step.more(1);
                if step == *number {
                    let state = State::Towers(towers);
                    return Descent {
                        state,
                        played,
                        calls,
                    };
                }
            }
            Node::Move(Move::Pair { .. }) => panic!("a tower moved stones"),
        }
    }
}

fn check(puzzle: &dyn Puzzle, number: &Step, skip: u32, query: &str) {
    let plain = descend(puzzle, number);
    let context = format!("{query} {number}");
    assert_eq!(puzzle.move_at(number), Some(plain.played), "{context}");
    assert_eq!(
        puzzle.step_of(&plain.state).as_ref(),
        Some(number),
        "{context}"
    );
    assert_eq!(puzzle.state_at(number), Some(plain.state), "{context}");

    let stack = puzzle.calls_at(number, skip, 8);
    let window: Vec<Call> = plain
        .calls
        .iter()
        .skip(skip as usize)
        .take(8)
        .cloned()
        .collect();
    assert_eq!(stack.depth as usize, plain.calls.len(), "{context}");
    assert_eq!(stack.calls, window, "{context}");
}

fn has_right_bounds(puzzle: &dyn Puzzle, calls: &[Call]) -> bool {
    let converted = calls.iter().rev().map(|call| Bounds {
        first: call.first().to_string(),
        last: call.last().to_string(),
    });
    decimal_bounds(puzzle, calls).eq(converted)
}

#[test]
fn every_move_of_small_towers_is_found() {
    for n in 1..=5 {
        for query in family_variants(Family::Towers, n) {
            let puzzle = puzzle(&query);
            for number in 1..=small(puzzle.total()) {
                for skip in 0..=n {
                    check(&*puzzle, &number.into(), skip, &query);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    /// Leading bits cannot tell the moves at the ends of a call from their neighbours, so those are tried too.
    #[test]
    fn moves_of_tall_towers_are_found(n in 6..200u32, share in 1u32.., depth: prop::sample::Index, skip in 0..200u32) {
        for query in family_variants(Family::Towers, n) {
            let puzzle = puzzle(&query);
            let number = step_at_share(&*puzzle, share).max(1u32.into());
            let calls = descend(&*puzzle, &number).calls;
            let call = depth.get(&calls);
            for landmark in [number, call.start.clone(), call.last()] {
                for number in moves_around(&*puzzle, &landmark) {
                    check(&*puzzle, &number, skip % n, &query);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn derived_bounds_match_converted_ones(n in 300..800u32, share: u32, skip in 0..300u32, limit in 0..800u32) {
        for query in variants(n) {
            let puzzle = puzzle(&query);
            for number in [1u32.into(), step_at_share(&*puzzle, share), puzzle.total().clone()] {
                let calls = puzzle.calls_at(&number, skip, limit).calls;
                assert!(has_right_bounds(&*puzzle, &calls), "{query} {number}");
            }
        }
    }
}

#[test]
fn calls_that_are_not_nested_still_get_their_bounds() {
    let mut calls = Vec::new();
    for query in variants(600) {
        let puzzle = puzzle(&query);
        calls.extend(puzzle.calls_at(&puzzle.total().clone().over(7), 0, 3).calls);
    }
    for query in variants(550) {
        assert!(has_right_bounds(&*puzzle(&query), &calls), "{query}");
    }
}
