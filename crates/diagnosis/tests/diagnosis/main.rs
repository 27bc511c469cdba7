//! The diagnosis, held against lists that learners' programs printed and against the programs that it shows.
#![allow(clippy::unwrap_used)]

mod functions;
mod interpreter;
mod known;
mod listings;
mod mutants;
mod traces;

use anystep_diagnosis::{Diagnosis, Printed};
use anystep_solver::Peg;

/// Moves as `AC 2AB`: the disk, if it is printed, and the two pegs.
fn moves(text: &str) -> Vec<Printed> {
    let read = |word: &str| {
        let (disk, pegs) = word.split_at(word.len() - 2);
        let peg = |index: usize| Peg(pegs.as_bytes()[index] - b'A');
        Printed {
            disk: disk.parse().ok(),
            from: peg(0),
            to: peg(1),
        }
    };
    text.split_whitespace().map(read).collect()
}

/// As `base | first-call+print`.
fn causes(diagnosis: &Diagnosis) -> String {
    let mut each = Vec::new();
    for cause in diagnosis.causes() {
        let names: Vec<&str> = cause.iter().map(|part| part.name()).collect();
        each.push(names.join("+"));
    }
    each.join(" | ")
}
