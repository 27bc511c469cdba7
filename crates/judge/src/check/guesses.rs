//! Causes in a program's reasoning: which faulty programs give this answer about step m.

use super::Cause;
use super::programs::Program;
use super::text::words;
use crate::format::Detail;
use crate::step_question::{PegOrder, StepQuestion};
use crate::{Case, print};
use anystep_solver::Step;
use std::collections::VecDeque;

/// A cause that reproduces a wrong answer.
pub struct Guess {
    pub cause: Cause,
    /// The step that was answered for, in place of m.
    pub step: Step,
}

impl Guess {
    pub fn peg_order(&self) -> PegOrder {
        if self.cause == Cause::PegsSwapped {
            PegOrder::BAndCSwapped
        } else {
            PegOrder::AsAsked
        }
    }
}

/// A faulty program that gives the wrong answer, by answering for `step`.
struct Suspect {
    program: Program,
    step: Step,
}

/// The causes that turn the right answer into `yours`, the plainest first. `witnesses` are cases
/// that were answered rightly, which tell one faulty program from another.
pub fn for_answer(question: &StepQuestion, yours: &[u8], witnesses: &VecDeque<Case>) -> Vec<Guess> {
    let suspects = narrow_down(suspects(question, yours), witnesses);
    let mut guesses = distinct_causes(suspects);
    merge_early_and_late(&mut guesses);

    let swapped = question.answer_at(&question.m, PegOrder::BAndCSwapped);
    if has_same_words(swapped, yours) {
        guesses.push(Guess {
            cause: Cause::PegsSwapped,
            step: question.m.clone(),
        });
    }
    if question.detail == Detail::Pegs && has_same_words(listed_top_first(question), yours) {
        guesses.push(Guess {
            cause: Cause::TopFirst,
            step: question.m.clone(),
        });
    }
    guesses
}

fn has_same_words(answer: Option<Vec<u8>>, yours: &[u8]) -> bool {
    answer.is_some_and(|answer| words(&answer).eq(words(yours)))
}

fn suspects(question: &StepQuestion, yours: &[u8]) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for program in Program::all() {
        if let Some(step) = program.step(question)
            && step != question.m
            && has_same_words(question.answer_at(&step, PegOrder::AsAsked), yours)
        {
            suspects.push(Suspect { program, step });
        }
    }
    suspects
}

/// Drops the suspects that would have failed an earlier case, unless that leaves none.
fn narrow_down(suspects: Vec<Suspect>, witnesses: &VecDeque<Case>) -> Vec<Suspect> {
    let earlier: Vec<StepQuestion> = witnesses.iter().filter_map(Case::step_question).collect();
    let (consistent, contradicted): (Vec<Suspect>, Vec<Suspect>) =
        suspects.into_iter().partition(|suspect| {
            earlier
                .iter()
                .all(|question| may_pass(suspect.program, question))
        });
    if consistent.is_empty() {
        contradicted
    } else {
        consistent
    }
}

/// Whether a program may answer a question rightly. Where it has no step, or one past the end, what
/// it would print is unknown, and so proves nothing.
fn may_pass(program: Program, question: &StepQuestion) -> bool {
    let Some(step) = program.step(question) else {
        return true;
    };
    if step == question.m {
        return true;
    }
    let given = question.answer_at(&step, PegOrder::AsAsked);
    given.is_none() || given == question.answer()
}

/// Each cause once, with the step of the first suspect that has it.
fn distinct_causes(suspects: Vec<Suspect>) -> Vec<Guess> {
    let is_overflow = |cause| matches!(cause, Cause::Overflow(_));
    let mut guesses: Vec<Guess> = Vec::new();
    for suspect in suspects {
        for cause in suspect.program.causes() {
            let is_known = guesses.iter().any(|guess| guess.cause == cause);
            // A disk's number or three counts say so little that an overflow fits by chance when a
            // plainer cause does.
            let is_by_chance =
                is_overflow(cause) && guesses.iter().any(|guess| !is_overflow(guess.cause));
            if !is_known && !is_by_chance {
                let step = suspect.step.clone();
                guesses.push(Guess { cause, step });
            }
        }
    }
    guesses
}

fn merge_early_and_late(guesses: &mut Vec<Guess>) {
    if let [first, second, ..] = &mut guesses[..]
        && first.cause == Cause::OneEarly
        && second.cause == Cause::OneLate
    {
        second.cause = Cause::OneOff;
        guesses.remove(0);
    }
}

fn listed_top_first(question: &StepQuestion) -> Option<Vec<u8>> {
    let mut stacks = question.stacks_at(&question.m, PegOrder::AsAsked)?;
    for stack in &mut stacks {
        stack.reverse();
    }
    let mut answer = Vec::new();
    print::stacks(&stacks, &mut answer);
    Some(answer)
}
