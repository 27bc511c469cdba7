//! The slider as a coarse view of the exact step. A range input loses digits, so it only gets a few ticks, and the
//! conversion is in whole numbers.

use crate::playhead::WHOLE_MOVE;
use crate::{Command, Pace, Playhead};
use anystep_solver::{Direction, Range, Step};

const MOST_TICKS: u32 = 10_000;
/// A slider's value has this many decimals, so that a tick has [`PARTS`] parts.
const DECIMALS: usize = 3;
const PARTS: u32 = 1000;
/// The slider's `step`: one part. With `any`, VoiceOver could not move it.
pub const STEP: &str = "0.001";
/// Over more moves than this a move is a few pixels wide, and dragging shows whole steps.
const MOST_MOVES_IN_FLIGHT: u32 = 130;

/// The slider's `max`. Over a short window a tick is a move.
pub fn ticks(window: &Range) -> u32 {
    match window.moves().to_u32() {
        Some(moves) if moves < MOST_TICKS => moves,
        _ => MOST_TICKS,
    }
}

/// Whether a drag skips moves.
pub fn skims(window: &Range) -> bool {
    ticks(window) == MOST_TICKS
}

/// The slider's `value`.
pub fn value(window: &Range, playhead: &Playhead, pace: Pace) -> String {
    let ticks = ticks(window);
    let parts_at = |step: &Step| {
        let done = window.nearest(step).since(&window.first);
        i64::from(done.share_of(&window.moves(), ticks * PARTS))
    };
    let mut parts = parts_at(playhead.step());
    if playhead.is_busy()
        && let Some(other_end) = playhead.other_end(pace)
    {
        let stride = parts_at(&other_end.step) - parts;
        parts += stride * i64::from(playhead.shown_offset(pace).abs()) / i64::from(WHOLE_MOVE);
    }
    let parts = parts as u32;
    format!("{}.{:0DECIMALS$}", parts / PARTS, parts % PARTS)
}

/// What a slider's `value` asks for. `None` if it is not one that a range input from 0 could have.
pub fn drag(window: &Range, value: &str) -> Option<Command> {
    let ticks = ticks(window);
    let all_parts = ticks * PARTS;
    let parts = parse_parts(value)?.min(all_parts);
    if ticks <= MOST_MOVES_IN_FLIGHT {
        let moves = parts.div_ceil(PARTS);
        return Some(Command::Drag {
            step: window.first.more(moves),
            to_go: (moves * PARTS - parts) * (WHOLE_MOVE / PARTS),
        });
    }
    let rounded = window
        .moves()
        .times(parts)
        .more(all_parts / 2)
        .over(all_parts);
    Some(Command::Drag {
        step: window.first.plus(&rounded),
        to_go: 0,
    })
}

/// Which way the value has gone, if by one [`STEP`], as when an assistive tool raises or lowers it.
pub(crate) fn increment(before: &str, after: &str) -> Option<Direction> {
    match i64::from(parse_parts(after)?) - i64::from(parse_parts(before)?) {
        1 => Some(Direction::Forward),
        -1 => Some(Direction::Back),
        _ => None,
    }
}

fn parse_parts(value: &str) -> Option<u32> {
    // Browsers write an exponent only for a value far below one part.
    if value.contains("e-") {
        return Some(0);
    }
    let (whole, fraction) = value.split_once('.').unwrap_or((value, ""));
    let decimals = fraction
        .chars()
        .chain(std::iter::repeat('0'))
        .take(DECIMALS);
    whole
        .chars()
        .chain(decimals)
        .collect::<String>()
        .parse()
        .ok()
}
