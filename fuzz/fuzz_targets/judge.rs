//! The first byte picks a format. The rest is an input and, after `|`, an output to check.
#![no_main]

use anystep_judge::{Answers, Checker, Document, FORMATS, Format, InputError, Verdict};
use anystep_solver::Lang;

/// An input of a few bytes may ask for an output of any length.
const MOST_OUTPUT_BYTES: usize = 2000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else {
        return;
    };
    let format = &FORMATS[usize::from(choice) % FORMATS.len()];
    let (input, output) = match rest.iter().position(|&byte| byte == b'|') {
        Some(bar) => (&rest[..bar], &rest[bar + 1..]),
        None => (rest, &[][..]),
    };
    let input = document(input);

    // Whatever the outcome, putting it into words must not panic.
    match check(format, &input, output) {
        Ok(Verdict::Wrong(mistake)) => drop(mistake.remarks(Lang::En)),
        Ok(Verdict::Right) => {}
        Err(error) => drop(error.message(Lang::En)),
    }

    if let Some(right) = short_answer(format, &input) {
        assert_eq!(check(format, &input, &right), Ok(Verdict::Right));
    }
});

fn document(bytes: &[u8]) -> Document {
    Document::decode(bytes.to_vec()).expect("only a huge file is refused")
}

fn check(format: &'static Format, input: &Document, output: &[u8]) -> Result<Verdict, InputError> {
    Checker::new(format, input, &document(output))?.finish()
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
