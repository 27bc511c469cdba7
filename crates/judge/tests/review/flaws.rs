//! Right moves in an output that disagrees with them, and outputs that only seem to.

use crate::program::{SENTENCE, printed, remarks, review, shown};
use anystep_judge::review::{Remark, Spot, Verdict};

#[test]
fn a_number_that_disagrees_with_the_moves_is_a_flaw() {
    let spot = Spot { number: 2, line: 2 };
    for (text, remark) in [
        (
            printed("A,B,C¦¦Move disk 1 from {f} to {t}\\n¦", 3),
            Remark::WrongDisk {
                spot,
                printed: 1,
                moved: 2,
            },
        ),
        (
            printed(SENTENCE, 3) + "Total moves: 8",
            Remark::WrongTotal {
                line: 8,
                printed: 8,
                moves: 7,
                its_n: None,
            },
        ),
        (
            "15\n".to_owned() + &printed("1,2,3¦¦{f} {t}\\n¦", 3),
            Remark::WrongTotal {
                line: 1,
                printed: 15,
                moves: 7,
                its_n: Some(4),
            },
        ),
        (
            "step 1: A->B\nstep 1: A->C\nstep 2: B->C".to_owned(),
            Remark::WrongCounter { spot },
        ),
        (
            "step 1: A->B\nstep 1: A->C\nstep 1: B->C".to_owned(),
            Remark::StuckCounter { spot },
        ),
        (
            "Number of disks: 4\n".to_owned() + &printed(SENTENCE, 3),
            Remark::OtherSize {
                line: 1,
                announced: 4,
                n: 3,
            },
        ),
        (
            "盘子数：3\n".to_owned() + &printed(SENTENCE, 2),
            Remark::OtherSize {
                line: 1,
                announced: 3,
                n: 2,
            },
        ),
        (
            "[2, 1] [] []\nA -> B\n[1] [2] []\nA -> C\n[] [2] [1]\nB -> C\n[] [] [1, 2]".to_owned(),
            Remark::WrongPosition { line: 3 },
        ),
    ] {
        let review = review(&text);
        assert_eq!(
            (review.verdict(), remarks(&review)),
            (Verdict::Flawed, vec![remark]),
            "{text}"
        );
    }
}

#[test]
fn a_wrong_disk_among_other_numbers_is_found_in_a_long_list() {
    let log = printed(
        "A,B,C¦¦2024-03-01 10:15:{s},123 INFO move {d}: {f} -> {t}\\n¦",
        8,
    );
    let spoilt = log.replace(":99,123 INFO move 1", ":99,123 INFO move 2");
    assert_eq!(review(spoilt).verdict(), Verdict::Flawed);
}

#[test]
fn other_ways_to_disagree_are_flaws_too() {
    for style in [
        "A,B,C¦¦{f} -> {t}\\n¦Solved in 8 moves (0.002 s)",
        "A,B,C¦¦{f} -> {t}\\n¦移动了8次，耗时3毫秒",
        "A,B,C¦Total moves: 0\\n¦{f} -> {t}\\n¦",
        "A,B,C¦¦{f} -> {t}\\n¦Total: 8, expected: 7",
        "A,B,C¦¦{f} -> {t}\\n¦<p>Total moves: 8</p>",
        "A,B,C¦¦{f} -> {t}\\n¦Total moves: None",
        "A,B,C¦?- hanoi(4).\\n¦{f} -> {t}\\n¦true.",
        "A,C,B¦Moving 3 disks from A to C\\n¦{f} -> {t}\\n¦",
        "A,B,C¦step,disk,from,to\\n¦1,{d},{f},{t}\\n¦",
        "A,B,C¦¦1手目: 円盤{d}を{f}から{t}へ移動\\n¦",
        "A,B,C¦[3, 2, 1] [] []\\n¦{f} -> {t}\\n[3, 2, 1] [] []\\n¦",
    ] {
        let review = review(printed(style, 3));
        assert_eq!(
            review.verdict(),
            Verdict::Flawed,
            "{style}: {}",
            shown(&review)
        );
    }
    let positions = printed("A,B,C¦¦{f} -> {t}\\n[{a}] [{b}] [{c}]\\n¦", 3);
    let stale = review(positions.replace("[] [2, 1] [3]", "[3] [2, 1] []"));
    assert_eq!(remarks(&stale), [Remark::WrongPosition { line: 8 }]);
}

#[test]
fn any_consistent_numbering_echoed_input_and_other_figures_are_fine() {
    for style in [
        "A,B,C¦¦Move disk {d0} from {f} to {t}\\n¦",
        "A,B,C¦¦Move disk {db} from {f} to {t}\\n¦",
        "A,B,C¦¦Move the {word} disk from {f} to {t}\\n¦",
        "A,B,C¦¦{s0}: {f} -> {t}\\n¦",
        "A,B,C¦¦Move disk {d} from {f} to {t}¦",
        "A,B,C¦¦{f} -> {t}\\n¦Disk 1 moved 8 times\\nMoves from A: 6\\nIllegal moves: 0",
        "A,B,C¦Total moves: 0\\n¦{f} -> {t}\\n¦Total moves: {total} (0.2 s)",
        "A,B,C¦¦hanoi.js:4 {f} -> {t}\\n¦hanoi.js:12 Total: {total}",
        "A,B,C¦借助B从A到C\\n¦{f} -> {t}\\n¦",
        "A,B,C¦¦[{a}] [{b}] [{c}]\\nMove {f} to {t}\\n¦[{a}] [{b}] [{c}]",
        "A,B,C¦¦Move #{s} disk {d} {f} -> {t}\\n¦",
        "1,2,3¦Test case 1: N = {n}\\n¦move disk {d} from rod {f} to rod {t}\\n¦",
        "A,B,C¦{n}\\n¦{f} -> {t}\\n¦{total}",
        "A,B,C¦Enter n (1 to 10): {n}\\n¦{f} -> {t}\\n¦Total time: 12 ms",
        "A,B,C¦¦{f} -> {t}\\n¦Process finished with exit code 0",
    ] {
        let review = review(printed(style, 4));
        assert_eq!(
            review.verdict(),
            Verdict::Right,
            "{style}: {}",
            shown(&review)
        );
        assert_eq!(remarks(&review), [], "{style}");
    }
}
