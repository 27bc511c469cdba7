//! One reading, tried on the whole text.

use crate::inference::Proposal;
use crate::judging::{Judged, Judging};
use crate::layout::Layout;
use crate::list::{Coverage, List};
use crate::outcome::Outcome;
use crate::pegs::Names;
use crate::trust::{Trust, is_firm, is_flawless, trust_in_positions, trust_in_sentences};
use crate::{Choices, Output, Remark, Unreadable, Verdict, positions, sentences, stones};

use std::rc::Rc;

/// How much text is read at a time.
const SLICE_BYTES: usize = 64 << 10;
/// To be held against [`Marks::likelihood`](crate::sentences::Marks::likelihood). Positions prove more than sentences.
const LIKELIHOOD_OF_POSITIONS: usize = 14;
const LIKELIHOOD_OF_SOUND_POSITIONS: usize = 100;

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
            Stage::Stones(_, scan) => return of_stones(&self.output, scan, proposal),
            Stage::Sentences(..) | Stage::Positions(..) => {
                debug_assert!(false, "a trial is finished before its end");
                Judged::default()
            }
        };
        self.coverage.close(&self.output);
        let (trust, weight) = match &proposal.marks {
            Some(marks) => (
                trust_in_sentences(&judged, marks, &self.output, self.choices),
                marks.likelihood(),
            ),
            None if judged.reproduced == judged.moves => (
                trust_in_positions(&judged, &self.output),
                LIKELIHOOD_OF_SOUND_POSITIONS,
            ),
            None => (
                trust_in_positions(&judged, &self.output),
                LIKELIHOOD_OF_POSITIONS,
            ),
        };
        let evidence =
            (4 * judged.explained + 2 * judged.reproduced + judged.moves) as u64 * weight as u64;
        let is_flawless = is_flawless(&judged);
        let is_firm = proposal.marks.is_none_or(|marks| is_firm(&judged, &marks));
        let first_move = judged.runs.first().and_then(|run| run.moves.offset(0));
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
            id: proposal.reading.id,
            marks: proposal.marks,
            runs,
            skipped: self.coverage.skipped,
            trust,
            evidence,
            moves: judged.moves,
            first_move,
            is_flawless,
            is_firm,
            is_reproduced: judged.reproduced == judged.moves,
        }
    }
}

fn of_stones(output: &Output, mut scan: stones::Scan, proposal: &Proposal) -> Outcome {
    let mut coverage = std::mem::take(&mut scan.coverage);
    coverage.close(output);
    let trust = if scan.is_credible() {
        Trust::Full
    } else {
        Trust::None
    };
    Outcome {
        id: proposal.reading.id,
        marks: None,
        runs: scan.into_runs(output),
        skipped: coverage.skipped,
        trust,
        evidence: 0,
        moves: 0,
        first_move: None,
        is_flawless: false,
        is_firm: true,
        is_reproduced: false,
    }
}
