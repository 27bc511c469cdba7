//! Dragging a piece while watching, which takes over from the solution.
//!
//! The drag belongs to a tentative attempt, and the player goes on watching until the piece is dropped. So nothing
//! shifts under the pointer, and a touch that turns out to be a tap or a scroll changes nothing.

use crate::{AttemptAction, FollowAction, Model};
use anystep_scene::{Hit, Point, Touched};
use anystep_solver::{Mode, Ui};

impl Model {
    /// Whether a drag on the board would take over.
    pub fn can_take_over(&self) -> bool {
        self.look.ui == Ui::Full && self.mode() == Mode::Watch
    }

    /// Takes the pointer's actions on the board while watching.
    pub(crate) fn apply_takeover(&mut self, action: AttemptAction) {
        let pace = self.playback.pace_by_move(self.surroundings.reduces_motion);
        match action {
            AttemptAction::Press(hit, point) if self.can_take_over() => self.grab(hit, point),
            AttemptAction::Drag(_) => {
                if let Some(attempt) = &mut self.tentative_attempt {
                    attempt.apply(action, pace);
                }
            }
            AttemptAction::Release(_) => {
                let Some(mut attempt) = self.tentative_attempt.take() else {
                    return;
                };
                if let Some(hit) = attempt.tap() {
                    return self.answer_tap(hit);
                }
                attempt.apply(action, pace);
                let has_moved = attempt.has_turns();
                if has_moved || attempt.feedback().is_some() {
                    let earlier = self.suspended_attempt.take();
                    self.begin_attempt(Some(attempt));
                    self.earlier_attempt = earlier;
                    self.keep_score(action, None, has_moved);
                }
            }
            _ => self.tentative_attempt = None,
        }
    }

    fn grab(&mut self, hit: Hit, point: Point) {
        self.tentative_attempt = None;
        let Some(mut attempt) = self.attempt_at(self.step()) else {
            return;
        };
        if attempt.is_on_piece(hit) {
            self.stop_motion();
            let pace = self.playback.pace_by_move(self.surroundings.reduces_motion);
            attempt.apply(AttemptAction::Press(hit, point), pace);
            self.tentative_attempt = Some(attempt);
        }
    }

    /// While a disk is being followed, a tap chooses another.
    fn answer_tap(&mut self, hit: Hit) {
        match (self.followed_disk, hit.touched) {
            (Some(_), Touched::Disk(disk)) => self.apply_follow(FollowAction::Disk(disk)),
            _ => self.shows_drag_hint = true,
        }
    }
}
