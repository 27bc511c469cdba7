//! Puzzles and numbers to test with.

use anystep_solver::{CATALOGUE, Family, Field, Fields, Move, Puzzle, Spec, Step};
use proptest::prelude::{ProptestConfig, Strategy};
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use std::rc::Rc;

/// A fixed seed gives the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn spec(query: &str) -> Spec {
    Spec::parse(&Fields::from_query(query)).unwrap()
}

pub fn puzzle(query: &str) -> Rc<dyn Puzzle> {
    spec(query).puzzle()
}

/// Every puzzle of the catalogue that can have size `n`, with a spread of the options it takes.
pub fn variants(n: u32) -> Vec<String> {
    let of_family = |family| family_variants(family, n);
    Family::ALL.into_iter().flat_map(of_family).collect()
}

pub fn family_variants(family: Family, n: u32) -> Vec<String> {
    if !family.sizes().contains(n) {
        return Vec::new();
    }
    let mut runner = TestRunner::new(ProptestConfig {
        rng_seed: RngSeed::Fixed(n.into()),
        ..seeded(1)
    });
    let mut position = || {
        let letters = proptest::collection::vec(proptest::char::range('A', 'C'), n as usize);
        String::from_iter(letters.new_tree(&mut runner).unwrap().current())
    };
    let mut queries = Vec::new();
    for kind in CATALOGUE.iter().filter(|kind| kind.family == family) {
        let plain = format!("puzzle={}&n={n}", kind.name);
        for field in kind.takes {
            match field {
                Field::To => queries.push(format!("{plain}&to=B")),
                Field::Pegs => queries.extend([5, 8].map(|pegs| format!("{plain}&pegs={pegs}"))),
                Field::Start | Field::Goal => {
                    queries.push(format!("{plain}&start={}&goal={}", position(), position()));
                }
                other => panic!("no values to try for {other:?}"),
            }
        }
        queries.push(plain);
    }
    queries
}

pub fn small(step: &Step) -> u32 {
    step.to_u32().unwrap()
}

/// Every move of a small puzzle.
pub fn moves(puzzle: &dyn Puzzle) -> Vec<Move> {
    (1..=small(puzzle.total()))
        .map(|number| puzzle.move_at(&number.into()).unwrap())
        .collect()
}

/// The step that lies `share` parts in 2^32 − 1 of the way through the solution.
pub fn step_at_share(puzzle: &dyn Puzzle, share: u32) -> Step {
    puzzle.total().clone().times(share).over(u32::MAX)
}

/// Returns `step` and the numbers next to it, as far as they name a move.
pub fn moves_around(puzzle: &dyn Puzzle, step: &Step) -> Vec<Step> {
    let mut numbers = vec![step.less(1), step.clone(), step.more(1)];
    numbers.retain(|number| puzzle.has_move(number));
    numbers
}
