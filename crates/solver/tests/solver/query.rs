//! Options in an address.

use crate::support::seeded;
use anystep_solver::{Field, Fields};
use proptest::prelude::*;

#[test]
fn only_letters_digits_and_four_marks_go_unescaped() {
    let fields = Fields::default().with(Field::Step, "aZ9-._, +&=%~*步");
    assert_eq!(
        fields.to_query(),
        "step=aZ9-._,%20%2B%26%3D%25%7E%2A%E6%AD%A5"
    );
}

#[test]
fn escapes_and_plus_signs_are_decoded() {
    let cases = [
        ("%41%6a", "Aj"),
        ("%4", "%4"),
        ("%zz%%41", "%zz%A"),
        ("%FF", "\u{FFFD}"),
        ("%2541", "%41"),
        ("1+234", "1 234"),
        ("1%2B234", "1+234"),
        ("2^63+1", "2^63+1"),
    ];
    for (encoded, decoded) in cases {
        let fields = Fields::from_query(&format!("step={encoded}"));
        assert_eq!(fields.get(Field::Step), Some(decoded));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_value_survives_an_address(field in prop::sample::select(Field::ALL), value: String) {
        let fields = Fields::default().with(Field::N, "3").with(field, &value);
        prop_assert_eq!(Fields::from_query(&fields.to_query()), fields);
    }
}

#[test]
fn a_link_may_end_a_sentence() {
    for (copied, meant) in [
        ("n=3&step=4).", "n=3&step=4"),
        ("n=3&mode=try%E3%80%82", "n=3&mode=try"),
        ("panels=tree,code!", "panels=tree,code"),
        ("n=3&range=1...", "n=3&range=1.."),
        ("n=3&range=1..", "n=3&range=1.."),
        ("caption=Done.", "caption=Done."),
        ("n=3&step=9.", "n=3&step=9."),
        ("n=.", "n=."),
    ] {
        assert_eq!(Fields::from_link(copied).to_query(), meant);
    }
}
