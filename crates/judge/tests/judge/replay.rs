//! Lists of moves, which are checked by playing them.

use crate::{Finding, document, finding, mistake};
use anystep_judge::Format;
use anystep_judge::check::{Checker, Explanation};
use anystep_solver::{Illegal, Peg};

/// Two disks change places between A and B, and two ways are equally short.
const TIE: &str = "2  1 2 1 1 0  1 1 1 2 0";
const LARGER_DISK_ONCE: &str = "move 1 from B to C\nmove 2 from A to B\nmove 1 from C to A\n";
const LARGER_DISK_TWICE: &str = "move 2 from A to C\nmove 1 from B to A\nmove 2 from C to B\n";

#[test]
fn every_shortest_way_is_right() {
    for moves in [LARGER_DISK_ONCE, LARGER_DISK_TWICE] {
        assert_eq!(mistake("luogu-p1242", TIE, format!("{moves}3\n")), None);
    }
}

#[test]
fn an_illegal_move_is_found_after_the_first_wrong_one() {
    let mistake = mistake("cses2165", "3", "7\n1 3\n1 2\n3 1\n3 2\n").unwrap();
    assert_eq!(mistake.line, 4);
    let illegal = mistake.illegal.unwrap();
    assert_eq!(illegal.line, 5);
    assert_eq!(illegal.number, 4);
    assert_eq!(illegal.rule, Illegal::EmptyPeg(Peg::C));
}

#[test]
fn an_illegal_move_may_be_the_first_mistake() {
    let mistake = mistake("cses2165", "2", "3\n1 2\n1 2\n").unwrap();
    assert_eq!(mistake.line, 3);
    let rule = Illegal::OnSmaller { disk: 2, below: 1 };
    assert_eq!(mistake.illegal.unwrap().rule, rule);
}

#[test]
fn legal_moves_may_be_too_many_or_too_few() {
    let detour =
        "move 1 from B to A\nmove 1 from A to C\nmove 2 from A to B\nmove 1 from C to A\n4\n";
    assert_eq!(
        finding("luogu-p1242", TIE, detour),
        Finding::in_case(1, 1, &[Explanation::NotShortest])
    );
    assert_eq!(
        finding("luogu-p1242", TIE, "move 1 from B to A\n1\n").causes,
        [Explanation::Unfinished]
    );
}

#[test]
fn the_total_must_be_right_and_in_its_place() {
    assert_eq!(
        finding("luogu-p1242", TIE, &format!("{LARGER_DISK_ONCE}5\n")),
        Finding::in_case(1, 4, &[])
    );
    let total_last = mistake("cses2165", "2", "1 2\n1 3\n2 3\n3").unwrap();
    assert_eq!(total_last.line, 1);
    assert_eq!(total_last.illegal, None);
}

#[test]
fn a_checker_keeps_to_its_verdict() {
    let input = document("1");
    let output = document("2\n1 3");
    let mut checker = Checker::new(Format::named("cses2165").unwrap(), &input, &output).unwrap();
    while checker.examine().unwrap().is_none() {}
    assert!(checker.report().unwrap().mistake.is_some());
}
