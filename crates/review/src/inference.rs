//! Finds the readings that are worth trying on the whole text, from a sample of it.
//!
//! Nothing here depends on the reader's choices, so a reading keeps its name when they change.

use crate::layout::Layout;
use crate::positions::Positions;
use crate::sample::Sample;
use crate::scored::{Scored, is_mistaken};
use crate::sentences::{self, Candidate, Lexicon, Marks};
use crate::stones::Stones;
use crate::trust::CONVINCING_MOVES;
use crate::{Output, Reading, ReadingId};
use std::cmp::Reverse;
use std::rc::Rc;

/// A list is looked for in so many samples, one after the other.
const MOST_SAMPLES: usize = 40;
const MOST_RIGHT_PROPOSALS: usize = 5;
/// More templates can be made to fit any lines, so they are believed only if the list is right.
const MOST_WRONG_TEMPLATES: usize = 2;
const MOST_WRONG_PROPOSALS: usize = 6;

pub struct Proposal {
    pub reading: Reading,
    pub layout: Layout,
    /// `None` for positions and stones.
    pub marks: Option<Marks>,
    /// Whether it is tried unasked. The others are only offered to the reader.
    pub is_tried: bool,
    /// How many moves it finds within the sample, if they are wrong ones.
    pub wrong_moves: Option<usize>,
    /// Whether its moves within the sample would be right with source and target exchanged.
    pub looks_reversed: bool,
}

pub struct Inference {
    sample: Sample,
    samples_left: usize,
    /// Those still to try on this sample, the next last. `None` before they are sought.
    lexicons: Option<Vec<Lexicon>>,
    scored: Vec<Scored>,
    /// From the best sample so far.
    proposals: Vec<Proposal>,
    promise: usize,
}

impl Inference {
    pub fn new(output: &Output) -> Inference {
        let sample = Sample::starting_at(output, 0);
        Inference {
            sample,
            samples_left: MOST_SAMPLES - 1,
            lexicons: None,
            scored: Vec::new(),
            proposals: Vec::new(),
            promise: 0,
        }
    }

    /// False when there is nothing more to try.
    pub fn advance(&mut self) -> bool {
        let Some(lexicons) = &mut self.lexicons else {
            self.lexicons = Some(
                sentences::lexicons(&self.sample)
                    .into_iter()
                    .rev()
                    .collect(),
            );
            return true;
        };
        if let Some(lexicon) = lexicons.pop() {
            for candidate in sentences::candidates(&self.sample, &lexicon) {
                self.add(candidate);
            }
            if self.scored.iter().any(Scored::is_beyond_doubt) {
                self.lexicons = Some(Vec::new());
            }
            return true;
        }
        let is_convincing = self.propose();
        if is_convincing
            || !self.sample.is_open()
            || self.samples_left == 0
            || self.sample.is_binary()
        {
            return false;
        }
        self.sample = self.sample.next();
        self.samples_left -= 1;
        self.lexicons = None;
        true
    }

    /// The likeliest first.
    pub fn finish(self) -> Vec<Proposal> {
        self.proposals
    }

    fn add(&mut self, candidate: Candidate) {
        let scored = Scored::new(candidate, self.sample.is_open());
        let is_twin = |known: &&mut Scored| {
            let is_spare = self.sample.is_open()
                && known.candidate.marks.is_by_line != scored.candidate.marks.is_by_line;
            known.candidate.peg_offsets == scored.candidate.peg_offsets && !is_spare
        };
        match self.scored.iter_mut().find(is_twin) {
            Some(known) if scored.is_right && !known.is_right => *known = scored,
            Some(_) => {}
            None => self.scored.push(scored),
        }
    }

    /// Keeps this sample's proposals if they are the best so far, and tells whether they are good enough.
    fn propose(&mut self) -> bool {
        let mut all = std::mem::take(&mut self.scored);
        all.sort_by_key(|scored| {
            (
                !scored.is_convincing,
                Reverse(scored.is_right.then(|| scored.moves())),
                Reverse(scored.promise),
            )
        });
        let mut proposals = Vec::new();
        let mut promise = 0;
        let mut is_convincing = false;

        if let Some((stones, offset)) = Stones::infer(&self.sample) {
            proposals.push(self.proposal(Layout::Stones(stones), &[offset]));
            is_convincing = true;
        }
        let mut position_moves = 0;
        if let Some((positions, list)) = Positions::infer(&self.sample) {
            position_moves = list.entries.iter().filter(|entry| !entry.is_leap()).count();
            let example = list.entries.first().map(|entry| entry.offset as usize);
            proposals
                .push(self.proposal(Layout::Positions(Rc::new(positions)), example.as_slice()));
            is_convincing |= position_moves >= CONVINCING_MOVES;
            promise = position_moves;
        }

        let is_trusted = |scored: &&Scored| {
            let is_outnumbered = position_moves > 1
                && scored.moves() < CONVINCING_MOVES.min(position_moves + 1)
                && !scored.candidate.marks.is_borne_out;
            scored.is_right
                && !scored.candidate.marks.is_gainsaid
                && !is_outnumbered
                && !is_mistaken(scored, &all)
        };
        let right: Vec<&Scored> = all
            .iter()
            .filter(is_trusted)
            .take(MOST_RIGHT_PROPOSALS)
            .collect();
        let is_settled = right.first().is_some_and(|first| first.is_convincing);
        let is_promising = |scored: &&Scored| {
            let marks = scored.candidate.marks;
            let may_straddle = marks.spans_lines && (marks.is_target_first || !marks.is_borne_out);
            !scored.is_right
                && scored.moves() > 1
                && !marks.is_gainsaid
                && !may_straddle
                && scored.candidate.examples.len() <= MOST_WRONG_TEMPLATES
                && !is_mistaken(scored, &all)
        };
        let wrong: Vec<&Scored> = all
            .iter()
            .filter(is_promising)
            .take(MOST_WRONG_PROPOSALS)
            .collect();
        let best = right
            .first()
            .filter(|_| is_settled)
            .or(wrong.first())
            .or(right.first())
            .copied();
        let mirror = best.and_then(|best| all.iter().find(|scored| scored.is_mirror_of(best)));
        if let Some(best) = best {
            promise = promise.max(best.promise);
            let is_plain = best.candidate.marks.is_borne_out
                || (best.candidate.marks.is_bare && best.candidate.marks.is_by_line);
            is_convincing |= best.sound_moves >= CONVINCING_MOVES
                || (is_plain && best.moves() >= 4 * CONVINCING_MOVES);
        }

        let mut of_sentences = Vec::new();
        let mut offered: Vec<&Scored> = Vec::new();
        for (place, &scored) in right.iter().chain(&wrong).chain(&mirror).enumerate() {
            if offered.iter().any(|&known| std::ptr::eq(known, scored)) {
                continue;
            }
            offered.push(scored);
            let is_tried = if is_settled {
                place < right.len() && scored.is_convincing
            } else {
                place < right.len() + wrong.len()
            };
            let is_mirror = mirror.is_some_and(|mirror| std::ptr::eq(mirror, scored));
            if !is_tried && !is_mirror && !scored.candidate.marks.is_borne_out {
                continue;
            }
            let Candidate {
                sentences,
                examples,
                marks,
                ..
            } = &scored.candidate;
            of_sentences.push(Proposal {
                marks: Some(*marks),
                wrong_moves: (!scored.is_right).then(|| scored.moves()),
                is_tried,
                looks_reversed: all
                    .iter()
                    .any(|other| other.is_right && other.is_mirror_of(scored)),
                ..self.proposal(Layout::Sentences(Rc::new(sentences.clone())), examples)
            });
        }
        if is_settled {
            proposals.splice(0..0, of_sentences);
        } else {
            proposals.extend(of_sentences);
        }
        for (id, proposal) in (0..).zip(&mut proposals) {
            proposal.reading.id = ReadingId(id);
        }
        if is_convincing || promise > self.promise || self.proposals.is_empty() {
            self.proposals = proposals;
            self.promise = promise;
        }
        is_convincing
    }

    fn proposal(&self, layout: Layout, examples: &[usize]) -> Proposal {
        let pieces = |&offset: &usize| {
            Some(
                layout
                    .place(&self.sample.output, offset)?
                    .pieces(self.sample.text()),
            )
        };
        let reading = Reading {
            id: ReadingId(0),
            templates: examples.iter().filter_map(pieces).collect(),
        };
        Proposal {
            reading,
            layout,
            marks: None,
            wrong_moves: None,
            is_tried: true,
            looks_reversed: false,
        }
    }
}
