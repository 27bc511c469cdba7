//! The slider as a coarse view of the exact step, in integer arithmetic.

use crate::playhead::WHOLE;
use crate::{Command, Playhead};
use anystep_solver::{Range, Step};

const MOST_TICKS: u32 = 10_000;
/// A slider's value is read and written to this many parts of a tick.
const PARTS: u32 = 1000;
/// Over more moves than this a move is a few pixels wide, and dragging shows whole steps.
const MOST_SCRUBBED: u32 = 130;

/// The slider's `max`. Over a short window a tick is a move.
pub fn ticks(window: &Range) -> u32 {
    window
        .moves()
        .to_u32()
        .map_or(MOST_TICKS, |moves| moves.min(MOST_TICKS))
}

/// Whether a drag skips moves.
pub fn skims(window: &Range) -> bool {
    ticks(window) == MOST_TICKS
}

/// The slider's `value`.
pub fn value(window: &Range, playhead: &Playhead) -> String {
    let (moves, done) = (window.moves(), playhead.step().since(&window.first));
    let mut parts = done.share_of(&moves, ticks(window) * PARTS);
    if playhead.is_busy() && ticks(window) <= MOST_SCRUBBED {
        parts = parts.saturating_add_signed(playhead.offset() / (WHOLE / PARTS as i32));
    }
    format!("{}.{:03}", parts / PARTS, parts % PARTS)
}

/// What a slider's `value` asks for.
pub fn drag(window: &Range, value: &str) -> Command {
    let (whole, fraction) = value.split_once('.').unwrap_or((value, ""));
    let digits: String = whole
        .chars()
        .chain(fraction.chars().chain(['0'; 3]).take(3))
        .collect();
    let scale = ticks(window) * PARTS;
    let parts = digits
        .parse()
        .ok()
        .filter(|_| !value.contains('e'))
        .unwrap_or(0u32)
        .min(scale);
    let (moves, to_go) = if ticks(window) <= MOST_SCRUBBED {
        (
            Step::from(parts.div_ceil(PARTS)),
            (PARTS - parts % PARTS) % PARTS * (WHOLE as u32 / PARTS),
        )
    } else {
        (window.moves().times(parts).more(scale / 2).over(scale), 0)
    };
    Command::Drag(window.first.plus(&moves), to_go)
}
