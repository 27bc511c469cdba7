//! Any address gives options that can be shown, and that read back the same.
#![no_main]

use anystep_solver::{Fields, Lang, Options};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let (options, errors) = Options::salvage(&Fields::from_query(query));
    errors
        .iter()
        .for_each(|error| drop(error.message(Lang::ZhHant)));
    assert!(options.puzzle.state_at(&options.step).is_some());
    let written = options.fields().to_query();
    assert_eq!(
        Options::parse(&Fields::from_query(&written)).map(|again| again.fields().to_query()),
        Ok(written)
    );
});
