//! What it means to take from or put on a spot, in each family of puzzles.

use anystep_scene::Spot;
use anystep_solver::{Illegal, Move, Peg, Span, State};

fn peg_at(spot: Spot) -> Result<Peg, Illegal> {
    u8::try_from(spot).map(Peg).or(Err(Illegal::NotOnBoard))
}

pub(super) fn all(state: &State) -> Span {
    match state {
        State::Towers(towers) => Span::new(0, u32::from(towers.pegs()) - 1),
        State::Row(row) => Span::new(1, row.cells().len() as u32),
    }
}

/// Where the keyboard begins.
pub(super) fn first_cursor(state: &State) -> Spot {
    match state {
        State::Towers(_) => 0,
        State::Row(row) => row.gap(),
    }
}

/// Whether the piece taken from `held` lay on `spot`.
pub(super) fn covers(state: &State, held: Spot, spot: Spot) -> bool {
    match state {
        State::Towers(_) => spot == held,
        State::Row(_) => Span::new(held, held + 1).contains(spot),
    }
}

/// Whether choosing `spot` with a piece in hand means to put it there, rather than to take another.
pub(super) fn is_destination(state: &State, spot: Spot) -> bool {
    match state {
        State::Towers(_) => true,
        State::Row(row) => covers(state, row.gap(), spot),
    }
}

/// The spot that names the piece which choosing `spot` takes.
pub(super) fn piece_at(state: &State, spot: Spot) -> Result<Spot, Illegal> {
    match state {
        State::Towers(towers) => {
            let peg = peg_at(spot)?;
            towers.top(peg).ok_or(Illegal::EmptyPeg(peg))?;
            Ok(spot)
        }
        // The last stone before the gap or the end comes with its left neighbour.
        State::Row(row) => [spot, spot.saturating_sub(1)]
            .into_iter()
            .find(|&cell| row.has_pair_at(cell))
            .ok_or(Illegal::NotTwoStones),
    }
}

/// The move that carries the piece at `held` to `spot`. The rules may yet refuse it.
pub(super) fn move_between(state: &State, held: Spot, spot: Spot) -> Result<Move, Illegal> {
    match state {
        State::Towers(towers) => {
            let from = peg_at(held)?;
            let disk = towers.top(from).ok_or(Illegal::EmptyPeg(from))?;
            Ok(Move::Disk {
                disk,
                from,
                to: peg_at(spot)?,
            })
        }
        State::Row(row) => {
            let to = if is_destination(state, spot) {
                row.gap()
            } else {
                spot
            };
            Ok(Move::Pair { from: held, to })
        }
    }
}
