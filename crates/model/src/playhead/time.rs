//! What passing time does to a playhead.

use super::{Playhead, WHOLE_MOVE};
use crate::{Pace, Place, Stops};
use anystep_solver::Step;

/// The longest that a single step by hand takes.
const STEP_BY_HAND_MICROS: u32 = 380_000;
/// The pause on the last step of a loop.
const LOOP_PAUSE_MICROS: u32 = 900_000;

impl Playhead {
    /// Brings the picture towards the step, at the speed of playback or of a step by hand, whichever is faster.
    pub(super) fn catch_up(&mut self, micros: u32, pace: Pace) {
        let by_hand = Step::from(micros)
            .times(WHOLE_MOVE)
            .over(STEP_BY_HAND_MICROS);
        let distance = pace.distance(micros).max(by_hand);
        // A distance too large to count covers any offset.
        let distance = distance.to_u32().unwrap_or(u32::MAX);
        self.limit_offset(self.offset.unsigned_abs().saturating_sub(distance));
    }

    pub(super) fn advance(&mut self, micros: u32, pace: Pace) {
        let distance = pace.distance(micros);
        let to_go = self.offset.min(0).unsigned_abs();
        if let Some(short) = distance.to_u32().filter(|&distance| distance <= to_go) {
            self.offset = -((to_go - short) as i32);
            return;
        }
        // A move counts as soon as it has begun, so this rounds up.
        let rounded_up = distance.less(to_go).more(WHOLE_MOVE - 1);
        let left_of_last_move = WHOLE_MOVE - 1 - rounded_up.remainder(WHOLE_MOVE);
        if let Some(next) = self.place_ahead(rounded_up.over(WHOLE_MOVE), pace) {
            self.place = next;
            self.offset = -(left_of_last_move as i32);
        } else {
            self.reach_end(micros, pace);
        }
    }

    /// `None` past the end. Where no reader could follow the stops, a stride is a move.
    fn place_ahead(&self, strides: Step, pace: Pace) -> Option<Place> {
        if matches!(pace.stops, Stops::EveryMove) || pace.skims() {
            let step = self.step().plus(&uneven(strides));
            return (step <= self.range.last).then(|| step.into());
        }
        let mut place = self.place.clone();
        for _ in 0..strides.to_u32()? {
            place = pace.stops.after(&place, &self.range)?;
        }
        Some(place)
    }

    fn reach_end(&mut self, micros: u32, pace: Pace) {
        self.stand_at(pace.stops.last_at(self.range.last.clone(), &self.range));
        self.waited_micros = self.waited_micros.saturating_add(micros);
        if !pace.looping {
            self.pause(pace);
        } else if self.waited_micros >= LOOP_PAUSE_MICROS {
            self.stand_at(self.range.first.clone());
            self.waited_micros = 0;
        }
    }
}

/// A round stride leaves the step's low bits alone, and the small disks would look frozen. So a long one is made odd,
/// and about a thousandth longer.
fn uneven(stride: Step) -> Step {
    const LONGEST_EXACT_STRIDE: u32 = 31;
    const PRIME_NEAR_A_THOUSAND: u32 = 1021;
    if stride <= LONGEST_EXACT_STRIDE.into() {
        return stride;
    }
    let mut longer = stride.clone().over(PRIME_NEAR_A_THOUSAND).plus(&stride);
    longer.set_bit(0, true);
    longer
}
