//! What `mode=write` and `mode=predict` do to the other options.

use super::choices::{By, ListingKind, Mode};
use super::look::Ui;
use super::parsed::Options;

impl Options {
    fn asks_calls(&self) -> bool {
        self.mode == Mode::Predict && self.listing == ListingKind::Solve
    }

    /// The `event` option is read against these stops.
    pub(super) fn set_exercise_stops(&mut self) {
        self.block = 1;
        if self.mode == Mode::Write {
            self.listing = ListingKind::Solve;
        }
        self.by = if self.asks_calls() {
            By::Call
        } else {
            By::Move
        };
    }

    /// An exercise has its own controls, waits for the reader, and always has something to ask.
    pub(super) fn set_up_exercise(&mut self) {
        self.look.ui = Ui::Full;
        self.look.has_board = true;
        self.autoplay = false;
        self.looping = false;
        if self.asks_calls() {
            if self.work.answered == 0 {
                self.step = self.range.first.clone();
                self.event = 0;
            }
        } else if self.mode == Mode::Predict && self.step.is_zero() {
            // The way to this move goes right and left in turn.
            let two_thirds = self.puzzle.total().more(1).times(2).over(3);
            self.step = self.range.nearest(&two_thirds);
        }
    }

    /// The same options, for a picture that stands in for them. That of an exercise shows only where it starts.
    pub fn without_answers(mut self) -> Options {
        if self.mode.is_exercise() {
            self.step = self.range.first.clone();
            self.event = 0;
            self.panels = None;
            self.listing = ListingKind::Solve;
        }
        self
    }
}
