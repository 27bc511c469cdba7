//! What the readings gave, and which of them is believed.

use crate::sentences::Marks;
use crate::trust::{CONVINCING_MOVES, Trust};
use crate::{Doubt, Output, ReadingId, Run, Unreadable};
use std::ops::RangeInclusive;

/// A trace of the calls for one disk has so many lines.
const CALLS_FOR_ONE_DISK: usize = 3;

pub struct Outcome {
    pub id: ReadingId,
    /// `None` for positions and stones.
    pub marks: Option<Marks>,
    pub runs: Result<Vec<Run>, Unreadable>,
    pub skipped: Vec<RangeInclusive<u32>>,
    pub trust: Trust,
    /// Decides between equal trust.
    pub evidence: u64,
    pub moves: usize,
    /// Its offset.
    pub first_move: Option<usize>,
    /// Every run is a shortest way.
    pub is_flawless: bool,
    pub is_firm: bool,
    /// Each run is right, or some recursion prints it.
    pub is_reproduced: bool,
}

/// The best outcome that is flawless, and the best that is not.
#[derive(Default)]
pub struct Contest {
    flawless: Option<Outcome>,
    flawed: Option<Outcome>,
}

impl Contest {
    pub fn is_empty(&self) -> bool {
        self.flawless.is_none() && self.flawed.is_none()
    }

    pub fn enter(&mut self, outcome: Outcome) {
        let place = if outcome.is_flawless {
            &mut self.flawless
        } else {
            &mut self.flawed
        };
        if place
            .as_ref()
            .is_none_or(|best| (outcome.trust, outcome.evidence) > (best.trust, best.evidence))
        {
            *place = Some(outcome);
        }
    }

    /// The one outcome of a reading that the reader chose.
    pub fn only(self) -> Option<Outcome> {
        self.flawless.or(self.flawed)
    }

    /// Where a right reading and a wrong one conflict, the outcome is unreadable.
    pub fn winner(self, output: &Output) -> Option<Outcome> {
        let is_believed = |outcome: &Outcome| outcome.trust > Trust::None;
        let (right, mut wrong) = match (self.flawless, self.flawed.filter(is_believed)) {
            (Some(right), Some(wrong)) => (right, wrong),
            (right, wrong) => return wrong.or(right.filter(is_believed)),
        };
        // A program that prints both is judged by its moves, which may be wrong where its positions are not.
        let is_worded = wrong
            .marks
            .is_some_and(|marks| marks.is_borne_out && marks.is_single && !marks.spans_lines);
        if right.marks.is_none() && is_worded && wrong.moves == right.moves && wrong.runs.is_ok() {
            return Some(wrong);
        }
        let line = right.first_move.map(|offset| output.line_at(offset));
        let is_apart =
            line.is_some_and(|line| wrong.skipped.iter().any(|lines| lines.contains(&line)));
        // Three lines of a long list can have one form, and be right by chance.
        let is_part = right.moves < CONVINCING_MOVES
            && wrong.moves >= CONVINCING_MOVES
            && !is_apart
            && is_worded
            && wrong.is_reproduced;
        if let Some(offset) = wrong
            .first_move
            .filter(|_| is_part && right.trust == Trust::Full)
        {
            wrong.runs = Err(Unreadable::at(output, Doubt::OddLine, offset));
            return Some(wrong);
        }
        let is_as_long = right.moves >= wrong.moves && wrong.trust < Trust::Full;
        if right.trust == Trust::Full
            || (right.trust == Trust::Fair && (is_as_long || right.marks.is_none()))
        {
            return Some(right);
        }

        let is_contested = match right.trust {
            Trust::None => is_as_long,
            Trust::Slight if wrong.moves <= CALLS_FOR_ONE_DISK && wrong.marks.is_some() => {
                is_apart || !wrong.is_firm
            }
            Trust::Slight | Trust::Fair | Trust::Full => !wrong.is_firm,
        };
        if let Some(offset) = wrong.first_move.filter(|_| is_contested) {
            wrong.runs = Err(Unreadable::at(output, Doubt::OddLine, offset));
        }
        Some(wrong)
    }
}
