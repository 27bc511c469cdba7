//! The formats against published cases and simulation, and the checker against faulty programs.
#![allow(clippy::unwrap_used)]

mod causes;
mod counts;
mod damage;
mod encodings;
mod forms;
mod input;
mod layout;
mod outputs;
mod precision;
mod presentation;
mod recursions;
mod replay;
mod reports;

use anystep_judge::check::{Certainty, Checker, Explanation, Mistake, Report};
use anystep_judge::{Answers, Document, Format};

fn document(bytes: impl AsRef<[u8]>) -> Document {
    Document::decode(bytes.as_ref().to_vec()).unwrap()
}

fn sample(format: &str) -> String {
    Format::named(format).unwrap().sample()
}

/// The right output, or the message that refuses the input.
fn try_answer(format: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let input = document(input);
    let mut answers = Answers::new(Format::named(format).unwrap(), &input);
    let mut out = Vec::new();
    loop {
        match answers.write_next(&mut out) {
            Ok(true) => {}
            Ok(false) => return Ok(String::from_utf8(out).unwrap()),
            Err(error) => return Err(error.to_string()),
        }
    }
}

#[track_caller]
fn answer(format: &str, input: impl AsRef<[u8]>) -> String {
    try_answer(format, input).unwrap()
}

fn report(format: &str, input: &str, output: impl AsRef<[u8]>) -> Report {
    let input = document(input);
    let output = document(output);
    let checker = Checker::new(Format::named(format).unwrap(), &input, &output).unwrap();
    checker.report().unwrap()
}

/// What is said of an output without calling it a guess.
fn stated(format: &str, input: &str, output: impl AsRef<[u8]>) -> Vec<Explanation> {
    let findings = report(format, input, output).findings.into_iter();
    let sure = findings.filter(|finding| finding.certainty == Certainty::Sure);
    sure.map(|finding| finding.explanation).collect()
}

/// `None` for a right output.
fn mistake(format: &str, input: &str, output: impl AsRef<[u8]>) -> Option<Mistake> {
    report(format, input, output).mistake
}

/// Where a mistake is, and its causes.
#[derive(Debug, PartialEq)]
struct Finding {
    case: Option<u32>,
    line: u32,
    causes: Vec<Explanation>,
}

impl Finding {
    fn in_case(case: u32, line: u32, causes: &[Explanation]) -> Finding {
        Finding {
            case: Some(case),
            line,
            causes: causes.to_vec(),
        }
    }
}

#[track_caller]
fn finding(format: &str, input: &str, output: &str) -> Finding {
    let report = report(format, input, output);
    let mistake = report.mistake.unwrap();
    Finding {
        case: mistake.case,
        line: mistake.line,
        causes: report
            .findings
            .iter()
            .map(|finding| finding.explanation)
            .collect(),
    }
}

/// A line for each peg: how many disks it has, then the disks.
fn peg_lines(pegs: &[Vec<u32>; 3]) -> String {
    let mut lines = String::new();
    for peg in pegs {
        lines += &peg.len().to_string();
        for disk in peg {
            lines += &format!(" {disk}");
        }
        lines.push('\n');
    }
    lines
}
