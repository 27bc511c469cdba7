//! Which moments an animation shows, and for how long.

use crate::ExportError;
use crate::limits::{MOST_MOVES, MOST_STOPS};
use anystep_model::{Place, Stops};
use anystep_solver::{Family, Lang, Options, Speed};
use anystep_words::{export as words, say};

/// The pauses on the first and on the last step.
const FIRST_REST_MILLIS: u32 = 700;
const LAST_REST_MILLIS: u32 = 1400;
/// Speeds are in thousandths of a move a second. A GIF cannot show a frame for less than 20 ms.
const FASTEST: u32 = 50_000;
/// A slower move shows nothing more.
const SLOWEST: u32 = 100;
/// How long a move lasts at a thousandth of a move a second.
const MILLIS_AT_UNIT_SPEED: u32 = 1_000_000;
/// 25 pictures a second.
const FRAME_MILLIS: u32 = 40;
const MOST_FRAMES_PER_MOVE: u32 = 16;
/// An animation of more moves than this gets fewer frames of each, to keep its file small.
const MOST_MOVES_IN_DETAIL: usize = 64;
const FEWER_FRAMES_PER_MOVE: u32 = 8;
/// A taller tower than this gets fewer frames of each move, since its stacks shift as a whole and make each frame large.
const MOST_DISKS_IN_DETAIL: u32 = 24;

/// One picture of an animation.
#[derive(Clone, Debug, PartialEq)]
pub struct AnimationFrame {
    pub place: Place,
    /// How much of the move or hop that leads there is done, from 0 to 1.
    pub progress: f32,
    /// How long until the next.
    pub millis: u32,
}

/// The pictures that show the range, at up to 25 a second while a move lasts. They keep to `budget` if one for each
/// stop would.
pub(crate) fn frames(
    options: &Options,
    budget: Option<u32>,
) -> Result<Vec<AnimationFrame>, ExportError> {
    let stops = later_stops(options)?;
    let moves = stops.iter().filter(|stop| follows_move(stop)).count();
    let spec = &options.spec;
    let most_frames = match spec.kind().family {
        _ if moves > MOST_MOVES_IN_DETAIL => FEWER_FRAMES_PER_MOVE,
        Family::Towers if spec.n() > MOST_DISKS_IN_DETAIL => FEWER_FRAMES_PER_MOVE,
        Family::Towers | Family::Stones => MOST_FRAMES_PER_MOVE,
    };
    let stride_millis = MILLIS_AT_UNIT_SPEED / playable(&options.speed);
    let affordable = budget.and_then(|budget| {
        let spare = budget.checked_sub(1 + stops.len() as u32)?;
        Some(1 + spare.checked_div(moves as u32)?)
    });
    let most_frames = most_frames.min(affordable.unwrap_or(most_frames));
    let frames_per_move = (stride_millis / FRAME_MILLIS).clamp(1, most_frames);

    let mut frames = vec![AnimationFrame {
        place: options.range.first.clone().into(),
        progress: 1.0,
        millis: FIRST_REST_MILLIS,
    }];
    for stop in stops {
        let count = if follows_move(&stop) {
            frames_per_move
        } else {
            1
        };
        // Rounding the running total makes a stride's frames add up to its time.
        let millis_after = |frames: u32| stride_millis * frames / count;
        frames.extend((1..=count).map(|nth| AnimationFrame {
            place: stop.clone(),
            progress: nth as f32 / count as f32,
            millis: millis_after(nth) - millis_after(nth - 1),
        }));
    }
    if let Some(last) = frames.last_mut() {
        last.millis = last.millis.max(LAST_REST_MILLIS);
    }
    Ok(frames)
}

pub(crate) fn speed_notice(speed: &Speed, lang: Lang) -> Option<String> {
    let to_speed = |thousandths: u32| Speed::from_thousandths(thousandths.into());
    let played = to_speed(playable(speed));
    (played != *speed).then(|| {
        say!(
            lang,
            words::SPEED_LIMITED,
            slowest = to_speed(SLOWEST),
            fastest = to_speed(FASTEST),
            speed = played
        )
    })
}

/// Where the player stops on its way through the range, after the first step.
fn later_stops(options: &Options) -> Result<Vec<Place>, ExportError> {
    let range = &options.range;
    let has_hops = options.block > 1 && options.spec.kind().family == Family::Towers;
    if !has_hops && range.moves() > MOST_MOVES.into() {
        return Err(ExportError::TooLong(range.moves()));
    }
    let listing = options.listing.shown(options.spec.kind(), options.block);
    let stops = Stops::new(&*options.puzzle, options.by, options.block, listing);
    let mut places = Vec::new();
    let mut moves = 0;
    let mut place = Place::from(range.first.clone());
    loop {
        // A step's calls and returns are counted at once, as thousands may follow one move.
        let last = stops.last_at(place.step, range);
        let event_at = |event| Place {
            step: last.step.clone(),
            event,
        };
        if places.len() + last.event as usize > MOST_STOPS as usize {
            return Err(ExportError::TooManyStops(MOST_STOPS));
        }
        places.extend((1..=last.event).map(event_at));
        let Some(next) = stops.after(&last, range) else {
            return Ok(places);
        };
        moves += 1;
        if moves > MOST_MOVES {
            return Err(ExportError::TooManyStops(MOST_MOVES));
        }
        places.push(next.clone());
        place = next;
    }
}

/// Nothing moves while a call is entered or returns.
fn follows_move(stop: &Place) -> bool {
    stop.event == 0
}

/// The nearest speed that an animation can have, in thousandths.
fn playable(speed: &Speed) -> u32 {
    match speed.thousandths().to_u32() {
        Some(thousandths) => thousandths.clamp(SLOWEST, FASTEST),
        None => FASTEST,
    }
}
