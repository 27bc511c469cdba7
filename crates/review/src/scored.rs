//! What a reading's moves within the sample say for it, and against its rivals.

use crate::judging::{Opening, split};
use crate::sentences::Candidate;
use crate::trust::CONVINCING_MOVES;

pub struct Scored {
    pub candidate: Candidate,
    pub is_right: bool,
    /// Whether it is right, with a run that is too long for chance.
    pub is_convincing: bool,
    /// Whether the sample may end in the middle of it.
    is_open: bool,
    /// How many of its moves are legal or on the shortest way.
    pub sound_moves: usize,
    pub promise: usize,
}

impl Scored {
    pub fn new(candidate: Candidate, is_open: bool) -> Scored {
        let entries = &candidate.entries;
        let runs = split::right_runs(entries, is_open);
        let is_right = runs.is_some();
        let is_convincing = runs
            .iter()
            .flatten()
            .any(|run| run.len() >= CONVINCING_MOVES);
        let opening = Opening::of(entries);
        let sound_moves = match is_right {
            true => entries.len(),
            false if opening.disks > 1 => opening.legal_moves,
            false => opening.legal_moves.min(1),
        };
        let proper = entries
            .iter()
            .filter(|entry| entry.from != entry.to)
            .count();
        let promise = (2 * sound_moves + proper + entries.len()) * candidate.marks.likelihood();
        Scored {
            candidate,
            is_right,
            is_convincing,
            is_open,
            sound_moves,
            promise,
        }
    }

    pub fn moves(&self) -> usize {
        self.candidate.entries.len()
    }

    /// Whether it is right, line after line, so that other names for the pegs need not be tried.
    pub fn is_beyond_doubt(&self) -> bool {
        let Candidate { entries, marks, .. } = &self.candidate;
        let is_unbroken = entries.iter().skip(1).all(|entry| entry.gap.unread == 0);
        self.is_convincing && marks.is_by_line && is_unbroken
    }

    pub fn is_mirror_of(&self, other: &Scored) -> bool {
        let mirrored = other
            .candidate
            .peg_offsets
            .iter()
            .map(|&[source, target]| [target, source]);
        self.candidate.peg_offsets.iter().copied().eq(mirrored)
    }

    /// Whether `whole` has these moves, and one more on each side of each.
    fn is_every_other_of(&self, whole: &Scored) -> bool {
        let own = &self.candidate.peg_offsets;
        let all = &whole.candidate.peg_offsets;
        let is_own = |index: usize| {
            all.get(index)
                .is_some_and(|pegs| own.binary_search(pegs).is_ok())
        };
        let is_enclosed = |index: usize| index > 0 && !is_own(index - 1) && !is_own(index + 1);
        let is_about_half = all.len() + usize::from(whole.is_open) > 2 * own.len()
            && all.len() <= 2 * own.len() + own.len().ilog2() as usize + 2;
        is_about_half
            && (0..all.len())
                .filter(|&index| is_own(index) && is_enclosed(index))
                .count()
                == own.len()
    }

    fn names_smallest_disk(&self) -> bool {
        match [0, 1].map(|index| {
            self.candidate
                .entries
                .get(index)
                .and_then(|entry| entry.disk())
        }) {
            // Disks that are numbered from the largest count down.
            [Some(1), Some(0)] => false,
            [first, _] => first.is_some_and(|disk| disk <= 1),
        }
    }
}

/// Without the base case's lines, the moves of n disks are those of n − 1, and right even if the base case is not.
/// Conversely, a debugging line in each innermost call makes the moves of n disks look like those of n + 1.
pub fn is_mistaken(scored: &Scored, all: &[Scored]) -> bool {
    let is_plausible = |whole: &Scored| {
        let marks = whole.candidate.marks;
        !marks.is_gainsaid
            && (whole.is_right || marks.is_by_line || marks.is_dense || marks.is_borne_out)
    };
    let lacks_base = |whole: &Scored| {
        is_plausible(whole) && scored.is_every_other_of(whole) && are_others_moves(scored, whole)
    };
    let is_true_list = |half: &Scored| {
        half.is_right
            && half.moves() > 1
            && half.is_every_other_of(scored)
            && !are_others_moves(half, scored)
    };
    (scored.is_right && all.iter().any(lacks_base))
        || (!scored.candidate.marks.is_uniform && all.iter().any(is_true_list))
}

/// Whether the lines that `whole` has around those of `half` are the base case's moves.
fn are_others_moves(half: &Scored, whole: &Scored) -> bool {
    let marks = whole.candidate.marks;
    if half.names_smallest_disk() {
        return marks.is_uniform && whole.candidate.entries[0].disk() == Some(0);
    }
    let names_disks = half.candidate.entries[0].disk().is_some();
    names_disks || whole.is_right || marks.is_uniform || marks.is_borne_out
}
