//! Every position's distance from the goal, for puzzles that are small enough to search at once.

use anystep_solver::{Cell, Move, Peg, Rules, State};
use std::collections::VecDeque;

/// A puzzle with more positions than this is not searched.
pub const MOST_SEARCHED_POSITIONS: u64 = 100_000;
const UNREACHED: u16 = u16::MAX;

/// Each position's distance from the goal, indexed by [`index_of`].
pub(super) struct Distances(Vec<u16>);

impl Distances {
    /// Searches breadth first, backwards from the goal. `None` if the puzzle is too large.
    pub fn search(rules: &Rules) -> Option<Distances> {
        if positions(&rules.goal)? > MOST_SEARCHED_POSITIONS {
            return None;
        }
        let mut distances = vec![UNREACHED; indices(&rules.goal)];
        distances[index_of(&rules.goal)] = 0;
        let mut queue = VecDeque::from([rules.goal.clone()]);
        while let Some(mut state) = queue.pop_front() {
            let distance = distances[index_of(&state)];
            for back in candidates(&state) {
                state.force(back);
                let index = index_of(&state);
                if distances[index] == UNREACHED && is_legal(rules, &state, back.reversed()) {
                    distances[index] = distance + 1;
                    queue.push_back(state.clone());
                }
                state.force(back.reversed());
            }
        }
        Some(Distances(distances))
    }

    /// `None` if the goal cannot be reached.
    pub fn of(&self, state: &State) -> Option<u32> {
        let distance = self.0[index_of(state)];
        (distance != UNREACHED).then_some(distance.into())
    }

    /// The first of the [`candidates`] that leads nearer to the goal. Stored attempts rely on this choice.
    pub fn next_move(&self, rules: &Rules, state: &State) -> Option<Move> {
        let nearer = self.of(state)?.checked_sub(1)?;
        candidates(state).into_iter().find(|&played| {
            let mut after = state.clone();
            rules.play(&mut after, played).is_ok() && self.of(&after) == Some(nearer)
        })
    }
}

fn is_legal(rules: &Rules, state: &State, played: Move) -> bool {
    rules.play(&mut state.clone(), played).is_ok()
}

/// The legal moves and some more, by the peg or cell that they leave and then by where they land.
fn candidates(state: &State) -> Vec<Move> {
    let mut moves = Vec::new();
    match state {
        State::Towers(towers) => {
            let pegs = (0..towers.pegs()).map(Peg);
            let tops: Vec<(Peg, Option<u32>)> = pegs.map(|peg| (peg, towers.top(peg))).collect();
            for &(from, top) in &tops {
                let Some(disk) = top else { continue };
                for &(to, below) in &tops {
                    if below.is_none_or(|below| below > disk) {
                        moves.push(Move::Disk { disk, from, to });
                    }
                }
            }
        }
        State::Row(row) => {
            let to = row.gap();
            let cells = 1..row.cells().len() as u32;
            let pairs = cells.filter(|&cell| row.has_pair_at(cell));
            moves.extend(pairs.map(|from| Move::Pair { from, to }));
        }
    }
    moves
}

/// How many positions a puzzle has. `None` if they are too many to count.
fn positions(state: &State) -> Option<u64> {
    match state {
        State::Towers(towers) => u64::from(towers.pegs()).checked_pow(towers.disks()),
        State::Row(row) => {
            let stones = row.cells().len() as u64 - 2;
            let mut orders: u64 = 1;
            for chosen in 0..stones / 2 {
                orders = orders.checked_mul(stones - chosen)? / (chosen + 1);
            }
            orders.checked_mul(stones + 1)
        }
    }
}

/// One more than the largest [`index_of`] a position of this puzzle.
fn indices(state: &State) -> usize {
    match state {
        State::Towers(towers) => usize::from(towers.pegs()).pow(towers.disks()),
        State::Row(row) => row.cells().len() << (row.cells().len() - 2),
    }
}

/// A position as a number: a digit for each disk's peg, or the gap's cell and then a bit for each stone.
fn index_of(state: &State) -> usize {
    let mut index = 0;
    match state {
        State::Towers(towers) => {
            for peg in towers.places() {
                index = index * usize::from(towers.pegs()) + peg.index();
            }
        }
        State::Row(row) => {
            index = row.gap() as usize;
            for &cell in row.cells() {
                if cell != Cell::Gap {
                    index = 2 * index + usize::from(cell == Cell::Black);
                }
            }
        }
    }
    index
}
