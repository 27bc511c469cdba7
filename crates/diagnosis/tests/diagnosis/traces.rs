//! The call where a program first goes wrong, worked out on paper.

use crate::moves;
use anystep_diagnosis::{Effect, diagnose};
use anystep_solver::{Lang, Peg, PegNames};

/// The open calls, then what is done and what is wanted, and after how many moves.
fn trace(list: &str) -> String {
    let trace = diagnose(3, Peg::C, &moves(list)).programs()[0].trace();
    let text = |effect: Effect| effect.text(&PegNames::LETTERS, Lang::En);
    let calls = trace
        .calls
        .iter()
        .map(|call| text(Effect::Calls(call.frame)) + " > ");
    let [done, wanted] =
        [trace.done, trace.wanted].map(|effect| effect.map_or("return".to_owned(), text));
    format!(
        "{}{done}, not {wanted}, after {}",
        calls.collect::<String>(),
        trace.moves_before
    )
}

#[test]
fn it_is_the_call_that_first_does_what_the_fixed_program_would_not() {
    let top = "hanoi(3, A, C, B)";
    let first = "hanoi(3, A, C, B) > hanoi(2, A, B, C)";
    for (list, expected) in [
        (
            "AC AB CA AC BC BA CB",
            format!("{first} > hanoi(1, C, A, B), not hanoi(1, C, B, A), after 2"),
        ),
        (
            "AC CB CB BC BA AC AC",
            format!("{first} > move disk 2: C → B, not move disk 2: A → B, after 1"),
        ),
        (
            "AC AB AC",
            format!("{first} > return, not hanoi(1, C, B, A), after 2"),
        ),
        (
            "AC AB CB CB AC BA BC AC AC BC",
            format!("{first} > move disk 2: C → B, not return, after 3"),
        ),
        (
            "AC AC AC AC AC AC AC",
            format!("{top} > hanoi(2, A, C, B), not hanoi(2, A, B, C), after 0"),
        ),
        (
            "2AB 3AC 2BC",
            format!("{first} > hanoi(1, A, C, B) > return, not move disk 1: A → C, after 0"),
        ),
        (
            "1AB 2AC 1BC",
            format!("hanoi(2, A, C, B), not {top}, after 0"),
        ),
    ] {
        assert_eq!(trace(list), expected);
    }
}

#[test]
fn n_is_named_among_pegs_that_are_numbers() {
    let trace = diagnose(3, Peg::C, &moves("AC AB AC")).programs()[0].trace();
    let digits = PegNames::parse("1,2,3", 3).unwrap();
    assert_eq!(
        trace.wanted.unwrap().text(&digits, Lang::En),
        "hanoi(n = 1, 3, 2, 1)"
    );
}
