//! From moves to a verdict. Every move that was read is judged.

mod flaws;
mod runs;
mod stones;
mod task;
mod towers;

use super::read::claims::{Claim, Margins, claims};
use super::read::list::{List, Move, Start};
use super::{Assignment, Puzzle, Remark, Run, Spot, Verdict};
use crate::Document;
use anystep_diagnosis::Diagnosis;
use flaws::Size;
use std::ops::Range;
use std::rc::Rc;

/// Only this many wrong runs of an output get a diagnosis.
const MOST_DIAGNOSED: usize = 12;

/// One run as it was read.
struct RunText<'a> {
    document: &'a Document,
    moves: &'a [Move],
    /// The moves of all runs, and which of them are this one's.
    all_moves: &'a Rc<Vec<Move>>,
    range: Range<usize>,
    start: Option<Start>,
    claims: Vec<Claim>,
}

impl RunText<'_> {
    fn spot(&self, index: usize) -> Spot {
        Spot {
            number: index as u32 + 1,
            line: self.document.line_at(self.moves[index].range().start),
        }
    }

    /// A run of these moves with nothing to say of them yet.
    fn run(&self, n: u32, puzzle: Puzzle, verdict: Verdict) -> Run {
        Run {
            n,
            own_n: n,
            puzzle,
            verdict,
            first_wrong: None,
            illegal: None,
            remarks: Vec::new(),
            diagnosis: Diagnosis::default(),
            all_moves: self.all_moves.clone(),
            range: self.range.clone(),
            order: task::IN_ORDER,
        }
    }
}

/// `list` has at least one move.
pub fn judge(document: &Document, mut list: List, assignment: Assignment) -> Vec<Run> {
    let ranges = runs::split(&list);
    let all_moves = Rc::new(std::mem::take(&mut list.moves));
    let text_of = |range: Range<usize>| {
        let text = document.as_str();
        let moves = &all_moves[range.clone()];
        let within = moves[0].range().start..moves[moves.len() - 1].range().end;
        let previous_end = range
            .start
            .checked_sub(1)
            .map_or(0, |last| all_moves[last].range().end);
        let next_start = all_moves
            .get(range.end)
            .map_or(text.len(), |next| next.range().start);
        let margins = Margins {
            before: previous_end..within.start,
            after: within.end..next_start,
            within,
        };
        RunText {
            document,
            moves,
            all_moves: &all_moves,
            start: list
                .starts
                .iter()
                .copied()
                .find(|start| start.index == range.start),
            claims: claims(text, margins, &list.names),
            range,
        }
    };
    let texts: Vec<RunText> = ranges.into_iter().map(text_of).collect();
    let judge_one = |text: &RunText, assignment| match text.start {
        Some(Start { n, peg: None, .. }) => (stones::judge(text, n, assignment), None),
        _ => {
            let (run, task) = towers::judge(text, &list.names, assignment);
            (run, Some(task))
        }
    };

    // Of several runs one must have the assigned n, or else the last is held to it.
    let any_size = Assignment {
        n: None,
        ..assignment
    };
    let earlier = &texts[..texts.len() - 1];
    let mut judged: Vec<_> = earlier
        .iter()
        .map(|text| judge_one(text, any_size))
        .collect();
    let has_assigned_size = judged.iter().any(|(run, _)| Some(run.n) == assignment.n);
    judged.push(judge_one(
        &texts[earlier.len()],
        if has_assigned_size {
            any_size
        } else {
            assignment
        },
    ));

    let size_of = |run: &Run| Size {
        n: run.own_n,
        moves: run.range.len(),
    };
    let sizes: Vec<Size> = judged.iter().map(|(run, _)| size_of(run)).collect();
    let mut diagnosed = 0;
    for (index, ((run, task), text)) in judged.iter_mut().zip(&texts).enumerate() {
        let previous = index.checked_sub(1).map(|previous| sizes[previous]);
        run.remarks.extend(flaws::wrong_counter(text));
        run.remarks.extend(flaws::wrong_claims(
            text,
            sizes[index],
            previous,
            sizes.get(index + 1).copied(),
        ));
        // A position follows its move, so it belongs to the last run that begins before it.
        let begins_after = |text: &RunText, offset| text.moves[0].range().start > offset;
        let position = list.impossible_position.filter(|&offset| {
            !begins_after(text, offset)
                && texts
                    .get(index + 1)
                    .is_none_or(|next| begins_after(next, offset))
        });
        run.remarks
            .extend(position.map(|offset| Remark::WrongPosition {
                line: document.line_at(offset),
            }));
        if let Some(route) = list.announced_route.filter(|_| texts.len() == 1) {
            flaws::check_target(document, route, run);
        }
        if run.verdict == Verdict::Right && run.remarks.iter().any(Remark::is_flaw) {
            run.verdict = Verdict::Flawed;
        }
        if let Some(task) =
            task.filter(|_| run.verdict != Verdict::Right && diagnosed < MOST_DIAGNOSED)
        {
            run.diagnosis = towers::diagnosis(text, run, task);
            diagnosed += 1;
        }
    }
    judged.into_iter().map(|(run, _)| run).collect()
}
