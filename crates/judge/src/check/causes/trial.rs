//! Holding one program, in one style, against every answer of an output.

use super::programs::{Program, Reply, WhenLost};
use super::questions::{self, Ask, Asked, Questions};
use super::style::Style;
use super::values::Values;
use crate::Cases;
use crate::check::found::Site;
use crate::check::output::Output;
use crate::text::words::words;

/// The evidence of a wrong answer that is reproduced, in bits: about how unlikely a match is by
/// chance. Faults resemble each other, so no one answer counts for more than this.
pub const MOST_BITS: u32 = 8;
/// The evidence of a move with the right disk between two wrong pegs.
const PEG_BITS: u32 = 2;
/// In a list nothing tells which pegs are likely, and there are six pairs.
const LISTED_PEG_BITS: u32 = 3;
/// The evidence of an answer that is missing just where a program would print none.
const SILENCE_BITS: u32 = 2;

/// The evidence of a disk 0 alone. In a move, a 0 counts twice this: it comes from nothing but the numbering.
const ZERO_BITS: u32 = 5;
/// How many answers a glance covers.
const GLANCE: usize = 32;
/// A program that prints nothing for this many cases in a row explains nothing of an output that goes on. Hundreds of
/// models are lost on every large case, and following each to the end would take seconds.
const LONGEST_SILENCE: u32 = 1000;

/// How a trial ended.
#[derive(Clone, Copy)]
pub struct Fit {
    /// Whether the output never contradicts it.
    pub is_whole: bool,
    pub answers_matched: u64,
    /// In bits. `None` if all that it reproduced was right anyway.
    pub evidence: Option<u32>,
    pub has_seen_float: bool,
}

pub struct Trial<'a> {
    program: Program,
    style: Style,
    /// The style that the format asks for.
    own_style: Style,
    questions: Questions<'a>,
    values: Values<'a>,
    is_cut: bool,
    first_wrong: u64,
    /// The case that a program repeats since its input stream failed.
    jammed_on: Option<Ask>,
    answers_matched: u64,
    /// For how many cases in a row it has printed nothing.
    silence: u32,
    evidence: Option<u32>,
    expected: Vec<u8>,
}

impl<'a> Trial<'a> {
    pub fn new(
        program: Program,
        style: Style,
        own_style: Style,
        cases: Cases<'a>,
        output: Output<'a>,
        site: Site,
    ) -> Trial<'a> {
        Trial {
            program,
            style,
            own_style,
            questions: questions::of(cases, style.total),
            values: Values::new(output.start, style),
            is_cut: output.is_cut,
            first_wrong: site.answers_before,
            jammed_on: None,
            answers_matched: 0,
            silence: 0,
            evidence: None,
            expected: Vec::new(),
        }
    }

    pub fn progress(&self) -> f64 {
        self.values.cursor.progress()
    }

    /// Holds it against one more answer. `None` until the trial is over.
    pub fn advance(&mut self) -> Option<Fit> {
        let Some(asked) = self.questions.next() else {
            return Some(self.fit(self.values.is_spent()));
        };
        if self.silence < LONGEST_SILENCE && self.read_matches(&asked) {
            self.answers_matched += 1;
            return None;
        }
        Some(self.fit(self.is_cut && self.values.cursor.is_at_end()))
    }

    /// Whether the program gives the first wrong answer and the next few, and so deserves a whole trial. This trial
    /// must begin at that answer.
    pub fn passes_glance(mut self) -> bool {
        for _ in 0..GLANCE {
            if let Some(fit) = self.advance() {
                return fit.evidence.is_some() && fit.is_whole;
            }
            if self.evidence.is_none() {
                return false;
            }
        }
        true
    }

    fn fit(&self, is_whole: bool) -> Fit {
        Fit {
            is_whole,
            answers_matched: self.answers_matched,
            evidence: self.evidence,
            has_seen_float: self.values.has_seen_float,
        }
    }

    fn read_matches(&mut self, asked: &Asked) -> bool {
        if let (None, Program::Miscounts(arithmetic, _), Ask::Step { question, .. }) =
            (&self.jammed_on, self.program, &asked.ask)
            && arithmetic.jams_on(&question.m)
        {
            self.jammed_on = Some(asked.ask.clone());
        }
        // A fault could match such an answer only by a shift.
        let is_known_right = self.answers_matched < self.first_wrong;
        let Some(right) = Program::Right.reply(&asked.ask) else {
            return false;
        };
        let Some(reply) = self
            .program
            .reply(self.jammed_on.as_ref().unwrap_or(&asked.ask))
        else {
            self.pass_over_lost(asked, &right);
            return !is_known_right
                || matches!(self.program, Program::Miscounts(_, WhenLost::Anything));
        };
        if is_known_right && reply != right {
            return false;
        }
        self.silence = 0;
        self.expected.clear();
        self.style.write(asked, &reply, &mut self.expected);
        if !self.values.read_matches(&self.expected) {
            return false;
        }
        if let Some(bits) = self.evidence_of(asked, &reply, &right) {
            self.add_evidence(bits);
        }
        true
    }

    fn pass_over_lost(&mut self, asked: &Asked, right: &Reply) {
        if let Program::Miscounts(_, WhenLost::Anything) = self.program {
            self.expected.clear();
            self.style.write(asked, right, &mut self.expected);
            for _ in words(&self.expected) {
                self.values.take();
            }
            self.add_evidence(0);
        } else if self.values.is_spent() {
            // An output that has ended is silent for any reason.
            self.add_evidence(0);
        } else {
            self.silence += 1;
            self.add_evidence(SILENCE_BITS);
        }
    }

    fn add_evidence(&mut self, bits: u32) {
        if self.answers_matched >= self.first_wrong {
            self.evidence = Some(self.evidence.unwrap_or(0).saturating_add(bits));
        }
    }

    /// `None` for an answer that is just the right one.
    fn evidence_of(&self, asked: &Asked, reply: &Reply, right: &Reply) -> Option<u32> {
        if reply != right {
            return Some(chance_bits(asked, reply, right));
        }
        if self.program.explanation().is_some() {
            return None;
        }
        let may_be_chance = self.style != self.own_style && self.style.looks_like(&self.own_style);
        let has_zero = || words(&self.expected).any(|word| word == b"0");
        Some(match reply {
            _ if !may_be_chance => MOST_BITS,
            Reply::Disk(_) if has_zero() => ZERO_BITS,
            Reply::Move(_) if has_zero() => 2 * ZERO_BITS,
            _ => chance_bits(asked, reply, right),
        })
    }
}

fn chance_bits(asked: &Asked, reply: &Reply, right: &Reply) -> u32 {
    let n = asked.n;
    let bits = match (reply, right) {
        // Renumbered, it differs in every disk.
        (Reply::Pegs(_), _) if reply == right => MOST_BITS,
        // Each disk has three pegs to be on.
        (Reply::Pegs(_), _) => n * 3 / 2,
        (Reply::Counts(_), _) => n.max(1).ilog2() + 1,
        // Every other move is disk 1's, every fourth disk 2's, and so on.
        (Reply::Disk(_), _) if reply == right => PEG_BITS,
        (Reply::Disk(disk), _) => disk + 1,
        (Reply::Move(_), _) if asked.move_number.is_some() => LISTED_PEG_BITS,
        (Reply::Move(yours), Reply::Move(right)) if yours.disk == right.disk => PEG_BITS,
        (Reply::Move(yours), _) => PEG_BITS + yours.disk - 1,
        (Reply::Truth(_), _) => 1,
        (Reply::Total(_), _) => 0,
    };
    bits.min(MOST_BITS)
}
