//! Any address gives options that can be shown, and that read back the same.
#![no_main]

use anystep_solver::{Fields, Lang, Options};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let (options, errors) = Options::parse_lenient(&Fields::from_query(query));
    for error in errors {
        assert!(!error.message(Lang::ZhHant).is_empty());
    }
    assert!(options.puzzle.state_at(&options.step).is_some());

    let written = options.fields().to_query();
    let again = Options::parse(&Fields::from_query(&written));
    assert_eq!(again.map(|again| again.fields().to_query()), Ok(written));
});
