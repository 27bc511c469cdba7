//! One reading, tried on the whole text.

use crate::inference::{CONVINCING_MOVES, Proposal, likelihood};
use crate::judging::{Judged, Judging};
use crate::layout::Layout;
use crate::list::{Coverage, List};
use crate::pegs::Names;
use crate::sentences::Marks;
use crate::{Choices, Output, Remark, Run, Unreadable, Verdict, positions, sentences, stones};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// How much text is read at a time.
const SLICE_BYTES: usize = 64 << 10;
/// The likelihood of positions and of stones, whose form proves more than a sentence's.
const LIKELIHOOD_OF_PICTURES: usize = 14;
/// A single move is a list only in an output of so few lines.
const MOST_LINES_AROUND_ONE_MOVE: usize = 12;

pub struct Trial {
    output: Output,
    choices: Choices,
    stage: Stage,
    coverage: Coverage,
}

enum Stage {
    Sentences(Rc<sentences::Sentences>, sentences::Scan, List),
    Positions(Rc<positions::Positions>, positions::Scan, List),
    Stones(stones::Stones, stones::Scan),
    Judging(Box<Judging>),
}

/// How far an outcome is believed, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    None,
    /// One move, which any heading can resemble.
    Slight,
    Fair,
    /// Right, and too long for chance.
    Full,
}

pub struct Outcome {
    pub runs: Result<Vec<Run>, Unreadable>,
    pub skipped: Vec<RangeInclusive<u32>>,
    pub trust: Trust,
    /// Decides between equal trust.
    pub evidence: usize,
    pub moves: usize,
}

impl Trial {
    pub fn new(output: Output, layout: &Layout, choices: Choices) -> Trial {
        let stage = match layout.clone() {
            Layout::Sentences(sentences) => {
                Stage::Sentences(sentences, Default::default(), List::default())
            }
            Layout::Positions(positions) => {
                Stage::Positions(positions, Default::default(), List::default())
            }
            Layout::Stones(stones) => Stage::Stones(stones, Default::default()),
        };
        Trial {
            output,
            choices,
            stage,
            coverage: Coverage::default(),
        }
    }

    /// How many bytes are read.
    pub fn offset(&self) -> usize {
        match &self.stage {
            Stage::Sentences(_, scan, _) => scan.offset,
            Stage::Positions(_, scan, _) => scan.offset,
            Stage::Stones(_, scan) => scan.offset,
            Stage::Judging(_) => self.output.as_str().len(),
        }
    }

    /// False when only [`Trial::finish`] is left.
    pub fn advance(&mut self) -> bool {
        let has_text = self.offset() < self.output.as_str().len();
        let (layout, names, list): (Layout, Names, &mut List) = match &mut self.stage {
            Stage::Judging(judging) => return judging.advance(),
            Stage::Stones(stones, scan) => {
                stones.read(&self.output, scan, SLICE_BYTES);
                return has_text;
            }
            Stage::Sentences(sentences, scan, list) if has_text && !list.is_full() => {
                sentences.read(&self.output, scan, SLICE_BYTES, list);
                return true;
            }
            Stage::Positions(positions, scan, list) if has_text && !list.is_full() => {
                positions.read(&self.output, scan, SLICE_BYTES, list);
                return true;
            }
            Stage::Sentences(sentences, _, list) => (
                Layout::Sentences(sentences.clone()),
                sentences.names.clone(),
                list,
            ),
            Stage::Positions(positions, _, list) => (
                Layout::Positions(positions.clone()),
                positions.names.clone(),
                list,
            ),
        };
        let mut list = std::mem::take(list);
        self.coverage = std::mem::take(&mut list.coverage);
        self.stage = Stage::Judging(Box::new(Judging::new(
            self.output.clone(),
            layout,
            names,
            list,
            self.choices,
        )));
        true
    }

    pub fn finish(mut self, proposal: &Proposal) -> Outcome {
        let judged = match self.stage {
            Stage::Judging(judging) => judging.finish(),
            Stage::Stones(_, scan) => return of_stones(&self.output, scan),
            Stage::Sentences(..) | Stage::Positions(..) => {
                debug_assert!(false, "a trial is finished before its end");
                Judged::default()
            }
        };
        self.coverage.close(&self.output);
        let is_ordered =
            matches!(&proposal.layout, Layout::Sentences(sentences) if sentences.names.is_ordered);
        let (trust, weight) = match &proposal.marks {
            Some(marks) => (
                trust_in_sentences(&judged, marks, is_ordered, &self.output, self.choices),
                likelihood(marks, is_ordered),
            ),
            None => (trust_in_positions(&judged), LIKELIHOOD_OF_PICTURES),
        };
        let evidence =
            (4 * judged.explained + 2 * judged.reproduced + judged.moves).saturating_mul(weight);
        let mut runs = judged.runs;
        if let Some(run) = runs
            .first_mut()
            .filter(|run| proposal.looks_reversed && run.verdict == Verdict::Illegal)
        {
            run.remarks.push(Remark::RightIfReversed);
        }
        let runs = match judged.doubt.filter(|_| self.choices.reading.is_none()) {
            Some(doubt) => Err(doubt),
            None if runs.is_empty() => Err(Unreadable::without_moves(&self.output)),
            None => Ok(runs),
        };
        Outcome {
            runs,
            skipped: self.coverage.skipped,
            trust,
            evidence,
            moves: judged.moves,
        }
    }
}

fn of_stones(output: &Output, mut scan: stones::Scan) -> Outcome {
    let mut coverage = std::mem::take(&mut scan.coverage);
    coverage.close(output);
    let trust = if scan.is_credible() {
        Trust::Full
    } else {
        Trust::None
    };
    Outcome {
        runs: scan.into_runs(output),
        skipped: coverage.skipped,
        trust,
        evidence: 0,
        moves: 0,
    }
}

/// Whether every run is a shortest way, if not for the chosen n and target.
fn is_flawless(judged: &Judged) -> bool {
    judged.moves > 0 && judged.runs.iter().all(Run::is_a_shortest_way)
}

fn trust_in_positions(judged: &Judged) -> Trust {
    match judged.moves {
        0 => Trust::None,
        1 if is_flawless(judged) && judged.runs[0].n == 1 => Trust::Slight,
        _ if judged.runs.iter().all(|run| run.n == 1) && judged.moves > 1 => Trust::None,
        _ => Trust::Fair,
    }
}

fn trust_in_sentences(
    judged: &Judged,
    marks: &Marks,
    is_ordered: bool,
    output: &Output,
    choices: Choices,
) -> Trust {
    let moves = judged.moves;
    let lines = || {
        output
            .as_str()
            .lines()
            .filter(|line| !line.trim().is_empty())
            .take(4 * moves + MOST_LINES_AROUND_ONE_MOVE + 1)
            .count()
    };
    let is_solid = marks.is_by_line || marks.is_dense || marks.is_borne_out;
    if moves == 1 {
        let starts_first = judged.runs.iter().all(|run| {
            !run.remarks
                .iter()
                .any(|remark| matches!(remark, Remark::StartsElsewhere { .. }))
        });
        let is_plain = marks.is_borne_out
            || (marks.is_bare && marks.is_by_line)
            || (marks.is_bare && lines() == 1);
        let is_alone = lines() <= MOST_LINES_AROUND_ONE_MOVE
            && (!marks.has_large_number || choices.n.is_some());
        return if is_ordered && is_plain && is_alone && starts_first {
            Trust::Slight
        } else {
            Trust::None
        };
    }
    if is_flawless(judged) {
        let is_whole = marks.is_by_line && !marks.is_glued && (is_ordered || marks.is_borne_out);
        return match moves {
            CONVINCING_MOVES.. => Trust::Full,
            3.. if is_whole => Trust::Full,
            _ if is_solid && (is_ordered || marks.is_borne_out || marks.is_dense) => Trust::Fair,
            _ => Trust::None,
        };
    }
    // A trace of the calls names all three pegs, and looks like the moves of a print that comes first.
    let may_be_trace = marks.has_third_peg && !marks.is_borne_out;
    let is_reproduced = judged.reproduced == moves
        && moves >= 3
        && !may_be_trace
        && (marks.is_by_line || marks.is_dense);
    let is_mostly_sound =
        judged.reproduced == 0 && judged.explained >= 3 && 2 * judged.explained >= moves
            || (judged.explained >= 3 && 2 * judged.explained >= moves && judged.runs.len() > 1);
    let is_plain = marks.is_borne_out
        || (marks.is_bare
            && (marks.is_by_line || marks.is_dense)
            && 3 * moves >= lines()
            && !marks.is_glued
            && judged.explained > 0);
    let is_whole = moves > 2
        || (marks.is_by_line
            && marks.is_uniform
            && (marks.is_single || !marks.has_large_number || judged.explained == 2));
    let is_credible = is_reproduced
        || is_mostly_sound
        || (is_plain && (is_ordered || judged.reproduced > 0 || marks.is_by_line && moves > 2));
    if is_solid && is_whole && is_credible {
        Trust::Fair
    } else {
        Trust::None
    }
}
