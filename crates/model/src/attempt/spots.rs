//! What it means to take from or put on a spot, in each family of puzzles.

use anystep_scene::{Hit, Spot, Touched};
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

/// The spot that names the piece which a hit takes.
pub(super) fn piece_at(state: &State, hit: Hit) -> Result<Spot, Illegal> {
    let Hit { spot, touched } = hit;
    match state {
        State::Towers(towers) => {
            let peg = peg_at(spot)?;
            towers.top(peg).ok_or(Illegal::EmptyPeg(peg))?;
            Ok(spot)
        }
        State::Row(row) => {
            // A stone comes with its right neighbour, unless it has none or is taken at its left join.
            let mut pairs = [spot, spot.saturating_sub(1)];
            if touched
                == (Touched::Area {
                    is_near_left_edge: true,
                })
            {
                pairs.reverse();
            }
            let pair = pairs.into_iter().find(|&cell| row.has_pair_at(cell));
            pair.ok_or(Illegal::NotTwoStones)
        }
    }
}

/// Returns the spot of the piece that a drag takes. Unlike a tap, it takes the very disk that it begins on.
pub(super) fn dragged_piece(state: &State, hit: Hit) -> Result<Spot, Illegal> {
    match (state, hit.touched) {
        (State::Towers(towers), Touched::Disk(disk)) => {
            let peg = towers.peg_of(disk).ok_or(Illegal::NotOnBoard)?;
            if towers.top(peg) == Some(disk) {
                Ok(peg.0.into())
            } else {
                Err(Illegal::NotOnTop { disk, peg })
            }
        }
        (State::Towers(_) | State::Row(_), _) => piece_at(state, hit),
    }
}

/// Whether a hit is on a disk or a stone, rather than on the empty board.
pub(super) fn is_on_piece(state: &State, hit: Hit) -> bool {
    match state {
        State::Towers(_) => matches!(hit.touched, Touched::Disk(_)),
        State::Row(row) => hit.touched != Touched::Nothing && !covers(state, row.gap(), hit.spot),
    }
}

/// The piece that two spots name together: a pair, by both its stones.
pub(super) fn piece_of_both(state: &State, one: Spot, other: Spot) -> Option<Spot> {
    let left = one.min(other);
    (one.abs_diff(other) == 1 && state.row()?.has_pair_at(left)).then_some(left)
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

/// The spot that a move takes its piece from.
pub(super) fn source_of(played: Move) -> Spot {
    match played {
        Move::Disk { from, .. } => from.0.into(),
        Move::Pair { from, .. } => from,
    }
}
