//! Options and steps as people type them.

use crate::support::seeded;
use anystep_solver::{CATALOGUE, Field, Fields, Lang, MAX_TEXT, Options, Step, parse_step};
use proptest::prelude::*;
use proptest::sample::select;

/// The step in decimal, or the code of its error.
fn read(typed: &str) -> Result<String, &'static str> {
    parse_step(typed, &Step::ones(64))
        .map(|step| step.to_string())
        .map_err(|error| error.code())
}

/// The options written out again, or the message of their error.
fn options(query: &str) -> Result<String, String> {
    let parsed = Options::parse(&Fields::from_query(query));
    parsed
        .map(|options| options.fields().to_query())
        .map_err(|error| error.to_string())
}

#[test]
fn steps_are_read_as_people_type_them() {
    let same = [
        "1234567",
        " 1,234,567\n",
        "1 234 567",
        "1\u{202F}234\u{A0}567",
        "1_234_567",
        "1.234.567",
        "1'234'567",
        "１，２３４，５６７",
        "+1234567",
        "0x12D687",
        "1.234567e6",
        "1e6 + 234,567",
        "\u{FEFF}01234567",
        "1234567.0",
    ];
    for typed in same {
        assert_eq!(read(typed).as_deref(), Ok("1234567"), "{typed}");
    }
    for typed in [
        "2^64-1",
        "2**64 − 1",
        "２＾６４－１",
        "2⁶⁴-1",
        "END",
        "0xFFFF_FFFF_FFFF_FFFF",
        "2^63+2^63-1",
        "-1+2^64",
    ] {
        assert_eq!(read(typed), Ok(u64::MAX.to_string()), "{typed}");
    }
    assert_eq!(read("0b1011").as_deref(), Ok("11"));
    assert_eq!(read("0x1e-1").as_deref(), Ok("29"));
    assert_eq!(read("1E+18"), Ok(10u64.pow(18).to_string()));
    assert_eq!(read("end-1"), Ok((u64::MAX - 1).to_string()));
}

#[test]
fn bad_steps_name_their_cause() {
    let cases = [
        (
            "ambiguous",
            &["1.000", "1,5", "12,34", "0,123", "1,234.5"][..],
        ),
        ("negative", &["-1", "−1", "2^3-9"]),
        (
            "past-end",
            &["2^64", "end+1", "2^99999999999", "1e999999999", "9^9999999"],
        ),
        ("not-whole", &["1.5", "1e-3", "2^-1", "1.25e1"]),
        (
            "not-a-number",
            &[
                "abc", "1 2", "0x", "0b2", "2^", "1+", "--1", "1,,000", "2^2^2", "<b>", ".", "e",
            ],
        ),
        ("empty", &["", " \u{3000}"]),
    ];
    for (code, texts) in cases {
        for typed in texts {
            assert_eq!(read(typed), Err(code), "{typed}");
        }
    }
    assert_eq!(read(&"0".repeat(MAX_TEXT)).as_deref(), Ok("0"));
    assert_eq!(read(&"0".repeat(MAX_TEXT + 1)), Err("too-long"));
    assert_eq!(read(&"3^9999+".repeat(100)), Err("too-long"));
}

#[test]
fn messages_give_the_cause_and_the_valid_range() {
    let refused = |query| options(query).unwrap_err();
    assert_eq!(refused("n=-1"), "n “-1” is negative. Use 0 to 10,000.");
    assert_eq!(refused("n=10^9"), "n “10^9” is too large. Use 0 to 10,000.");
    assert_eq!(
        refused("puzzle=stones&n=3"),
        "n “3” is too small. Use 4 to 100,000."
    );
    assert_eq!(
        refused("n=3&step=8"),
        "Step “8” is past the end. Use 0 to 7."
    );
    assert_eq!(
        refused("n=3&range=2..5&step=1"),
        "Step “1” is outside the range. Use 2 to 5."
    );
    assert_eq!(
        refused("step=%E0%A4%"),
        "Step “\u{FFFD}%” is not a number. Use 0 to 31."
    );
    let error = Options::parse(&Fields::from_query("n=3&step=8"))
        .err()
        .unwrap();
    assert_eq!(
        error.message(Lang::ZhHant),
        "步數「8」超過了最後一步。有效範圍是 0 到 7。"
    );
}

#[test]
fn bad_options_are_refused() {
    let bad = [
        "n=10001",
        "puzzle=stones&n=100001",
        "to=A",
        "pegs=4",
        "start=AB",
        "range=5..2",
        "range=3",
        "speed=0",
        "speed=1,5",
        "puzzle=hanoi-multipeg&pegs=9",
        "puzzle=hanoi-any&start=AB&goal=A",
        "panels=x",
        "loop=2",
    ];
    for query in bad {
        assert!(options(query).is_err(), "{query}");
    }
}

#[test]
fn options_ignore_case_and_space_and_survive_a_round_trip() {
    let cases = [
        ("", "puzzle=hanoi&n=5&step=0"),
        (
            "?PUZZLE=+Stones+&N=７&utm_source=x&amp;step=end",
            "puzzle=stones&n=7&step=11",
        ),
        (
            "n=64&step=2^63+100",
            "puzzle=hanoi&n=64&step=9223372036854775908",
        ),
        (
            "n=64&step=1+234+567&to=b",
            "puzzle=hanoi&n=64&to=B&step=1234567",
        ),
        (
            "range=2^2+1..&autoplay&loop=false&speed=.25",
            "puzzle=hanoi&n=5&step=5&range=5..31&autoplay&speed=0.25",
        ),
        (
            "puzzle=stones&panels=Bits,code+calls&lang=zh_TW",
            "puzzle=stones&n=5&step=0&panels=code,calls&lang=zh-Hant",
        ),
        (
            "puzzle=hanoi-any&start=cca&mode=TRY&theme=dark",
            "puzzle=hanoi-any&start=CCA&step=0&mode=try&theme=dark",
        ),
        (
            "speed=1e6&lang=zh-Hans-HK&panels=none",
            "puzzle=hanoi&n=5&step=0&speed=1000000&panels=none&lang=zh-Hans",
        ),
    ];
    for (typed, tidy) in cases {
        assert_eq!(options(typed).as_deref(), Ok(tidy));
        assert_eq!(options(tidy).as_deref(), Ok(tidy));
    }
}

/// Short runs of the pieces that numbers are made of, and a few that they are not.
fn almost_numbers() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "0", "1", "9", "999999", "^", "**", "e", "-", "+", ".", "..", ",", " ", "_", "0x", "end",
        "²", "％", "%", "é", "A",
    ];
    prop::collection::vec(select(PIECES), 0..7).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_text_makes_the_parser_panic(
        kind in select(CATALOGUE),
        field in select(Field::ALL),
        value in almost_numbers(),
    ) {
        let query = format!("puzzle={}&{}={value}", kind.name, field.name());
        let (options, errors) = Options::parse_lenient(&Fields::from_query(&query));
        prop_assert!(options.range.contains(&options.step));
        for error in errors {
            prop_assert!(!error.message(Lang::ZhHans).is_empty());
        }
    }
}

#[test]
fn another_towers_option_is_refused_unless_it_changes_nothing() {
    for query in [
        "pegs=3",
        "puzzle=hanoi-adjacent&to=c",
        "puzzle=hanoi-any&pegs=3",
        "puzzle=stones&pegs=5",
    ] {
        assert!(options(query).is_ok(), "{query}");
    }
    for query in [
        "puzzle=hanoi-adjacent&to=B",
        "puzzle=hanoi-any&to=C",
        "puzzle=hanoi-multipeg&to=C",
    ] {
        assert!(options(query).is_err(), "{query}");
    }
}

/// It would make a tower of no disks, whose link opens as five.
#[test]
fn a_position_of_separators_alone_is_refused() {
    assert!(
        options("puzzle=hanoi-any&start=,")
            .unwrap_err()
            .contains("Use A, B or C")
    );
}
