//! The files of tests/outputs, which are in the styles of public programs.

use crate::program::{causes, remarks, review_for, shown, task};
use anystep_judge::Problem;
use anystep_judge::review::{Assignment, Puzzle, Remark, Review, Spot, Verdict};
use anystep_solver::Peg;

pub fn sample_for(name: &str, assignment: Assignment) -> Review {
    let path = format!("{}/tests/outputs/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    review_for(std::fs::read(path).unwrap(), assignment)
}

pub fn sample(name: &str) -> Review {
    sample_for(name, Assignment::default())
}

fn first_wrong(review: &Review) -> Option<(u32, u32)> {
    let Spot { number, line } = review.main_run()?.first_wrong?;
    Some((number, line))
}

#[test]
fn right_lists_get_no_remark() {
    let names = "sentence sentence-no-disk arrow no-spaces named-pegs prompt-and-total chinese chinese-gbk spare-named \
        one-line positions misjudged/numbered-rows misjudged/pause-big5 misjudged/pause-cp949";
    for name in names.split(' ') {
        let review = sample(name);
        let run = review.main_run().expect(name);
        assert_eq!(
            (run.verdict, run.n, run.move_count()),
            (Verdict::Right, 3, 7),
            "{name}"
        );
        assert_eq!(
            (run.first_wrong, &run.remarks[..]),
            (None, &[][..]),
            "{name}"
        );
    }
    assert_eq!(remarks(&sample("misjudged/echoed-input")), []);
}

#[test]
fn each_sample_gets_its_verdict_and_n() {
    for (name, verdict, n) in [
        ("ends-on-middle", Verdict::Right, 3),
        ("numbers-as-pegs", Verdict::Right, 3),
        ("stuck-counter", Verdict::Flawed, 3),
        ("one-disk-short", Verdict::Flawed, 2),
        ("positions-wrong", Verdict::Unfinished, 3),
        ("misjudged/dropped-move", Verdict::Illegal, 6),
        ("misjudged/one-wrong-peg", Verdict::Illegal, 7),
        ("misjudged/reversed-tuples", Verdict::Illegal, 5),
        ("misjudged/always-disk-4", Verdict::Flawed, 4),
        ("misjudged/move-at-zero", Verdict::Flawed, 3),
        ("misjudged/digits-between-bars", Verdict::Right, 2),
        ("misjudged/stones-cells", Verdict::Right, 4),
    ] {
        let review = sample(name);
        let found = review.main_run().map(|run| (run.verdict, run.n));
        assert_eq!(found, Some((verdict, n)), "{name}: {}", shown(&review));
    }
    assert_eq!(
        sample("misjudged/one-wrong-disk").verdict(),
        Verdict::Flawed
    );
    assert_eq!(sample("misjudged/echoed-input").verdict(), Verdict::Right);
}

#[test]
fn the_middle_peg_is_remarked_on() {
    for (name, peg) in [("ends-on-middle", "B"), ("numbers-as-pegs", "22")] {
        let peg = peg.to_owned();
        assert_eq!(remarks(&sample(name)), [Remark::EndsOnMiddle { peg }]);
    }
}

#[test]
fn illegal_lists_get_their_causes() {
    for (name, spot, parts) in [
        ("second-call", (3, 3), &["second-call"][..]),
        ("print", (2, 3), &["print"]),
        ("pegs-unchanged", (2, 3), &["first-call", "second-call"]),
        ("fixed-spare", (1, 2), &["first-call", "second-call"]),
        ("missing-call", (3, 4), &["order"]),
        ("extra-print", (4, 5), &["order"]),
    ] {
        let review = sample(name);
        let run = review.main_run().unwrap();
        assert_eq!(
            (run.verdict, run.n, first_wrong(&review)),
            (Verdict::Illegal, 3, Some(spot)),
            "{name}"
        );
        assert_eq!(causes(&review), [parts], "{name}");
    }
}

#[test]
fn a_cause_is_true_or_absent() {
    for (name, n, cause) in [
        ("misjudged/always-disk-4", None, Some("print")),
        ("misjudged/swapped-print", None, Some("print")),
        ("misjudged/move-at-zero", Some(2), Some("base")),
        ("one-disk-short", Some(3), Some("size")),
        ("misjudged/one-wrong-disk", None, None),
        ("misjudged/one-wrong-peg", None, None),
        ("misjudged/one-wrong-peg", Some(7), None),
        ("misjudged/dropped-move", None, None),
        ("misjudged/pair-announced", None, None),
        ("misjudged/cut-names", None, None),
    ] {
        let review = sample_for(name, task(n, None));
        assert_ne!(review.verdict(), Verdict::Right, "{name}");
        assert_eq!(
            causes(&review).first().cloned(),
            cause.map(|part| vec![part]),
            "{name}"
        );
    }
}

#[test]
fn the_first_wrong_move_is_found() {
    for (name, spot) in [
        ("positions-wrong", (6, 7)),
        ("misjudged/one-wrong-peg", (21, 21)),
        ("misjudged/each-twice", (2, 2)),
    ] {
        assert_eq!(first_wrong(&sample(name)), Some(spot), "{name}");
    }
    assert_eq!(
        first_wrong(&sample("misjudged/numbered-rows-wrong"))
            .unwrap()
            .0,
        2
    );
    assert_eq!(
        first_wrong(&sample("misjudged/stones-astray")).unwrap().1,
        4
    );
}

#[test]
fn a_list_that_is_partly_read_gets_no_false_verdict() {
    let announced = sample("misjudged/pair-announced").verdict();
    assert!(matches!(
        announced,
        Verdict::Unfinished | Verdict::Unreadable
    ));
    let cut = sample("misjudged/cut-names");
    assert!(cut.main_run().is_none_or(|run| run.move_count() == 10));
    assert!(remarks(&sample("misjudged/reversed-tuples")).contains(&Remark::RightIfReversed));
}

#[test]
fn a_text_with_no_list_names_its_problem() {
    for (name, problem) in [
        ("source", Problem::Source),
        ("overflow", Problem::Overflow),
        ("one-move-then-overflow", Problem::Overflow),
        ("segfault", Problem::Crash),
        ("positions-then-crash", Problem::Crash),
        ("unset-chars", Problem::Garbage),
    ] {
        for n in [None, Some(4)] {
            let review = sample_for(&format!("misjudged/{name}"), task(n, None));
            assert_eq!(review.verdict(), Verdict::Unreadable, "{name}");
            assert_eq!(review.symptom.unwrap().problem, problem, "{name}");
        }
    }
}

#[test]
fn pegs_keep_their_own_names() {
    let names = ["left", "mid", "right"].map(String::from);
    let towers = Puzzle::Towers {
        target: Peg::C,
        names,
    };
    assert_eq!(sample("named-pegs").main_run().unwrap().puzzle, towers);
}
