//! Answering and checking, a little at a time.

use anystep_common::task::{Cancelled, Task};
use anystep_judge::check::{Checker, Report};
use anystep_judge::{Answers, Case, Cases, Document, Fault, Format, InputError};
use yew::AttrValue;

/// The longest output that the page will hold. The command streams any length.
pub const MOST_OUTPUT_MEBIBYTES: u32 = 128;
const MOST_OUTPUT_BYTES: u32 = MOST_OUTPUT_MEBIBYTES << 20;
/// How many cases are listed as links.
const LISTED_CASES: usize = 8;
/// The share of the progress bar that reading the input gets. Writing the output gets the rest.
const READING_SHARE: f64 = 0.25;

/// An input, and the right output for it.
#[derive(PartialEq)]
pub struct RightAnswers {
    pub count: u32,
    pub first_cases: Vec<Case>,
    /// `None` if it is too long.
    pub output: Option<AttrValue>,
}

pub async fn answer(
    format: &'static Format,
    input: &Document,
    task: &Task,
) -> Result<Result<RightAnswers, InputError>, Cancelled> {
    if let Some(limit) = input.passed_limit() {
        return Ok(Err(InputError {
            line: None,
            fault: Fault::TooLarge(limit),
        }));
    }
    let mut count = 0;
    let mut first_cases = Vec::new();
    let mut cases = Cases::new(format, input);
    while let Some(case) = cases.next() {
        match case {
            Ok(case) if first_cases.len() < LISTED_CASES => first_cases.push(case),
            Ok(_) => {}
            Err(error) => return Ok(Err(error)),
        }
        count += 1;
        task.report_cheaply(cases.progress() * READING_SHARE)
            .await?;
    }
    let could_fit = first_cases
        .iter()
        .all(|case| case.answer_size() <= MOST_OUTPUT_BYTES.into());
    let output = if could_fit {
        write_output(format, input, task).await?
    } else {
        None
    };
    Ok(Ok(RightAnswers {
        count,
        first_cases,
        output,
    }))
}

/// The input is valid. `None` if the output grows too long.
async fn write_output(
    format: &'static Format,
    input: &Document,
    task: &Task,
) -> Result<Option<AttrValue>, Cancelled> {
    let mut answers = Answers::new(format, input);
    let mut output = Vec::new();
    while answers.write_next(&mut output) == Ok(true) {
        if output.len() > MOST_OUTPUT_BYTES as usize {
            return Ok(None);
        }
        task.report_cheaply(READING_SHARE + answers.progress() * (1.0 - READING_SHARE))
            .await?;
    }
    Ok(Some(AttrValue::Rc(String::from_utf8_lossy(&output).into())))
}

pub async fn check(
    format: &'static Format,
    input: &Document,
    output: &Document,
    task: &Task,
) -> Result<Result<Report, InputError>, Cancelled> {
    let mut checker = match Checker::new(format, input, output) {
        Ok(checker) => checker,
        Err(error) => return Ok(Err(error)),
    };
    loop {
        if let Some(outcome) = checker.examine().transpose() {
            return Ok(outcome);
        }
        task.report_cheaply(checker.progress()).await?;
    }
}

pub async fn find_case(
    format: &'static Format,
    input: &Document,
    number: u32,
    task: &Task,
) -> Result<Option<Case>, Cancelled> {
    for case in Cases::new(format, input).flatten() {
        if case.number == number {
            return Ok(Some(case));
        }
        task.report_cheaply(f64::from(case.number) / f64::from(number))
            .await?;
    }
    Ok(None)
}
