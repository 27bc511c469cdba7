//! Which moments an animation shows, and for how long.

use crate::{ExportError, MOST_MOVES};
use anystep_solver::{Range, Speed, Step};

/// The pauses on the first and on the last step.
const FIRST_REST_MILLIS: u32 = 700;
const LAST_REST_MILLIS: u32 = 1400;
/// A GIF cannot show a frame for less.
const QUICKEST_MOVE_MILLIS: u32 = 20;
/// A slower move shows nothing more.
const SLOWEST_MOVE_MILLIS: u32 = 10_000;
/// How long a move lasts at a thousandth of a move a second, the unit of [`Speed`].
const MILLIS_AT_UNIT_SPEED: u32 = 1_000_000;
/// 25 pictures a second.
const SHOT_MILLIS: u32 = 40;
const MOST_SHOTS_PER_MOVE: u32 = 16;
/// An animation of more moves than this gets fewer shots of each, to keep its file small.
const MOST_MOVES_IN_DETAIL: u32 = 64;
const MOST_SHOTS_PER_MOVE_IF_LONG: u32 = 8;

/// One picture of an animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub number: Step,
    /// How much of that move is done, from 0 to 1.
    pub progress: f32,
    /// How long until the next.
    pub millis: u32,
}

/// The pictures that show a range at a speed, at up to 25 a second while a move lasts.
///
/// # Errors
/// If the range is too long.
pub fn storyboard(range: &Range, speed: &Speed) -> Result<Vec<Shot>, ExportError> {
    let moves = match range.moves().to_u32() {
        Some(moves) if moves <= MOST_MOVES => moves,
        _ => return Err(ExportError::TooLong(range.moves())),
    };
    let most_shots = if moves <= MOST_MOVES_IN_DETAIL {
        MOST_SHOTS_PER_MOVE
    } else {
        MOST_SHOTS_PER_MOVE_IF_LONG
    };
    let move_millis = move_millis(speed);
    let shots_per_move = (move_millis / SHOT_MILLIS).clamp(1, most_shots);
    // Rounding the running total makes a move's shots add up to its time.
    let millis_after = |shots: u32| move_millis * shots / shots_per_move;

    let mut shots = vec![Shot {
        number: range.first.clone(),
        progress: 1.0,
        millis: FIRST_REST_MILLIS,
    }];
    for nth_move in 1..=moves {
        for nth_shot in 1..=shots_per_move {
            shots.push(Shot {
                number: range.first.more(nth_move),
                progress: nth_shot as f32 / shots_per_move as f32,
                millis: millis_after(nth_shot) - millis_after(nth_shot - 1),
            });
        }
    }
    if let Some(last) = shots.last_mut() {
        last.millis = LAST_REST_MILLIS;
    }
    Ok(shots)
}

fn move_millis(speed: &Speed) -> u32 {
    match speed.thousandths().to_u32() {
        Some(thousandths) => {
            (MILLIS_AT_UNIT_SPEED / thousandths).clamp(QUICKEST_MOVE_MILLIS, SLOWEST_MOVE_MILLIS)
        }
        None => QUICKEST_MOVE_MILLIS,
    }
}
