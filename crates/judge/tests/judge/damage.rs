//! Random damage to inputs and outputs.

use crate::{answer, document, mistake};
use anystep_judge::{Answers, Cases, Format};
use proptest::collection::vec;
use proptest::prelude::{
    ProptestConfig, Strategy, any, prop_assert, prop_assert_eq, prop_assert_ne, prop_oneof,
    proptest,
};
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// A damaged n may ask for an output of any length.
const MOST_OUTPUT_BYTES: usize = 500;

fn small_input(format: &Format) -> &'static str {
    match format.name {
        "hdu2184" | "hdu2511" => "2 3 4 4 9",
        "hdu2175" => "3 4 4 9 0 0",
        "hdu1997" => "1 2 1 2 1 1 0",
        "hdu1207" | "hdu2064" => "3 12 5",
        "hdu2077" | "hdu1996" => "2 3 12",
        "hdu1995" => "2 3 1 12 5",
        "uva254" => "3 4 4 9",
        "cses2165" | "boj11729" => "3",
        "boj1914" => "30",
        "ybt1205" => "3 a b c",
        "luogu-p1242" => "3 1 3 0 2 2 1 2 2 1 0 1 3",
        "stones" => "5",
        "ybt1327" => "7",
        "luogu-p1259" => "4",
        name => panic!("{name} needs a small input"),
    }
}

#[derive(Clone, Debug)]
enum Edit {
    Truncate { at: Index },
    Insert { at: Index, byte: u8 },
    Delete { at: Index, length: usize },
}

fn any_format() -> impl Strategy<Value = &'static Format> {
    select(Vec::from_iter(Format::all()))
}

fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    let byte = prop_oneof![3 => select(&b"0123 \n-*o:AB"[..]), 1 => any::<u8>()];
    let edit = prop_oneof![
        1 => any::<Index>().prop_map(|at| Edit::Truncate { at }),
        3 => (any::<Index>(), byte).prop_map(|(at, byte)| Edit::Insert { at, byte }),
        3 => (any::<Index>(), 1..5usize).prop_map(|(at, length)| Edit::Delete { at, length }),
    ];
    vec(edit, 1..4)
}

fn damaged(text: &str, edits: &[Edit]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for edit in edits {
        let places = bytes.len() + 1;
        match edit {
            Edit::Truncate { at } => bytes.truncate(at.index(places)),
            Edit::Insert { at, byte } => bytes.insert(at.index(places), *byte),
            Edit::Delete { at, length } => {
                let start = at.index(places);
                bytes.drain(start..bytes.len().min(start + length));
            }
        }
    }
    bytes
}

fn visible(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(u8::is_ascii_graphic).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_input_is_answered_if_it_is_valid(format in any_format(), edits in any_edits()) {
        let input = document(damaged(small_input(format), &edits));
        let refusal = Cases::new(format, &input).find_map(Result::err);
        let mut answers = Answers::new(format, &input);
        let mut out = Vec::new();
        while out.len() < MOST_OUTPUT_BYTES {
            let outcome = answers.write_next(&mut out);
            if outcome != Ok(true) {
                prop_assert_eq!(outcome.err(), refusal);
                break;
            }
        }
    }

    #[test]
    fn no_damaged_output_passes_as_right(format in any_format(), edits in any_edits()) {
        let input = small_input(format);
        let right = answer(format.name, input);
        let yours = damaged(&right, &edits);
        match mistake(format.name, input, &yours) {
            Some(mistake) => {
                prop_assert!(mistake.line > 0);
                prop_assert_ne!(mistake.yours, mistake.right);
            }
            None => prop_assert_eq!(visible(&yours), visible(right.as_bytes())),
        }
    }
}
