//! Any text is a step within the total that reads back the same, or is refused with a message.
#![no_main]

use anystep_solver::{Lang, Step, parse_step};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let total = Step::ones(300);
    match parse_step(typed, &total) {
        Ok(step) => assert_eq!(parse_step(&step.grouped(), &total), Ok(step)),
        Err(error) => assert!(!error.message(Lang::En).is_empty()),
    }
});
