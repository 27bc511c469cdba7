//! Answering and checking, a little at a time.

use crate::task::Task;
use anystep_judge::{Answers, Case, Cases, Checker, Document, Format, InputError, Verdict};
use yew::AttrValue;

/// The longest output that the page will hold. The command streams any length.
pub const MOST_OUTPUT_BYTES: u32 = 128 << 20;
/// How many cases are listed as links.
const LISTED: usize = 8;

#[derive(PartialEq)]
pub struct Solution {
    pub count: u32,
    pub first_cases: Vec<Case>,
    /// `None` if it is too long.
    pub output: Option<AttrValue>,
}

/// These functions give `None` once cancelled.
pub async fn solve(
    format: &'static Format,
    input: &Document,
    task: &Task,
) -> Option<Result<Solution, InputError>> {
    let mut solution = Solution {
        count: 0,
        first_cases: Vec::new(),
        output: None,
    };
    let mut cases = Cases::new(format, input);
    while let Some(case) = cases.next() {
        match case {
            Ok(case) if solution.first_cases.len() < LISTED => solution.first_cases.push(case),
            Ok(_) => {}
            Err(error) => return Some(Err(error)),
        }
        solution.count += 1;
        task.breathe_often(cases.progress() / 4.0).await?;
    }
    if solution
        .first_cases
        .iter()
        .all(|case| case.answer_size() <= MOST_OUTPUT_BYTES.into())
    {
        let (mut answers, mut output) = (Answers::new(format, input), Vec::new());
        while answers.write_next(&mut output) == Ok(true) {
            if output.len() > MOST_OUTPUT_BYTES as usize {
                return Some(Ok(solution));
            }
            task.breathe_often(0.25 + answers.progress() * 0.75).await?;
        }
        solution.output = String::from_utf8(output).ok().map(AttrValue::from);
    }
    Some(Ok(solution))
}

pub async fn check(
    format: &'static Format,
    input: &Document,
    output: &Document,
    task: &Task,
) -> Option<Verdict> {
    let mut checker = Checker::new(format, input, output).ok()?;
    loop {
        if let Some(verdict) = checker.advance().ok()? {
            return Some(verdict);
        }
        task.breathe_often(checker.progress()).await?;
    }
}

pub async fn find_case(
    format: &'static Format,
    input: &Document,
    number: u32,
    task: &Task,
) -> Option<Case> {
    for case in Cases::new(format, input).flatten() {
        if case.number == number {
            return Some(case);
        }
        task.breathe_often(f64::from(case.number) / f64::from(number))
            .await?;
    }
    None
}
