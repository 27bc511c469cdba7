//! From the trials' results to what may be stated, and what only guessed.

use super::programs::Program;
use super::questions::Ask;
use super::slips::Slip;
use super::steps::Arithmetic;
use super::style::Style;
use super::trial::{Fit, MOST_BITS};
use crate::check::found::{Found, Site};
use crate::check::integer::WIDTHS;
use crate::check::text::words;
use crate::check::{Board, Certainty, Explanation, Finding};
use crate::format::Detail;
use anystep_solver::{State, Towers};

// Evidence, in bits.
/// A cause with less is not worth a guess.
const BITS_TO_GUESS: u32 = 2;
/// Enough to state a cause that has no rival. No faulty program gets this from one answer.
const BITS_TO_STATE: u32 = MOST_BITS + 1;
/// Overflow in a descent is modelled in hundreds of ways, so one of them fits by chance more often.
const BITS_FOR_CHOOSING_A_DESCENT: u32 = 6;
/// So does a form that may differ in several ways at once.
const BITS_FOR_A_FURTHER_DIFFERENCE: u32 = 3;
/// A cause with this much less than another is no rival of it.
const BITS_TO_OUTWEIGH: u32 = 6;
/// Beyond this, more makes no difference.
const OVERWHELMING_BITS: u32 = 2 * MOST_BITS;
/// Enough to guess a cause that the output goes on to contradict.
pub const BITS_TO_GUESS_A_PART: u32 = 12;

/// A cause that has been held against this many answers is not tried again in another model.
const LONG_TRIAL: u64 = 1000;
const MOST_GUESSES: usize = 3;
/// So many small cases must be right before a large one's failure suggests an overflow.
const FEWEST_SMALL_CASES: u64 = 8;

#[derive(Default)]
pub struct Results<'a> {
    /// Those that fit the whole output, each with a cause of its own.
    programs: Vec<(Program, Fit<'a>)>,
    style: Option<(Style, Fit<'a>)>,
    pub slip: Option<Slip>,
    /// Of those that fail, the one that gets furthest.
    partial: Option<(Subject, Fit<'a>)>,
}

#[derive(Clone, Copy)]
enum Subject {
    Program(Program),
    Style(Style),
}

/// A cause that fits the whole output.
struct Rival {
    subject: Subject,
    explanations: Vec<Explanation>,
    evidence: u32,
}

impl<'a> Results<'a> {
    pub fn add_program(&mut self, program: Program, mut fit: Fit<'a>) {
        if let Program::Miscounts(Arithmetic::NarrowDescent(_), _) = program {
            fit.evidence = fit
                .evidence
                .map(|bits| bits.saturating_sub(BITS_FOR_CHOOSING_A_DESCENT));
        }
        if fit.failure.is_some() {
            return self.add_partial(Subject::Program(program), fit);
        }
        let mut known = self.programs.iter_mut();
        match known.find(|(known, _)| known.explanation() == program.explanation()) {
            Some(known) if known.1.evidence < fit.evidence => *known = (program, fit),
            None if fit.evidence.is_some() => self.programs.push((program, fit)),
            Some(_) | None => {}
        }
    }

    pub fn add_style(&mut self, style: Style, fit: Fit<'a>) {
        match fit.failure {
            Some(_) => self.add_partial(Subject::Style(style), fit),
            None => self.style = Some((style, fit)),
        }
    }

    fn add_partial(&mut self, subject: Subject, fit: Fit<'a>) {
        let is_furthest = self
            .partial
            .is_none_or(|(_, best)| fit.answers_matched > best.answers_matched);
        if is_furthest && fit.evidence >= Some(BITS_TO_GUESS_A_PART) {
            self.partial = Some((subject, fit));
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
    pub fn conclude(&self, found: &mut Found, site: Site) {
        let mut rivals = self.rivals(found);
        // The answers show that these are one step late. Why they are is a guess.
        let has = |rivals: &[Rival], explanation| {
            rivals
                .iter()
                .position(|rival| rival.explanations == [explanation])
        };
        let second_half =
            has(&rivals, Explanation::OneLate).and(has(&rivals, Explanation::LateInSecondHalf));
        let aside = second_half.map(|place| rivals.remove(place));

        if let [only] = &rivals[..]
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
        if let Some(slip) = self.slip {
            found.state(slip_explanation(slip, found));
            if matches!(slip, Slip::Respaced | Slip::Symbols) {
                forget_reading(found);
            }
        } else if let Some(fallback) = found.fallback {
            found.state(fallback);
        }

        if rivals.iter().any(|rival| rival.evidence >= BITS_TO_GUESS) {
            for rival in rivals.iter().take(MOST_GUESSES) {
                report(
                    rival.subject,
                    &rival.explanations,
                    Certainty::Possible,
                    found,
                );
            }
        } else if self.slip.is_none() {
            self.guess_from_part(found, site);
        }
    }

    fn rivals(&self, found: &Found) -> Vec<Rival> {
        let programs = self
            .programs
            .iter()
            .map(|&(program, fit)| (Subject::Program(program), fit));
        // A line that is too many, or spaced otherwise, is more than "other wording" says.
        let own = Style::of(&found.case);
        let style = self
            .style
            .filter(|&(style, _)| style != own || self.slip.is_none());
        let mut rivals: Vec<Rival> = programs
            .chain(style.map(|(style, fit)| (Subject::Style(style), fit)))
            .filter_map(|(subject, fit)| Rival::new(subject, fit, found))
            .collect();

        let strongest = rivals.iter().map(|rival| rival.evidence).fold(0, u32::max);
        rivals.retain(|rival| rival.evidence + BITS_TO_OUTWEIGH > strongest.min(OVERWHELMING_BITS));
        let all: Vec<Explanation> = rivals
            .iter()
            .flat_map(|rival| rival.explanations.clone())
            .collect();
        rivals.retain(|rival| match rival.explanations[..] {
            [Explanation::PegsSwappedForOddN | Explanation::PegsSwappedForEvenN] => {
                !all.contains(&Explanation::PegsSwapped)
            }
            [Explanation::MoveNotSubtracted] => !all.contains(&Explanation::LateInSecondHalf),
            [Explanation::OneEarly] => !all.contains(&Explanation::OneLate),
            _ => true,
        });
        for rival in &mut rivals {
            if rival.explanations == [Explanation::OneLate] && all.contains(&Explanation::OneEarly)
            {
                rival.explanations = vec![Explanation::OneOff];
            }
        }
        rivals
    }

    /// Where nothing fits the whole output.
    fn guess_from_part(&self, found: &mut Found, site: Site) {
        if let Some((subject, fit)) = self.partial
            && let Some(failure) = fit.failure
        {
            let explanations = explanations(subject, fit, found);
            report(
                subject,
                &explanations,
                Certainty::UpToLine(failure.line_number()),
                found,
            );
        } else if let Some(bits) = outgrown_width(found, site) {
            found
                .findings
                .push(Finding::new(Explanation::Overflow(bits), Certainty::BySize));
        }
    }
}

impl Rival {
    /// `None` for a form that could be found for any answer.
    fn new(subject: Subject, fit: Fit, found: &Found) -> Option<Rival> {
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
        Some(Rival {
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

fn slip_explanation(slip: Slip, found: &Found) -> Explanation {
    let word_count =
        |quote: &Option<String>| quote.as_ref().map(|text| words(text.as_bytes()).count());
    match slip {
        Slip::Missing(_) => Explanation::MissingLine,
        Slip::Extra => Explanation::ExtraLine,
        Slip::Symbols => Explanation::Symbols,
        Slip::Respaced if word_count(&found.mistake.yours) < word_count(&found.mistake.right) => {
            Explanation::SpacesLeftOut
        }
        Slip::Respaced => Explanation::Spacing,
    }
}

/// The width of integer that every earlier m fits, and that the failing case is too large for.
fn outgrown_width(found: &Found, site: Site) -> Option<u32> {
    let question = found.case.step_question()?;
    let bits = question.m.bits();
    let is_outgrown = |&width: &u32| {
        // Between these, a `double` is as likely to be at fault.
        let may_be_rounded = bits > f64::MANTISSA_DIGITS && bits < width;
        question.n >= width && found.widest_right <= width && !may_be_rounded
    };
    let has_evidence = site.answers_before >= FEWEST_SMALL_CASES && found.mistake.case.is_some();
    WIDTHS
        .into_iter()
        .find(is_outgrown)
        .filter(|_| has_evidence)
}
