//! Beginning an attempt, setting it aside and going on with it.

use crate::{Attempt, AttemptAction, Command, Feedback, Model};
use anystep_solver::{Error, Field, Fields, Mode, Peg, Spec, Step, Transcript};

impl Model {
    /// An attempt waits while the reader watches.
    pub(crate) fn set_mode(&mut self, mode: Mode) {
        match mode {
            Mode::Watch => {
                self.stop_motion();
                self.suspend_attempt();
            }
            Mode::Try if self.attempt.is_some() => {}
            Mode::Try => match self.suspended_attempt.take() {
                Some(attempt) => self.resume(attempt),
                None => self.take_over(),
            },
        }
    }

    /// Begins a new attempt at the step.
    pub(crate) fn take_over(&mut self) {
        self.stop_motion();
        self.timeline.leave_to(0);
        self.suspended_attempt = None;
        self.attempt = Attempt::new(&self.solution, self.playhead.step());
    }

    /// Takes the options `attempt` and `mode`. Of an attempt that breaks a rule it keeps the legal moves.
    pub(crate) fn restore_attempt(
        &mut self,
        transcript: Option<&Transcript>,
        mode: Mode,
    ) -> Result<(), Error> {
        self.attempt = None;
        self.suspended_attempt = None;
        let mut outcome = Ok(());
        if let Some(transcript) = transcript
            && let Some(mut attempt) = Attempt::new(&self.solution, &transcript.from)
        {
            let pace = self.playback.pace_by_move(self.surroundings.reduces_motion);
            outcome = attempt.replay(transcript, pace);
            self.suspended_attempt = Some(attempt).filter(Attempt::has_turns);
        }
        self.set_mode(mode);
        outcome
    }

    fn stop_motion(&mut self) {
        self.command(Command::Pause);
        self.command(Command::Land { to_go: 0 });
        self.held_slider = None;
        self.pointed = None;
    }

    fn suspend_attempt(&mut self) {
        if let Some(mut attempt) = self.attempt.take() {
            attempt.suspend(self.playback.pace_by_move(self.surroundings.reduces_motion));
            self.suspended_attempt = Some(attempt).filter(Attempt::has_turns);
        }
    }

    /// The solution stays at its step, for when the reader watches again.
    fn resume(&mut self, mut attempt: Attempt) {
        if attempt.origin() != self.step() {
            attempt.set_feedback(Feedback::Resumed {
                watched: self.step().clone(),
            });
        }
        self.stop_motion();
        self.timeline.leave_to(0);
        self.attempt = Some(attempt);
    }

    pub(crate) fn apply_attempt(&mut self, action: AttemptAction) {
        let pace = self.playback.pace_by_move(self.surroundings.reduces_motion);
        let first = &self.playhead.range().first;
        let Some(attempt) = &mut self.attempt else {
            return;
        };
        let new_origin: Option<Step> = match (action, attempt.feedback()) {
            (AttemptAction::StartAgain, _) if attempt.origin() != first => Some(first.clone()),
            (AttemptAction::TakeOver, Some(Feedback::Resumed { watched })) => Some(watched.clone()),
            _ => None,
        };
        match new_origin {
            Some(step) => self.seek(Command::Seek(step)),
            None => attempt.apply(action, pace),
        }
    }

    /// The attempt, whether it is on show or waits.
    pub fn kept_attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref().or(self.suspended_attempt.as_ref())
    }

    /// Returns this puzzle with one more disk or pair, or `None` at the largest size.
    pub fn larger_puzzle(&self) -> Option<Spec> {
        let spec = self.solution.spec();
        Spec::parse(&resized(spec.fields(), spec.n() + 1)).ok()
    }
}

/// A puzzle's options at another size. Its positions lose their largest disks, or gain some that go from A to C.
pub fn resized(mut puzzle: Fields, n: u32) -> Fields {
    for (field, peg) in [(Field::Start, Peg::A), (Field::Goal, Peg::C)] {
        let letters = puzzle.get(field).map(|letters| {
            let padded = letters.chars().chain(std::iter::repeat(peg.letter()));
            padded.take(n as usize).collect::<String>()
        });
        puzzle.set(field, letters.as_deref());
    }
    puzzle.with(Field::N, &n.to_string())
}
