//! Beginning an attempt, setting it aside and going on with it.

use crate::{Attempt, AttemptAction, Command, ExerciseAction, Feedback, Model};
use anystep_solver::{Error, Field, Fields, Mode, Peg, Spec, Step, Transcript};

impl Model {
    /// An attempt waits while the reader watches.
    pub(crate) fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode() {
            self.end_exercise();
        }
        match mode {
            Mode::Write | Mode::Predict if self.exercise.is_some() || !self.has_exercises() => {}
            Mode::Write | Mode::Predict => {
                self.stop_motion();
                self.suspend_attempt();
                self.begin_exercise(mode);
            }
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
        self.begin_attempt(self.attempt_at(self.playhead.step()));
    }

    pub(crate) fn attempt_at(&self, step: &Step) -> Option<Attempt> {
        Attempt::new(&self.solution, step, self.playback.block)
    }

    /// Shows an attempt, and forgets all others.
    pub(crate) fn begin_attempt(&mut self, attempt: Option<Attempt>) {
        self.stop_motion();
        self.timeline.leave_to(0);
        self.forget_attempts();
        self.attempt = attempt;
    }

    fn forget_attempts(&mut self) {
        self.attempt = None;
        self.suspended_attempt = None;
        self.tentative_attempt = None;
        self.earlier_attempt = None;
        self.later_attempt = None;
    }

    /// Takes the options `attempt` and `mode`. Of an attempt that breaks a rule it keeps the legal moves.
    pub(crate) fn restore_attempt(
        &mut self,
        transcript: Option<&Transcript>,
        mode: Mode,
    ) -> Result<(), Error> {
        self.forget_attempts();
        let mut outcome = Ok(());
        if let Some(transcript) = transcript
            && let Some(mut attempt) =
                Attempt::new(self.assigned(), &transcript.from, transcript.block)
        {
            let pace = self.playback.pace_by_move(self.surroundings.reduces_motion);
            outcome = attempt.replay(transcript, pace);
            self.suspended_attempt = Some(attempt).filter(Attempt::has_turns);
        }
        self.set_mode(mode);
        outcome
    }

    pub(crate) fn stop_motion(&mut self) {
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
        let first = self.playhead.range().first.clone();
        let Some(attempt) = &mut self.attempt else {
            return;
        };
        let playhead = attempt.playhead();
        match (action, attempt.feedback().cloned()) {
            (AttemptAction::StartAgain, _) if *attempt.origin() != first => {
                self.later_attempt = self.exchange_attempt(self.attempt_at(&first));
            }
            (AttemptAction::TakeOver, Some(Feedback::Resumed { watched })) => {
                self.earlier_attempt = self.exchange_attempt(self.attempt_at(&watched));
            }
            (AttemptAction::Undo, _)
                if playhead.is_at_first() && self.earlier_attempt.is_some() =>
            {
                let earlier = self.earlier_attempt.take();
                self.later_attempt = self.exchange_attempt(earlier);
            }
            (AttemptAction::Redo, _) if playhead.is_at_last() && self.later_attempt.is_some() => {
                let later = self.later_attempt.take();
                let left = self.exchange_attempt(later);
                self.earlier_attempt = left.filter(Attempt::has_turns);
            }
            _ => {
                let before = playhead.step().clone();
                let feedback = attempt.feedback().cloned();
                attempt.apply(action, pace);
                let has_moved =
                    action != AttemptAction::Redo && *attempt.playhead().step() > before;
                // As in any editor, a new move ends what could be redone.
                if has_moved {
                    self.later_attempt = None;
                }
                self.keep_score(action, feedback.as_ref(), has_moved);
            }
        }
    }

    /// Counts what an action has come to. `before` is the feedback that it found.
    pub(crate) fn keep_score(
        &mut self,
        action: AttemptAction,
        before: Option<&Feedback>,
        has_moved: bool,
    ) {
        let Some(attempt) = &self.attempt else {
            return;
        };
        let is_won =
            has_moved && attempt.is_solved_by_hand() && *attempt.origin() <= self.opening_step;
        let counted = match attempt
            .feedback()
            .filter(|&feedback| Some(feedback) != before)
        {
            Some(Feedback::Refused(_)) => ExerciseAction::Mistake,
            Some(Feedback::Advice(_) | Feedback::Subgoal(_)) => ExerciseAction::Hint,
            _ if action == AttemptAction::Finish => ExerciseAction::Hint,
            _ if is_won => ExerciseAction::Win,
            _ => return,
        };
        self.apply_exercise(counted);
    }

    /// Shows an attempt from another step, and returns the one that was on show.
    fn exchange_attempt(&mut self, other: Option<Attempt>) -> Option<Attempt> {
        let other = other?;
        let mut left = self.attempt.take()?;
        left.suspend(self.playback.pace_by_move(self.surroundings.reduces_motion));
        self.command(Command::Seek(other.origin().clone()));
        self.begin_attempt(Some(other));
        Some(left)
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
