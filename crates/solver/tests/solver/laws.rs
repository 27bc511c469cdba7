//! What must hold for every puzzle in the catalogue.

use crate::search::distances;
use crate::support::{
    family_variants, moves, moves_around, puzzle, seeded, small, spec, step_at_share, variants,
};
use anystep_solver::{Call, Family, Lang, Move, Node, Puzzle, Stack, State, Step};
use proptest::prelude::*;

/// Sizes at which steps outgrow a machine word or a float, and a large one.
const LARGE_SIZES: [u32; 6] = [33, 54, 64, 65, 130, 599];

// Positions are compared with `assert!`, since they can be too long to print.
fn check_move(puzzle: &dyn Puzzle, number: &Step, name: &str) {
    let mut state = puzzle.state_at(&number.less(1)).unwrap();
    let played = puzzle.move_at(number).unwrap();
    assert_eq!(
        puzzle.rules().play(&mut state, played),
        Ok(()),
        "{name} {number}"
    );
    assert!(puzzle.state_at(number).unwrap() == state, "{name} {number}");
    assert_eq!(puzzle.step_of(&state).as_ref(), Some(number), "{name}");
}

fn check_ends(puzzle: &dyn Puzzle, name: &str) {
    let rules = puzzle.rules();
    assert!(
        puzzle.state_at(&Step::ZERO).unwrap() == rules.start,
        "{name}"
    );
    assert!(
        puzzle.state_at(puzzle.total()).unwrap() == rules.goal,
        "{name}"
    );
    assert_eq!(puzzle.step_of(&rules.start), Some(Step::ZERO), "{name}");
    assert_eq!(puzzle.move_at(&Step::ZERO), None, "{name}");

    let past = puzzle.total().more(1);
    assert_eq!(puzzle.state_at(&past), None, "{name}");
    assert_eq!(puzzle.move_at(&past), None, "{name}");
    assert_eq!(puzzle.calls_at(&past, 0, 9), Stack::default(), "{name}");
}

#[test]
fn every_step_of_small_puzzles_follows_from_the_last() {
    let towers = (0..=7).flat_map(|n| family_variants(Family::Towers, n));
    let stones = (4..=40).flat_map(|n| family_variants(Family::Stones, n));
    for query in towers.chain(stones) {
        let puzzle = puzzle(&query);
        check_ends(&*puzzle, &query);
        for number in 1..=small(puzzle.total()) {
            check_move(&*puzzle, &number.into(), &query);
        }
    }
}

#[test]
fn huge_steps_at_landmarks_follow_from_the_last() {
    for query in LARGE_SIZES.into_iter().flat_map(variants) {
        let puzzle = puzzle(&query);
        check_ends(&*puzzle, &query);
        let mut landmarks = [32, 53, 63, 64, 128].map(Step::power_of_two).to_vec();
        // The ends of the outermost parts, which puts us on both sides of the largest disk's move.
        let mut end = Step::ZERO;
        for part in puzzle.split(puzzle.root()) {
            end = end.plus(&part.moves);
            landmarks.push(end.clone());
        }
        for landmark in landmarks {
            for number in moves_around(&*puzzle, &landmark) {
                check_move(&*puzzle, &number, &query);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn huge_steps_anywhere_follow_from_the_last(n in prop::sample::select(&LARGE_SIZES), share: u32) {
        for query in variants(n) {
            let puzzle = puzzle(&query);
            for number in moves_around(&*puzzle, &step_at_share(&*puzzle, share)) {
                check_move(&*puzzle, &number, &query);
            }
        }
    }
}

#[test]
fn the_laws_hold_at_the_limits() {
    let limits = Family::ALL.map(|family| family.sizes().last);
    for query in limits.into_iter().flat_map(variants) {
        let puzzle = puzzle(&query);
        let name: String = query.chars().take(40).collect();
        check_ends(&*puzzle, &name);
        check_move(&*puzzle, &puzzle.total().clone().over(2).more(1), &name);
        check_move(&*puzzle, &puzzle.total().clone().times(5).over(7), &name);
    }
}

#[test]
fn positions_off_the_solution_have_no_step() {
    let strangers = ["n=6", "puzzle=stones&n=6"].map(|query| puzzle(query).rules().start.clone());
    // Eight pegs have too many positions to search.
    for query in (0..=5)
        .flat_map(variants)
        .filter(|query| !query.contains("pegs=8"))
    {
        let puzzle = puzzle(&query);
        let visited: Vec<State> = (0..=small(puzzle.total()))
            .map(|step| puzzle.state_at(&step.into()).unwrap())
            .collect();
        for state in distances(puzzle.rules(), &puzzle.rules().start).keys() {
            let truth = visited.iter().position(|seen| seen == state);
            let found = puzzle.step_of(state).map(|step| small(&step) as usize);
            assert_eq!(found, truth, "{query} {state:?}");
        }
        for stranger in &strangers {
            assert_eq!(puzzle.step_of(stranger), None, "{query}");
        }
    }
}

/// Appends the moves of a call, found through its outline.
fn flatten(puzzle: &dyn Puzzle, call: &Call, lines: usize, found: &mut Vec<Move>) {
    for part in puzzle.split(call) {
        assert!(usize::from(part.line) < lines);
    }
    for part in puzzle.outline(call) {
        match part.node(Step::from(found.len() as u32)) {
            Node::Call(inner) => flatten(puzzle, &inner, lines, found),
            Node::Move(played) => found.push(played),
        }
    }
    assert_eq!(small(&call.last()) as usize, found.len());
}

#[test]
fn outlines_reach_every_move_and_lines_of_code_exist() {
    let short = [0, 1, 4, 6].into_iter().flat_map(variants);
    for query in short.chain(family_variants(Family::Stones, 150)) {
        let code = spec(&query).kind().code;
        let lines = code.get(Lang::En).lines().count();
        for lang in Lang::ALL {
            assert_eq!(code.get(lang).lines().count(), lines, "{query}");
        }
        let puzzle = puzzle(&query);
        let mut found = Vec::new();
        flatten(&*puzzle, puzzle.root(), lines, &mut found);
        assert_eq!(found, moves(&*puzzle), "{query}");
    }
}

#[test]
fn each_part_names_a_line_that_does_what_it_does() {
    for query in variants(6).into_iter().chain(variants(20)) {
        let code: Vec<&str> = spec(&query).kind().code.get(Lang::En).lines().collect();
        let puzzle = puzzle(&query);
        let number = puzzle.total().clone().over(3).more(1);
        for call in puzzle.calls_at(&number, 0, u32::MAX).calls {
            for part in puzzle.split(&call) {
                let line = code[usize::from(part.line)];
                let is_fitting = match part.played() {
                    Some(Move::Disk { .. }) => line.contains("move"),
                    Some(Move::Pair { .. }) => line.contains("jump"),
                    None => line.starts_with(' ') && line.contains('('),
                };
                assert!(is_fitting, "{query}: {line}");
            }
        }
    }
}
