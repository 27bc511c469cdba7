//! The generated inputs for a judge's problem.

use crate::failure::Failure;
use anystep_judge::Format;
use anystep_solver::Lang;
use anystep_words::{self as words, say};
use std::io::{self, IsTerminal, Write};

/// `number` counts from 1. Without it, the input is the last and largest.
pub fn print(
    format: &'static Format,
    number: Option<&str>,
    lang: Lang,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let samples = format.samples();
    let sample = match number {
        Some(typed) => typed
            .trim()
            .parse::<usize>()
            .ok()
            .and_then(|number| samples.get(number.checked_sub(1)?)),
        None => samples.last(),
    };
    out.write_all(sample.ok_or(Failure::NoSample(format))?.input.as_bytes())?;
    if number.is_none() && samples.len() > 1 && io::stderr().is_terminal() {
        let hint = say!(lang, words::command::MORE_SAMPLES, format = format.name);
        // A hint that cannot be shown is no failure.
        let _ = writeln!(io::stderr(), "{hint}");
    }
    Ok(())
}

pub fn print_list(format: &Format, out: &mut impl Write) -> io::Result<()> {
    for (number, sample) in (1..).zip(format.samples()) {
        writeln!(out, "{number}\tn = {}", sample.n)?;
    }
    Ok(())
}
