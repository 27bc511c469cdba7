//! Converts an attempt to and from the `attempt` option.

use super::Attempt;
use super::history::EntryKind;
use crate::Pace;
use anystep_solver::{Error, State, Transcript, Turn};

impl Attempt {
    /// `None` if there is nothing to keep, or more than the option has room for.
    pub fn transcript(&self) -> Option<Transcript> {
        Some(self.history.transcript(self.origin.clone(), self.block.0))
            .filter(|transcript| self.has_turns() && transcript.fits())
    }

    /// Takes a transcript's turns at once.
    ///
    /// # Errors
    /// Fails at the first illegal turn. The turns before it stay played.
    pub(crate) fn replay(&mut self, transcript: &Transcript, pace: Pace) -> Result<(), Error> {
        // With no motion, each turn lands at once.
        let pace = Pace {
            reduces_motion: true,
            ..pace
        };
        let mut state = self.history.origin().state.clone();
        for turn in &transcript.turns {
            state = self
                .take_turn(state, turn, pace)
                .ok_or_else(|| turn.as_illegal())?;
        }
        for _ in 0..transcript.undone {
            self.history.undo(pace);
        }
        Ok(())
    }

    /// Plays one turn, and returns the position after it.
    fn take_turn(&mut self, mut state: State, turn: &Turn, pace: Pace) -> Option<State> {
        match turn {
            Turn::Move(written) => {
                let played = written.in_position(&state);
                self.play(&mut state, played, pace).ok()?;
                Some(state)
            }
            Turn::Finish(moves) => {
                let path = self.pathfinder.path_to_goal(&state)?;
                let end = (*moves <= path.length()).then(|| self.playhead().step().plus(moves))?;
                self.history.branch(EntryKind::Finish(path), pace);
                self.history.go_to(end, pace);
                self.state()
            }
        }
    }
}
