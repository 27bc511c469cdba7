//! The disk that is followed.

use crate::Model;
use anystep_solver::{Direction, Ui};
use anystep_words::{say, timeline::NO_SUCH_DISK};

#[derive(Clone, Debug, PartialEq)]
pub struct FollowerView {
    pub disk: u32,
    pub has_earlier_move: bool,
    pub has_later_move: bool,
    /// Says that the reader has typed a number that no disk has.
    pub refusal: Option<String>,
}

impl Model {
    /// The disk that the reader is following through the solution.
    pub fn followed_disk(&self) -> Option<u32> {
        self.followed_disk.filter(|_| self.attempt.is_none())
    }

    /// Returns `None` if no disk is followed, and in a quiet figure, which only rings the disk.
    pub fn follower(&self) -> Option<FollowerView> {
        // The search is spared while the step races.
        let has_move =
            |direction| self.skips_moves() || self.move_of_followed_disk(direction).is_some();
        Some(FollowerView {
            disk: self.followed_disk().filter(|_| self.look.ui == Ui::Full)?,
            has_earlier_move: has_move(Direction::Back),
            has_later_move: has_move(Direction::Forward),
            refusal: self.refused_disk.as_ref().map(|typed| {
                say!(
                    self.lang(),
                    NO_SUCH_DISK,
                    typed,
                    last = self.solution.spec().n()
                )
            }),
        })
    }
}
