//! Changing where the player stops, and finding the stop of a call.

use crate::{Command, Model, Place};
use anystep_solver::{By, Call, Event, OpenCalls};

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
        }
    }

    /// With other stops, an event or a stride under way would mean something else.
    fn return_to_move(&mut self) {
        self.command(Command::Seek(self.step().clone()));
        self.command(Command::Land { to_go: 0 });
    }

    /// Where a reader who chooses a call wants to be.
    pub(crate) fn place_of(&self, call: &Call, level: u32) -> Place {
        match self.playback.by {
            By::Call => Place {
                step: call.start.clone(),
                event: self.walk().entry_of(call, level),
            },
            By::Move if self.walk().is_hop(call) => call.last().into(),
            By::Move => self.solution.own_move(call).into(),
        }
    }

    /// Where "step over" goes when stepping by call: the next stop, or if that enters a call, that call's return.
    pub(crate) fn place_over(&self) -> Place {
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
        self.return_of_innermost(&self.open_calls())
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
