//! The usual reasons for a wrong answer. One is named only if it reproduces that answer.

use super::programs::Program;
use super::words;
use crate::Case;
use crate::case::write_stacks;
use crate::format::Asks;
use anystep_solver::{Lang, Step};
use anystep_words::{self as words, say};
use std::collections::VecDeque;

/// How many lines must agree after a missing or extra one, unless the output ends first.
pub(super) const LOOKAHEAD: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    OneEarly,
    OneLate,
    /// Both of those give this answer.
    OneOff,
    /// One step late, after the largest disk's move.
    ForgotLargestMove,
    PegsSwapped,
    TopFirst,
    Overflow(u32),
    Float,
    /// m lost digits in a `double`.
    RoundedStep,
    MissingLine,
    ExtraLine,
    Spacing,
    /// On this line; the rest has not been compared.
    SpacesLeftOut,
    Prefix,
    GapOnRight,
    NotShortest,
    Unfinished,
}

impl Cause {
    pub fn message(self, lang: Lang) -> String {
        let wording = match self {
            Cause::OneEarly => words::cause::ONE_EARLY,
            Cause::OneLate => words::cause::ONE_LATE,
            Cause::OneOff => words::cause::ONE_OFF,
            Cause::SpacesLeftOut => words::cause::SPACES_LEFT_OUT,
            Cause::ForgotLargestMove => words::cause::FORGOT_LARGEST_MOVE,
            Cause::PegsSwapped => words::cause::PEGS_SWAPPED,
            Cause::TopFirst => words::cause::TOP_FIRST,
            Cause::Overflow(bits) => return say!(lang, words::cause::OVERFLOW, bits),
            Cause::Float => words::cause::FLOAT,
            Cause::RoundedStep => words::cause::ROUNDED_STEP,
            Cause::MissingLine => words::cause::MISSING_LINE,
            Cause::ExtraLine => words::cause::EXTRA_LINE,
            Cause::Spacing => words::cause::SPACING,
            Cause::Prefix => words::cause::PREFIX,
            Cause::GapOnRight => words::cause::GAP_ON_RIGHT,
            Cause::NotShortest => words::cause::NOT_SHORTEST,
            Cause::Unfinished => words::cause::UNFINISHED,
        };
        wording.get(lang).to_owned()
    }
}

/// The causes that turn a case's answer into `yours`, each with the step whose answer that is. `earlier` are cases that
/// were answered rightly, which tell one faulty program from another.
pub(super) fn of_answer(case: &Case, yours: &[u8], earlier: &VecDeque<Case>) -> Vec<(Cause, Step)> {
    let Some(m) = case.m() else { return Vec::new() };
    let is_yours =
        |answer: Option<Vec<u8>>| answer.is_some_and(|answer| words(&answer).eq(words(yours)));
    let attempts = Program::all()
        .into_iter()
        .filter_map(|program| Some((program, program.step(case)?)));
    let fitting = attempts.filter(|(_, step)| *step != m && is_yours(case.answer_at(step, false)));
    let passes = |program: Program, case: &Case| {
        let answer = |step: Option<Step>| case.answer_at(&step?, false);
        // A step past the end has no answer, and so proves nothing.
        program.step(case) == case.m()
            || answer(program.step(case)).is_none_or(|given| Some(given) == answer(case.m()))
    };
    let (consistent, doubtful): (Vec<_>, _) =
        fitting.partition(|&(program, _)| earlier.iter().all(|case| passes(program, case)));
    let mut guesses: Vec<(Cause, Step)> = Vec::new();
    for (program, step) in if consistent.is_empty() {
        doubtful
    } else {
        consistent
    } {
        for cause in program.causes() {
            // A disk's number or three counts say so little that an overflow fits by chance when a plainer cause does.
            let is_plainer = |known: Cause| {
                matches!(cause, Cause::Overflow(_)) && !matches!(known, Cause::Overflow(_))
            };
            if guesses
                .iter()
                .all(|&(known, _)| known != cause && !is_plainer(known))
            {
                guesses.push((cause, step.clone()));
            }
        }
    }
    if let [(Cause::OneEarly, _), (Cause::OneLate, _), ..] = guesses[..] {
        guesses.remove(0);
        guesses[0].0 = Cause::OneOff;
    }

    if is_yours(case.answer_at(&m, true)) {
        guesses.push((Cause::PegsSwapped, m.clone()));
    }
    let top_first = || {
        let (mut stacks, mut answer) =
            (case.puzzle()?.state_at(&m)?.towers()?.stacks(), Vec::new());
        stacks.iter_mut().for_each(|stack| stack.reverse());
        write_stacks(Asks::Pegs, &stacks, &mut answer);
        Some(answer)
    };
    if case.asks == Asks::Pegs && is_yours(top_first()) {
        guesses.push((Cause::TopFirst, m));
    }
    guesses
}

/// Why one number may have been printed for another.
fn of_number(yours: &[u8], right: &[u8]) -> Option<Vec<Cause>> {
    let (yours, right) = (str::from_utf8(yours).ok()?, str::from_utf8(right).ok()?);
    let (truth, exact) = (right.parse::<f64>().ok()?, Step::from_digits(right, 10)?);
    let is_close = yours
        .parse::<f64>()
        .is_ok_and(|value| (value - truth).abs() <= truth * 1e-5);
    if is_close
        && (yours.contains(['.', 'e', 'E'])
            || (exact.bits() > 53 && yours == format!("{truth:.0}")))
    {
        return Some(vec![Cause::Float]);
    }
    let value = yours.parse::<i128>().ok()?;
    let fits = |&bits: &u32| {
        // Only a total is this large. It is 2^n − 1, so it wraps to all ones, or comes of a narrow `(1 << n) - 1`.
        let (modulus, shifted) = (1i128 << bits, (1i128 << (exact.bits() % bits)) - 1);
        exact.bits() >= bits
            && [modulus - 1, -1, shifted, modulus / 2 - 1, -modulus / 2].contains(&value)
    };
    Some(
        [32, 64]
            .into_iter()
            .filter(fits)
            .map(Cause::Overflow)
            .collect(),
    )
}

/// The causes that account for every difference between the words of two texts.
pub(super) fn of_words(yours: &[u8], right: &[u8]) -> Vec<Cause> {
    let (your_count, right_count) = (words(yours).count(), words(right).count());
    if your_count < right_count && words(yours).flatten().eq(words(right).flatten()) {
        return vec![Cause::SpacesLeftOut];
    }
    let mut causes = words(yours)
        .zip(words(right))
        .filter(|(a, b)| a != b)
        .map(|(a, b)| of_number(a, b));
    let first = causes.next().flatten();
    first
        .clone()
        .filter(|_| your_count == right_count && causes.all(|causes| causes == first))
        .unwrap_or_default()
}

/// Whether two runs of lines, which differ in their first, agree once up to `most` lines of one are dropped.
pub(super) fn of_lines<T: PartialEq>(yours: &[T], right: &[T], most: usize) -> Option<Cause> {
    let agree = |shorter: &[T], longer: &[T], dropped: usize| {
        let rest = longer.get(dropped..).unwrap_or_default();
        let compared = if longer.len() >= LOOKAHEAD {
            rest.len().min(shorter.len()).max(LOOKAHEAD / 2)
        } else {
            usize::MAX
        };
        shorter.iter().take(compared).eq(rest.iter().take(compared))
    };
    if yours.is_empty()
        || [1, most]
            .iter()
            .any(|&dropped| agree(yours, right, dropped))
    {
        Some(Cause::MissingLine)
    } else {
        (right.is_empty() || agree(right, yours, 1)).then_some(Cause::ExtraLine)
    }
}
