//! From the trials' results to what may be stated, and what only guessed.

use super::counts::CountFault;
use super::misprints::Misprint;
use super::programs::Program;
use super::questions::Ask;
use super::steps::Arithmetic;
use super::style::Style;
use super::trial::{Fit, MOST_BITS};
use crate::check::found::Found;
use crate::check::{Board, Certainty, Explanation, Finding};
use crate::formats::format::Detail;
use crate::text::words::words;
use anystep_solver::{State, Towers};

// Evidence, in bits.
/// A cause with less is not worth a guess.
const BITS_TO_GUESS: u32 = 2;
/// Enough to state a cause that has no competitor. No faulty program for a step gets this from one answer.
const BITS_TO_STATE: u32 = MOST_BITS + 1;
/// Overflow in a descent is modelled in hundreds of ways, so one of them fits by chance more often.
const BITS_FOR_CHOOSING_A_DESCENT: u32 = 6;
/// So does a form that may differ in several ways at once.
const BITS_FOR_A_FURTHER_DIFFERENCE: u32 = 3;
/// A cause with this much less than another is ruled out.
const BITS_TO_OUTWEIGH: u32 = 6;
/// Beyond this, more makes no difference.
const OVERWHELMING_BITS: u32 = 2 * MOST_BITS;

/// A cause that has been held against this many answers is not tried again in another model.
const LONG_TRIAL: u64 = 1000;
const MOST_GUESSES: usize = 3;

#[derive(Default)]
pub struct Results {
    /// The programs that fit the whole output, each with a cause of its own.
    programs: Vec<(Program, Fit)>,
    /// The faults that fit every count of the output, each with its evidence.
    counts: Vec<(CountFault, u32)>,
    style: Option<(Style, Fit)>,
    pub misprint: Option<Misprint>,
}

#[derive(Clone, Copy)]
enum Subject {
    Program(Program),
    Style(Style),
}

/// A cause that fits the whole output.
struct Match {
    subject: Subject,
    explanations: Vec<Explanation>,
    evidence: u32,
}

impl Results {
    pub fn add_program(&mut self, program: Program, mut fit: Fit) {
        if let Program::Miscounts(Arithmetic::NarrowDescent(_), _) = program {
            fit.evidence = fit
                .evidence
                .map(|bits| bits.saturating_sub(BITS_FOR_CHOOSING_A_DESCENT));
        }
        if !fit.is_whole {
            return;
        }
        let mut known = self.programs.iter_mut();
        match known.find(|(known, _)| known.explanation() == program.explanation()) {
            Some(known) if known.1.evidence < fit.evidence => *known = (program, fit),
            None if fit.evidence.is_some() => self.programs.push((program, fit)),
            Some(_) | None => {}
        }
    }

    pub fn add_count(&mut self, fault: CountFault, evidence: u32) {
        if evidence >= BITS_TO_GUESS {
            self.counts.push((fault, evidence));
        }
    }

    pub fn add_style(&mut self, style: Style, fit: Fit) {
        if fit.is_whole {
            self.style = Some((style, fit));
        }
    }

    /// Whether another model of the same cause has settled it.
    pub fn has_cause_of(&self, program: Program) -> bool {
        self.programs.iter().any(|(known, fit)| {
            let is_settled =
                fit.evidence >= Some(OVERWHELMING_BITS) || fit.answers_matched >= LONG_TRIAL;
            is_settled && known.explanation() == program.explanation()
        })
    }

    pub fn has_style(&self) -> bool {
        self.style.is_some()
    }

    /// Gives the mistake its findings.
    pub fn conclude(&self, found: &mut Found) {
        if !self.counts.is_empty() {
            let certainty = match self.counts[..] {
                [(_, evidence)] if evidence >= BITS_TO_STATE => Certainty::Sure,
                _ => Certainty::Possible,
            };
            let finding =
                |(fault, _): &(CountFault, u32)| Finding::new(fault.explanation(), certainty);
            found.findings.extend(self.counts.iter().map(finding));
            return;
        }
        let mut matches = self.matches(found);
        // The answers show that these are one step late. Why they are is a guess.
        let has = |matches: &[Match], explanation| {
            matches
                .iter()
                .position(|each| each.explanations == [explanation])
        };
        let second_half =
            has(&matches, Explanation::OneLate).and(has(&matches, Explanation::LateInSecondHalf));
        let aside = second_half.map(|place| matches.remove(place));

        if let [only] = &matches[..]
            && only.evidence >= BITS_TO_STATE
        {
            if let Subject::Style(_) = only.subject {
                found.state(Explanation::OnlyForm);
            }
            report(only.subject, &only.explanations, Certainty::Sure, found);
            found.findings.extend(
                aside.map(|_| Finding::new(Explanation::LateInSecondHalf, Certainty::Possible)),
            );
            return;
        }

        // Any text is some other with a line more or less, so a program that explains it comes first.
        if let Some(misprint) = self.misprint {
            found.state(misprint_explanation(misprint, found));
            if matches!(misprint, Misprint::Respaced | Misprint::Symbols) {
                forget_reading(found);
            }
        } else if let Some(fallback) = found.fallback {
            found.state(fallback);
        }

        if matches.iter().any(|each| each.evidence >= BITS_TO_GUESS) {
            for each in matches.iter().take(MOST_GUESSES) {
                report(each.subject, &each.explanations, Certainty::Possible, found);
            }
        }
    }

    fn matches(&self, found: &Found) -> Vec<Match> {
        let programs = self
            .programs
            .iter()
            .map(|&(program, fit)| (Subject::Program(program), fit));
        // A line that is too many, or spaced otherwise, is more than "other wording" says.
        let own = Style::of(&found.case);
        let style = self
            .style
            .filter(|&(style, _)| style != own || self.misprint.is_none());
        let mut matches: Vec<Match> = programs
            .chain(style.map(|(style, fit)| (Subject::Style(style), fit)))
            .filter_map(|(subject, fit)| Match::new(subject, fit, found))
            .collect();

        let strongest = matches.iter().map(|each| each.evidence).fold(0, u32::max);
        matches.retain(|each| each.evidence + BITS_TO_OUTWEIGH > strongest.min(OVERWHELMING_BITS));
        let all: Vec<Explanation> = matches
            .iter()
            .flat_map(|each| each.explanations.clone())
            .collect();
        matches.retain(|each| match each.explanations[..] {
            [Explanation::PegsSwappedForOddN | Explanation::PegsSwappedForEvenN] => {
                !all.contains(&Explanation::PegsSwapped)
            }
            [Explanation::MoveNotSubtracted] => !all.contains(&Explanation::LateInSecondHalf),
            [Explanation::OneEarly] => !all.contains(&Explanation::OneLate),
            _ => true,
        });
        for each in &mut matches {
            if each.explanations == [Explanation::OneLate] && all.contains(&Explanation::OneEarly) {
                each.explanations = vec![Explanation::OneOff];
            }
        }
        matches
    }
}

impl Match {
    /// `None` for a form that could be found for any answer.
    fn new(subject: Subject, fit: Fit, found: &Found) -> Option<Match> {
        let explanations = explanations(subject, fit, found);
        let own = Style::of(&found.case);
        let mut evidence = fit.evidence.unwrap_or(0);
        match subject {
            Subject::Program(_) => {}
            Subject::Style(style) if style != own && style.looks_like(&own) => {
                let further = explanations.len() as u32 - 1;
                evidence = evidence.checked_sub(further * BITS_FOR_A_FURTHER_DIFFERENCE)?;
            }
            // No wrong answer looks like that, however short.
            Subject::Style(_) => evidence = OVERWHELMING_BITS,
        }
        Some(Match {
            subject,
            explanations,
            evidence,
        })
    }
}

fn explanations(subject: Subject, fit: Fit, found: &Found) -> Vec<Explanation> {
    let style = match subject {
        Subject::Program(program) => return Vec::from_iter(program.explanation()),
        Subject::Style(style) => style,
    };
    let mut differences = style.differences(&Style::of(&found.case));
    if fit.has_seen_float {
        differences.push(Explanation::Float);
    }
    if differences.is_empty() {
        let quotes = found
            .mistake
            .yours
            .as_ref()
            .zip(found.mistake.right.as_ref());
        differences.push(match quotes {
            Some((yours, right)) if yours.eq_ignore_ascii_case(right) => Explanation::LetterCase,
            Some(_) | None => Explanation::Wording,
        });
    }
    differences
}

fn report(subject: Subject, explanations: &[Explanation], certainty: Certainty, found: &mut Found) {
    let findings = explanations
        .iter()
        .map(|&explanation| Finding::new(explanation, certainty));
    found.findings.extend(findings);
    match subject {
        Subject::Style(_) => forget_reading(found),
        Subject::Program(program) if certainty == Certainty::Sure => draw_counts(program, found),
        Subject::Program(_) => {}
    }
}

/// An answer in another form was misread, so its pictures and its illegal move are not its own.
fn forget_reading(found: &mut Found) {
    found.mistake.your_board = None;
    found.mistake.right_board = None;
    found.mistake.illegal = None;
    found.mistake.wrong_move = None;
    found.disordered = None;
}

/// Three counts name no position, but the program that printed them had one.
fn draw_counts(program: Program, found: &mut Found) {
    let question = found
        .case
        .step_question()
        .filter(|question| question.detail == Detail::PegCounts);
    if let Some(stacks) = question.and_then(|question| program.stacks(&Ask::of_step(question))) {
        found.mistake.your_board =
            Towers::from_stacks(&stacks).map(|towers| Board::of(State::Towers(towers)));
    }
}

fn misprint_explanation(misprint: Misprint, found: &Found) -> Explanation {
    let word_count =
        |quote: &Option<String>| quote.as_ref().map(|text| words(text.as_bytes()).count());
    match misprint {
        Misprint::Missing(_) => Explanation::MissingLine,
        Misprint::Extra => Explanation::ExtraLine,
        Misprint::Symbols => Explanation::Symbols,
        Misprint::Respaced
            if word_count(&found.mistake.yours) < word_count(&found.mistake.right) =>
        {
            Explanation::SpacesLeftOut
        }
        Misprint::Respaced => Explanation::Spacing,
    }
}
