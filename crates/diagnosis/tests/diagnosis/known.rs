//! Lists whose causes are known.

use crate::{causes, moves};
use anystep_diagnosis::diagnose;
use anystep_solver::Peg;

fn of_three_disks(list: &str) -> String {
    causes(&diagnose(3, Peg::C, &moves(list)))
}

#[test]
fn the_bugs_of_real_programs_are_named() {
    let both_calls = "first-call+second-call";
    for (list, expected) in [
        ("1AC 2AB 1CA 3AC 1BC 2BA 1CB", "second-call"),
        ("AC CB CB BC BA AC AC", "print"),
        ("AC AC AC AC AC AC AC", both_calls),
        ("AB AB BB AC BB BC BC", both_calls),
        ("AC AB AC", "order"),
        ("AC AB CB CB AC BA BC AC AC BC", "order"),
    ] {
        assert_eq!(of_three_disks(list), expected, "{list}");
    }
}

#[test]
fn only_the_disks_tell_a_short_tower_from_a_base_case_that_moves_nothing() {
    assert_eq!(of_three_disks("AB AC BC"), "size | base");
    assert_eq!(of_three_disks("1AB 2AC 1BC"), "size");
    assert_eq!(of_three_disks("2AB 3AC 2BC"), "base");
}

#[test]
fn a_sound_recursion_to_the_other_peg_is_the_outermost_calls_fault() {
    assert_eq!(of_three_disks("AC AB CB AC BA BC AC"), "");
    assert_eq!(of_three_disks("AB AC BC AB CA CB AB"), "outer-call");
}

#[test]
fn what_is_no_task_has_no_cause() {
    let list = moves("AC AB AC");
    assert_eq!(of_three_disks(""), "");
    assert_eq!(causes(&diagnose(0, Peg::C, &list)), "");
    assert_eq!(causes(&diagnose(u32::MAX, Peg::C, &list)), "");
    assert_eq!(causes(&diagnose(3, Peg::A, &list)), "");
    assert_eq!(causes(&diagnose(3, Peg(200), &list)), "");
}
