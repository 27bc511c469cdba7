//! How fast time passes.

use crate::{Solution, Stops};
use anystep_solver::{By, ListingKind, Range, Speed, Step};

/// These speeds are always offered. They are in thousandths of a move a second.
const USUAL_SPEEDS: [u32; 4] = [500, 1500, 4000, 10_000];
/// These speeds are offered where the range would still take over a minute.
const FAST_SPEEDS: [u32; 3] = [100_000, 1_000_000, 1_000_000_000];
/// From this speed a move is too brief to draw in flight.
const BLUR_SPEED: u32 = 16_000;
/// From this speed every frame passes several moves.
const SKIM_SPEED: u32 = 200_000;

/// What a [`Playhead`](crate::Playhead) needs to know besides its own place.
#[derive(Clone, Copy)]
pub struct Pace<'a> {
    pub speed: &'a Speed,
    pub looping: bool,
    /// Draw whole steps only.
    pub reduces_motion: bool,
    pub stops: Stops<'a>,
}

impl Pace<'_> {
    pub(crate) fn blurs(self) -> bool {
        *self.speed.thousandths() >= BLUR_SPEED.into()
    }

    pub(crate) fn skims(self) -> bool {
        *self.speed.thousandths() >= SKIM_SPEED.into()
    }

    /// The millionths of a move that playback covers in this many microseconds.
    pub(crate) fn distance(self, micros: u32) -> Step {
        self.speed.thousandths().clone().times(micros).over(1000)
    }
}

/// The options of playback.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    pub speed: Speed,
    pub looping: bool,
    pub autoplay: bool,
    pub by: By,
    /// The most disks that travel as one.
    pub block: u32,
    /// The listing that was asked for. A descent has stops of its own.
    pub listing: ListingKind,
}

impl Playback {
    /// The pace of a puzzle's solution.
    pub fn pace<'a>(&'a self, solution: &'a Solution, reduces_motion: bool) -> Pace<'a> {
        let listing = self.shown_listing(solution);
        Pace {
            stops: Stops::new(&**solution, self.by, self.block, listing),
            ..self.pace_by_move(reduces_motion)
        }
    }

    /// A list of moves has no calls to go down.
    pub fn shown_listing(&self, solution: &Solution) -> ListingKind {
        match solution.own_moves() {
            Some(_) => ListingKind::Solve,
            None => self.listing.shown(solution.spec().kind(), self.block),
        }
    }

    /// The pace of the reader's own moves, which have no calls.
    pub fn pace_by_move(&self, reduces_motion: bool) -> Pace<'_> {
        Pace {
            speed: &self.speed,
            looping: self.looping,
            reduces_motion,
            stops: Stops::EveryMove,
        }
    }
}

/// An entry of the speed menu.
#[derive(Clone, Debug, PartialEq)]
pub struct SpeedChoice {
    pub speed: Speed,
    /// Whether it is there because it plays the whole range in a minute.
    pub takes_a_minute: bool,
}

/// Returns the usual speeds, the faster ones that suit the range, and the current one, slowest first.
pub fn offered_speeds(range: &Range, current: &Speed) -> Vec<SpeedChoice> {
    let to_speed = |thousandths: u32| Speed::from_thousandths(thousandths.into());
    let minute_speed = Speed::from_thousandths(range.moves().over(60).times(1000));

    let mut speeds = USUAL_SPEEDS.map(to_speed).to_vec();
    let is_long = speeds.iter().all(|speed| *speed < minute_speed);
    if is_long {
        let fast = FAST_SPEEDS.into_iter().map(to_speed);
        speeds.extend(fast.filter(|speed| *speed < minute_speed));
        speeds.push(minute_speed.clone());
    }
    if let Err(place) = speeds.binary_search(current) {
        speeds.insert(place, current.clone());
    }
    let offer = |speed| SpeedChoice {
        takes_a_minute: is_long && speed == minute_speed,
        speed,
    };
    speeds.into_iter().map(offer).collect()
}

/// Whether a speed suits any puzzle, rather than one of a certain length.
pub fn is_usual_speed(speed: &Speed) -> bool {
    USUAL_SPEEDS
        .iter()
        .any(|&usual| *speed.thousandths() <= usual.into())
}
