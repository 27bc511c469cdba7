//! What an attempt shows in place of the transport.

use super::{SpeedView, StatusMessage};
use crate::{Attempt, Model};
use anystep_scene::Caption;
use anystep_solver::{Family, Lang, Step};
use anystep_words::{attempt as words, say};

/// The score keeps room for this many times the fewest moves.
const ROOM_FOR_DETOURS: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct AttemptView {
    pub family: Family,
    pub score: Caption,
    pub longest_score: Caption,
    pub status: StatusMessage,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_start_again: bool,
    pub is_at_goal: bool,
    pub is_finishing: bool,
    /// The speed menu is shown from when a finish begins until the goal, or until a move by hand.
    pub speed: Option<SpeedView>,
}

impl Model {
    /// Says so if the reader has taken over in mid-solution, or else if they have a block.
    pub fn takeover(&self) -> Option<String> {
        let attempt = self.attempt.as_ref()?;
        let origin = attempt.origin();
        let lang = self.lang();
        if let Some(block) = attempt.block().filter(|_| origin.is_zero()) {
            return Some(say!(lang, words::HAS_BLOCK, count = block.count()));
        }
        (!origin.is_zero()).then(|| say!(lang, words::TOOK_OVER, step = origin.brief(lang)))
    }

    /// `None` while watching.
    pub fn attempt_view(&self) -> Option<AttemptView> {
        let attempt = self.attempt.as_ref()?;
        let playhead = attempt.playhead();
        let frame = self.position()?;
        let lang = self.lang();

        let is_at_goal = frame.state == self.solution.rules().goal;
        let left = if playhead.is_playing() {
            Some(playhead.range().last.since(playhead.step()))
        } else {
            attempt.moves_left(&frame.state)
        };
        let many = attempt.best().clone().times(ROOM_FOR_DETOURS);
        Some(AttemptView {
            family: self.solution.spec().kind().family,
            score: score(attempt, playhead.step(), left.as_ref(), lang),
            longest_score: score(attempt, &many, Some(&many), lang),
            status: self.status(attempt, &frame),
            can_undo: !playhead.is_at_first() || self.earlier_attempt.is_some(),
            can_redo: (!playhead.is_at_last() || self.later_attempt.is_some())
                && !playhead.is_playing(),
            can_start_again: !playhead.is_at_first() || *attempt.origin() != self.range().first,
            is_at_goal,
            is_finishing: playhead.is_playing(),
            speed: (attempt.is_being_finished() && !is_at_goal).then(|| self.speed()),
        })
    }
}

fn score(attempt: &Attempt, moves: &Step, left: Option<&Step>, lang: Lang) -> Caption {
    let moves = moves.brief(lang);
    let best = attempt.best().brief(lang);
    Caption {
        lead: if attempt.is_best_proved() {
            say!(lang, words::SCORE_FEWEST, moves, best)
        } else {
            say!(lang, words::SCORE, moves, best)
        },
        action: match left {
            Some(left) => say!(lang, words::MOVES_LEFT, moves = left.brief(lang)),
            None => String::new(),
        },
    }
}
