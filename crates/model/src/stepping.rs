//! Changing where the player stops, and finding the stop of a call.

use crate::{Command, Model, Place};
use anystep_solver::{By, Call, Event, ListingKind, OpenCalls, Step};

impl Model {
    pub(crate) fn set_by(&mut self, by: By) {
        if by != self.playback.by {
            self.playback.by = by;
            self.return_to_move();
        }
    }

    pub(crate) fn set_block(&mut self, block: u32) {
        if block != self.playback.block {
            self.playback.block = block;
            self.return_to_move();
            // An attempt keeps its pieces once a move has been made.
            if self
                .attempt
                .as_ref()
                .is_some_and(|attempt| !attempt.has_turns())
            {
                self.take_over();
            }
        }
    }

    pub(crate) fn set_listing(&mut self, listing: ListingKind) {
        if listing != self.playback.listing {
            self.playback.listing = listing;
            self.return_to_move();
        }
    }

    /// Blocks would hide the descent that the reader has just asked for.
    pub(crate) fn choose_listing(&mut self, listing: ListingKind) {
        if listing != ListingKind::Solve {
            self.set_block(1);
        }
        self.set_listing(listing);
    }

    /// With other stops, an event or a stride under way would mean something else.
    fn return_to_move(&mut self) {
        self.command(Command::Seek(self.step().clone()));
        self.command(Command::Land { to_go: 0 });
    }

    /// Where a reader who chooses a call wants to be.
    pub(crate) fn place_of(&self, call: &Call, level: u32) -> Place {
        match self.playback.by {
            By::Call if self.descent().is_some() => Place {
                step: self.step_through(call, level),
                event: level,
            },
            By::Call => Place {
                step: call.start.clone(),
                event: self.walk().entry_of(call, level),
            },
            By::Move if self.walk().is_hop(call) => call.last().into(),
            By::Move => self.solution.own_move(call).into(),
        }
    }

    /// A step whose descent passes through a call: this one if it does, or else the call's own move.
    fn step_through(&self, call: &Call, level: u32) -> Step {
        let on_path = self
            .descent()
            .and_then(|descent| descent.call_at(self.step(), level));
        if on_path.as_ref() == Some(call) {
            self.step().clone()
        } else {
            self.solution.own_move(call)
        }
    }

    /// Where "step over" goes when stepping by call: the next stop, or if that enters a call, that call's return.
    pub(crate) fn place_over(&self) -> Place {
        if self.descent().is_some() {
            return self.end_of_descent();
        }
        let here = self.playhead.place();
        let Some(next) = self.pace().stops.after(here, self.playhead.range()) else {
            return here.clone();
        };
        let open = self.walk().open_calls(&next.step, next.event);
        match open.latest {
            Event::Entered => self.return_of_innermost(&open),
            Event::Start | Event::Moved | Event::Returned => next,
        }
    }

    /// Where "step out" goes when stepping by call: the return of the innermost open call.
    pub(crate) fn place_out(&self) -> Place {
        if self.descent().is_some() {
            return self.end_of_descent();
        }
        self.return_of_innermost(&self.open_calls())
    }

    /// The answer of this descent, or from there that of the next. All its calls return at once.
    fn end_of_descent(&self) -> Place {
        let here = self.playhead.place();
        let range = self.playhead.range();
        let stops = self.pace().stops;
        let next = stops.after(here, range).unwrap_or_else(|| here.clone());
        stops.last_at(next.step, range)
    }

    /// Falls back on the end of the range, if no call is open or the call returns later than that.
    fn return_of_innermost(&self, open: &OpenCalls) -> Place {
        let range = self.playhead.range();
        if let Some(level) = open.depth.checked_sub(1)
            && let Some(call) = self.solution.call_at(&open.number, level)
            && range.contains(&call.last())
        {
            return Place {
                step: call.last(),
                event: self.walk().return_of(&call, level),
            };
        }
        self.pace().stops.last_at(range.last.clone(), range)
    }
}
