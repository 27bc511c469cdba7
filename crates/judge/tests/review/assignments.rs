//! A task's n and target are enforced.

use crate::program::{SENTENCE, causes, printed, remarks, review_for, task};
use crate::samples::{sample, sample_for};
use anystep_judge::review::{Assignment, Remark, Verdict};
use anystep_solver::Peg;

const TO_C: Assignment = Assignment {
    n: None,
    to: Some(Peg::C),
};

#[test]
fn the_assigned_task_is_right() {
    let review = review_for(printed(SENTENCE, 4), task(Some(4), Some(Peg::C)));
    assert_eq!(
        (review.verdict(), remarks(&review)),
        (Verdict::Right, Vec::new())
    );
    let middle = sample_for("ends-on-middle", task(None, Some(Peg::B)));
    assert_eq!(
        (middle.verdict(), remarks(&middle)),
        (Verdict::Right, Vec::new())
    );
}

#[test]
fn another_n_is_not_right() {
    for assigned in [2, 4] {
        let review = review_for(printed(SENTENCE, 3), task(Some(assigned), None));
        let run = review.main_run().unwrap();
        assert_ne!(run.verdict, Verdict::Right);
        assert_eq!((run.n, run.own_n), (assigned, 3));
    }
    let stones = sample_for("misjudged/stones-cells", task(Some(5), None));
    assert_eq!(stones.verdict(), Verdict::Unfinished);
    assert_eq!(
        remarks(&stones),
        [Remark::OtherStones { n: 4, assigned: 5 }]
    );
}

#[test]
fn a_tower_that_ends_on_the_middle_peg_points_at_the_outermost_call() {
    let review = sample_for("ends-on-middle", TO_C);
    assert_eq!(review.verdict(), Verdict::Unfinished);
    assert_eq!(causes(&review)[0], ["outer-call"]);
}

#[test]
fn a_tower_from_the_last_peg_and_the_stones_are_other_tasks() {
    for name in ["misjudged/from-c-to-a", "misjudged/stones-cells"] {
        assert_eq!(sample(name).verdict(), Verdict::Right, "{name}");
        assert_ne!(sample_for(name, TO_C).verdict(), Verdict::Right, "{name}");
    }
}

#[test]
fn names_of_roles_show_a_tower_on_the_spare() {
    let text = printed("fromPole,toPole,withPole¦¦{f} -> {t}\\n¦", 3);
    assert_eq!(review_for(text, TO_C).verdict(), Verdict::Unfinished);
}

#[test]
fn names_that_hide_the_target_are_remarked_on() {
    let text = printed("oak,elm,ash¦¦{f} -> {t}\\n¦", 3);
    assert_eq!(remarks(&review_for(text, TO_C)), [Remark::TargetUnchecked]);
}

#[test]
fn a_task_is_read_as_people_type_it() {
    assert_eq!(
        ["4", " ６４ "].map(Assignment::parse_n),
        [Some(4), Some(64)]
    );
    assert_eq!(["", "0", "65", "4.5"].map(Assignment::parse_n), [None; 4]);
    assert_eq!(Assignment::parse_target("b").ok(), Some(Peg::B));
    for target in ["A", "D", "left of it"] {
        assert!(Assignment::parse_target(target).is_err(), "{target}");
    }
}
