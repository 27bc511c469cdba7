//! Any address gives options that can be shown, and that read back the same.
#![no_main]

use anystep_solver::view::ViewOptions;
use anystep_solver::{Fields, Lang};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let (options, errors) = ViewOptions::salvage(&Fields::from_query(query));
    for error in errors {
        assert!(!error.message(Lang::ZhHant).is_empty());
    }
    assert!(options.base.puzzle.state_at(&options.base.step).is_some());

    let written = options.fields().to_query();
    let again = ViewOptions::parse(&Fields::from_query(&written));
    assert_eq!(again.map(|again| again.fields().to_query()), Ok(written));
});
