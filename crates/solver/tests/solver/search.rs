//! Breadth-first search over the rules alone.

use anystep_solver::{Move, Peg, Rules, State};
use std::collections::HashMap;

/// Moves that might be legal, which include all that are.
fn candidates(state: &State) -> Vec<Move> {
    let mut moves = Vec::new();
    match state {
        State::Row(row) => {
            let to = row.gap();
            moves.extend((1..row.cells().len() as u32).map(|from| Move::Pair { from, to }));
        }
        State::Towers(towers) => {
            let pegs = (0..towers.pegs()).map(Peg);
            for from in pegs.clone() {
                if let Some(disk) = towers.top(from) {
                    moves.extend(pegs.clone().map(|to| Move::Disk { disk, from, to }));
                }
            }
        }
    }
    moves
}

/// The fewest moves to each position that is at most `most` moves from `start`.
pub fn distances_within(rules: &Rules, start: &State, most: u32) -> HashMap<State, u32> {
    let mut found = HashMap::from([(start.clone(), 0)]);
    let mut frontier = vec![start.clone()];
    let mut distance = 0;
    while distance < most && !frontier.is_empty() {
        distance += 1;
        for state in std::mem::take(&mut frontier) {
            for played in candidates(&state) {
                let mut next = state.clone();
                if rules.play(&mut next, played).is_ok() && !found.contains_key(&next) {
                    found.insert(next.clone(), distance);
                    frontier.push(next);
                }
            }
        }
    }
    found
}

/// The fewest moves to every position that can be reached from `start`.
pub fn distances(rules: &Rules, start: &State) -> HashMap<State, u32> {
    distances_within(rules, start, u32::MAX)
}
