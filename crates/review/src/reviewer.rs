//! Reviewing in slices, so that a page can show progress and stop.

use crate::inference::{Inference, Proposal};
use crate::outcome::{Contest, Outcome};
use crate::trial::Trial;
use crate::trust::{CONVINCING_MOVES, Trust};
use crate::{MAX_DISKS, Output, ReadingId, Review, Unreadable};
use anystep_solver::Peg;

/// On a text above this size only a few readings are tried.
const LARGE_BYTES: usize = 1 << 20;
const MOST_LARGE_TRIALS: usize = 3;

const FIRST_TRIAL_PERCENT: u32 = 85;

/// What the reader has said. Whatever is `None` is inferred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// From 1 to [`MAX_DISKS`]. Stones take no notice of it.
    pub n: Option<u32>,
    /// B or C.
    pub to: Option<Peg>,
    /// One of [`Review::readings`] for the same text.
    pub reading: Option<ReadingId>,
}

/// A review in progress. Drop it to cancel.
pub struct Reviewer {
    output: Output,
    choices: Choices,
    /// `None` once it has made its proposals.
    inference: Option<Inference>,
    proposals: Vec<Proposal>,
    /// The indexes of those still to try, the next last.
    untried: Vec<usize>,
    trial: Option<Trial>,
    contest: Contest,
    /// The proposals that were tried and not believed at all.
    refuted: Vec<usize>,
    percent: u32,
}

impl Reviewer {
    pub fn new(output: Output, choices: Choices) -> Reviewer {
        let choices = Choices {
            n: choices.n.map(|n| n.clamp(1, MAX_DISKS)),
            to: choices.to.filter(|peg| [Peg::B, Peg::C].contains(peg)),
            ..choices
        };
        Reviewer {
            inference: Some(Inference::new(&output)),
            output,
            choices,
            proposals: Vec::new(),
            untried: Vec::new(),
            trial: None,
            contest: Contest::default(),
            refuted: Vec::new(),
            percent: 0,
        }
    }

    /// Does a few milliseconds of work. False once only [`Reviewer::finish`] is left to call.
    pub fn advance(&mut self) -> bool {
        if let Some(mut inference) = self.inference.take() {
            if inference.advance() {
                self.inference = Some(inference);
            } else {
                self.plan(inference.finish());
            }
            return true;
        }
        let Some(&index) = self.untried.last() else {
            self.percent = 100;
            return false;
        };
        let begin = || {
            Trial::new(
                self.output.clone(),
                &self.proposals[index].layout,
                self.choices,
            )
        };
        let mut trial = self.trial.take().unwrap_or_else(begin);
        if trial.advance() {
            // The first trial is usually the last.
            let read = trial.offset() as u64 * 100 / (self.output.as_str().len() as u64 + 1);
            let [start, end] = if self.contest.is_empty() {
                [0, FIRST_TRIAL_PERCENT]
            } else {
                [FIRST_TRIAL_PERCENT, 99]
            };
            self.percent = self
                .percent
                .max(start + (end - start) * read.min(100) as u32 / 100);
            self.trial = Some(trial);
        } else {
            self.untried.pop();
            self.weigh(index, trial.finish(&self.proposals[index]));
        }
        true
    }

    /// How much is done, from 0 to 100.
    pub fn percent(&self) -> u32 {
        self.percent
    }

    /// Does all that is left.
    pub fn finish(mut self) -> Review {
        while self.advance() {}
        let best = match self.choices.reading {
            Some(_) => self.contest.only(),
            None => self.contest.winner(&self.output),
        };
        let mut review = Review {
            runs: Err(Unreadable::without_moves(&self.output)),
            output: self.output,
            readings: Vec::new(),
            chosen: None,
            skipped: Vec::new(),
        };
        let mut order: Vec<usize> = (0..self.proposals.len()).collect();
        let proposal_of = |outcome: &Outcome| {
            self.proposals
                .iter()
                .enumerate()
                .find(|(_, proposal)| proposal.reading.id == outcome.id)
        };
        if let Some(outcome) = best
            && let Some((index, proposal)) = proposal_of(&outcome)
        {
            review.chosen = outcome
                .runs
                .is_ok()
                .then(|| (proposal.reading.id, proposal.layout.clone()));
            review.runs = outcome.runs;
            review.skipped = outcome.skipped;
            let is_plausible = |other: usize| {
                let proposal = &self.proposals[other];
                let is_plain = proposal
                    .marks
                    .is_none_or(|marks| marks.is_borne_out || marks.is_by_line);
                !proposal.is_tried || (is_plain && !self.refuted.contains(&other))
            };
            order.retain(|&other| other == index || is_plausible(other));
            order.sort_by_key(|&other| other != index);
        }
        for index in order {
            let reading = &self.proposals[index].reading;
            if review
                .readings
                .iter()
                .all(|known| known.templates != reading.templates)
            {
                review.readings.push(reading.clone());
            }
        }
        review
    }

    fn plan(&mut self, proposals: Vec<Proposal>) {
        let is_chosen = |proposal: &Proposal| Some(proposal.reading.id) == self.choices.reading;
        let chosen = proposals.iter().position(is_chosen);
        let most = if self.output.as_str().len() > LARGE_BYTES {
            MOST_LARGE_TRIALS
        } else {
            proposals.len()
        };
        let tried = (0..proposals.len())
            .filter(|&index| proposals[index].is_tried)
            .take(most);
        self.untried = chosen.map_or_else(|| tried.collect(), |chosen| vec![chosen]);
        self.untried.reverse();
        // One that was made for another text means nothing here.
        self.choices.reading = self.choices.reading.filter(|_| chosen.is_some());
        self.proposals = proposals;
    }

    fn weigh(&mut self, index: usize, outcome: Outcome) {
        if outcome.trust == Trust::None {
            self.refuted.push(index);
        }
        if outcome.trust == Trust::Full && outcome.runs.is_ok() {
            let is_short = outcome.is_flawless && outcome.moves < CONVINCING_MOVES;
            let may_hold_it = |other: &Proposal| {
                other.wrong_moves >= Some(CONVINCING_MOVES)
                    && other.marks.is_some_and(|marks| marks.is_borne_out)
            };
            self.untried
                .retain(|&other| is_short && may_hold_it(&self.proposals[other]));
        }
        // It began right and has left no line unread, so a looser template would find the same moves.
        let began_right = self.proposals[index].wrong_moves.is_none()
            && outcome.marks.is_some_and(|marks| marks.is_by_line);
        if began_right
            && outcome.trust == Trust::Fair
            && outcome.skipped.is_empty()
            && outcome.runs.is_ok()
            && !outcome.is_flawless
        {
            self.untried.clear();
        }
        // The search for causes is slow, so wrong readings that cannot win are not tried.
        if let Some(own) = self.proposals[index].wrong_moves
            && outcome.trust == Trust::Fair
            && outcome.is_firm
            && outcome.runs.is_ok()
        {
            let beaten = if outcome.is_reproduced { own } else { own / 2 };
            self.untried.retain(|&other| {
                self.proposals[other]
                    .wrong_moves
                    .is_none_or(|moves| moves > beaten)
            });
        }
        self.contest.enter(outcome);
    }
}
