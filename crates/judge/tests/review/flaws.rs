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
fn any_consistent_numbering_echoed_input_and_other_figures_are_fine() {
    for style in [
        "A,B,C¦¦Move disk {d0} from {f} to {t}\\n¦",
        "A,B,C¦¦Move disk {db} from {f} to {t}\\n¦",
        "A,B,C¦¦Move the {word} disk from {f} to {t}\\n¦",
        "A,B,C¦¦{s0}: {f} -> {t}\\n¦",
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
