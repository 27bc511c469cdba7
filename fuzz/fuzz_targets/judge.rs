//! The first byte picks a format. The rest is an input and, after `|`, an output to check.
#![no_main]

use anystep_judge::check::{Checker, Report};
use anystep_judge::{Answers, Document, Format, InputError};
use anystep_solver::Lang;

/// An input of a few bytes may ask for an output of any length.
const MOST_OUTPUT_BYTES: usize = 2000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else {
        return;
    };
    let format = &Format::all()[usize::from(choice) % Format::all().len()];
    let (input, output) = match rest.iter().position(|&byte| byte == b'|') {
        Some(bar) => (&rest[..bar], &rest[bar + 1..]),
        None => (rest, &[][..]),
    };
    let input = document(input);

    // Whatever the outcome, putting it into words must not panic.
    match check(format, &input, output) {
        Ok(report) => drop((
            report.headline(Lang::En),
            report.sentences(Lang::En),
            report.marked_lines(),
        )),
        Err(error) => drop(error.message(Lang::En)),
    }

    if let Some(right) = short_answer(format, &input) {
        assert!(check(format, &input, &right).is_ok_and(|report| report.mistake.is_none()));
    }
});

fn document(bytes: &[u8]) -> Document {
    Document::decode(bytes.to_vec()).expect("only a huge file is refused")
}

fn check(format: &'static Format, input: &Document, output: &[u8]) -> Result<Report, InputError> {
    Checker::new(format, input, &document(output))?.report()
}

/// `None` if the input is refused or its answer is long.
fn short_answer(format: &'static Format, input: &Document) -> Option<Vec<u8>> {
    let mut answers = Answers::new(format, input);
    let mut out = Vec::new();
    while answers.write_next(&mut out).ok()? {
        if out.len() >= MOST_OUTPUT_BYTES {
            return None;
        }
    }
    Some(out)
}
