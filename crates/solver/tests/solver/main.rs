//! The solver against independent truths: simulation, search and published figures.
#![allow(clippy::unwrap_used)]

mod laws;
mod navigation;
mod options;
mod recursive;
mod shortest;

use anystep_solver::*;
use std::rc::Rc;

fn spec(query: &str) -> Spec {
    Spec::parse(&Fields::from_query(query)).unwrap()
}

fn puzzle(query: &str) -> Rc<dyn Puzzle> {
    spec(query).puzzle()
}

/// Every puzzle of the catalogue that can have size `n`, with a spread of the options it takes.
fn variants(n: u32) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(n.into());
    let mut letters = || (0..n).map(|_| random.char('A'..='C')).collect::<String>();
    let mut queries = Vec::new();
    for kind in CATALOGUE
        .iter()
        .filter(|kind| kind.family.sizes().contains(n))
    {
        let plain = format!("puzzle={}&n={n}", kind.name);
        for field in kind.takes {
            match field {
                Field::To => queries.push(format!("{plain}&to=B")),
                Field::Pegs => queries.extend([5, 8].map(|pegs| format!("{plain}&pegs={pegs}"))),
                _ => queries.push(format!("{plain}&start={}&goal={}", letters(), letters())),
            }
        }
        queries.push(plain);
    }
    queries
}

fn moves(puzzle: &dyn Puzzle) -> Vec<Move> {
    (1..=puzzle.total().to_u32().unwrap())
        .map(|number| puzzle.move_at(&number.into()).unwrap())
        .collect()
}
