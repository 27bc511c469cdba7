//! How a text was read, what is refused, and the work in slices.

use crate::program::{Bug, Style, review, review_with, shown};
use anystep_review::{Board, Choices, Doubt, Output, Piece, Remark, Reviewer, Role, Spot, Verdict};
use anystep_solver::Illegal;

const SENTENCE: &str = "A,B,C¦¦Move disk {d} from {f} to {t}\\n¦";
const BARE: &str = "1,2,3¦¦{f} {t}\\n¦";

fn printed(style: &'static str, n: usize) -> String {
    Style::parse(style).run(n, None).text
}

fn doubt(text: &str) -> Option<(Doubt, Option<u32>)> {
    review(text).unreadable().map(|why| (why.doubt, why.line))
}

#[test]
fn slots_have_roles_and_bytes() {
    let text = printed(
        "T1,T2,T3¦Hanoi\\nn? ¦{s}: disk {d}, {f} to {t} via {v}\\n¦\\nbye",
        3,
    );
    let review = review(&text);
    let run = review.main_run().unwrap();
    let place = review.place(run, 4).unwrap();
    let slots: Vec<(Role, &str)> = place
        .slots
        .iter()
        .map(|slot| (slot.role, &text[slot.range.clone()]))
        .collect();
    assert_eq!(
        (place.line, &text[place.range.clone()]),
        (5, "4: disk 3, T1 to T3 via T2")
    );
    assert_eq!(
        slots,
        [
            (Role::Step, "4"),
            (Role::Disk, "3"),
            (Role::Source, "1"),
            (Role::Target, "3"),
            (Role::Other, "2")
        ]
    );
    assert!(matches!(&run.board, Board::Towers { names, .. } if names == &["T1", "T2", "T3"]));
    assert_eq!(review.skipped(), [1..=1, 10..=10]);
    assert_eq!(review.place(run, 8), None);
}

#[test]
fn the_reader_can_choose_another_reading() {
    let text = printed("A,B,C¦¦{t} -> {f}\\n¦", 3);
    let first = review(&text);
    assert_eq!(first.verdict(), Verdict::Illegal);
    assert!(
        first
            .main_run()
            .unwrap()
            .remarks
            .contains(&Remark::RightIfReversed)
    );

    let is_target = |piece: &Piece| piece.role == Some(Role::Target);
    let reversed = first
        .readings()
        .iter()
        .find(|reading| is_target(&reading.templates[0][0]))
        .unwrap();
    let second = review_with(
        &text,
        Choices {
            reading: Some(reversed.id),
            n: Some(3),
            to: None,
        },
    );
    assert_eq!(
        (second.verdict(), second.reading()),
        (Verdict::Right, Some(reversed))
    );
}

#[test]
fn the_first_wrong_run_is_the_main_one() {
    let style = Style::parse(SENTENCE);
    let run = |n| {
        format!(
            "n = {n}\n{}",
            style.run(n, (n >= 3).then_some(Bug::SecondCall)).text
        )
    };
    let review = review(&(1..=4).map(run).collect::<String>());
    let found: Vec<(u32, Verdict)> = review
        .runs()
        .iter()
        .map(|run| (run.n, run.verdict))
        .collect();
    assert_eq!(
        found,
        [
            (1, Verdict::Right),
            (2, Verdict::Right),
            (3, Verdict::Illegal),
            (4, Verdict::Illegal)
        ]
    );
    assert_eq!(
        review.main_run().unwrap().first_wrong,
        Some(Spot {
            number: 3,
            line: 10
        })
    );
}

#[test]
fn right_runs_need_nothing_between_them() {
    let text: String = (1..=10).map(|n| printed(BARE, n)).collect();
    let review = review_with(
        &text,
        Choices {
            n: Some(3),
            ..Choices::default()
        },
    );
    assert_eq!(
        (review.verdict(), review.runs().len()),
        (Verdict::Right, 10)
    );
}

#[test]
fn a_detour_is_longer_and_a_beginning_is_unfinished() {
    let detour = review("A->B\nA->C\nB->A\nA->C");
    let run = detour.main_run().unwrap();
    assert_eq!(
        (run.verdict, run.n, run.first_wrong),
        (Verdict::Longer, 2, Some(Spot { number: 3, line: 3 }))
    );

    let beginning: Vec<String> = printed(SENTENCE, 5)
        .lines()
        .take(20)
        .map(String::from)
        .collect();
    let beginning = review(&beginning.join("\n"));
    let run = beginning.main_run().unwrap();
    assert_eq!(
        (run.verdict, run.n, run.first_wrong),
        (Verdict::Unfinished, 5, None)
    );
}

#[test]
fn numbers_that_disagree_with_the_moves_are_remarked_on() {
    let remarks = |text: &str| review(text).main_run().unwrap().remarks.clone();
    let spot = Spot { number: 2, line: 2 };
    assert_eq!(
        remarks(&printed("A,B,C¦¦Move disk 1 from {f} to {t}\\n¦", 3)),
        [Remark::WrongDisk {
            spot,
            printed: 1,
            moved: 2
        }]
    );
    assert_eq!(
        remarks(&(printed(SENTENCE, 3) + "Total moves: 8")),
        [Remark::WrongTotal {
            line: 8,
            printed: 8,
            moves: 7
        }]
    );
    assert_eq!(
        remarks("step 1: A->B\nstep 1: A->C\nstep 2: B->C"),
        [Remark::WrongCounter { spot }]
    );
    assert_eq!(
        remarks(&printed(
            "A,B,C¦¦Move disk {db} from {f} to {t}\\n¦Total time: 12 ms",
            4
        )),
        []
    );
}

#[test]
fn positions_name_the_rule_that_they_break() {
    let rule = |last: &str| {
        let review = review(&format!(
            "[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [2] [1]\n[3] [2, 1] []\n{last}"
        ));

        review
            .main_run()
            .unwrap()
            .illegal
            .map(|illegal| (illegal.spot.line, illegal.rule))
    };
    assert_eq!(
        rule("[] [2, 1, 3] []"),
        Some((5, Some(Illegal::OnSmaller { disk: 3, below: 1 })))
    );
    assert!(matches!(
        rule("[3] [1] [2]"),
        Some((5, Some(Illegal::NotOnTop { disk: 2, .. })))
    ));
    assert_eq!(rule("[] [2] [3, 1]"), Some((5, None)));
}

#[test]
fn what_is_no_list_is_unreadable() {
    assert_eq!(doubt(" \n"), Some((Doubt::Empty, None)));
    for text in [
        "7",
        "Hello, world!",
        &(1..=100)
            .map(|number| format!("{number}\n"))
            .collect::<String>(),
        "Move 3 disks from A to C",
        "Error at line 1 column 3",
        "1\n1\n2\n3\n5\n8\n13\n21",
        "Traceback:\n  File \"a.py\", line 3, in f\n  File \"a.py\", line 3, in f\n  File \"a.py\", line 2, in f\nRecursionError",
        "hanoi(3, A, C, B)\nhanoi(2, A, B, C)\nhanoi(1, A, C, B)\nhanoi(1, C, B, A)\nhanoi(2, B, C, A)\nhanoi(1, B, A, C)\nhanoi(1, A, C, B)",
        include_str!("program.rs"),
        include_str!("../../../../LICENSE"),
    ] {
        assert_eq!(
            doubt(text).map(|(doubt, _)| doubt),
            Some(Doubt::NoMoves),
            "{text:.40} {}",
            shown(&review(text))
        );
    }
}

#[test]
fn doubt_shows_its_line() {
    let whole = printed(SENTENCE, 5);
    assert_eq!(
        doubt(&whole.replace("Move disk 5 from A to C", "Now the big one!")),
        Some((Doubt::OddLine, Some(16)))
    );
    assert_eq!(
        doubt(&whole.lines().skip(9).collect::<Vec<_>>().join("\n")),
        Some((Doubt::NoStart, Some(1)))
    );
    assert_eq!(
        doubt("A->B\nA->C\nA->D\nC->D\nB->D").map(|(doubt, _)| doubt),
        Some(Doubt::FourthPeg)
    );
}

#[test]
fn a_long_list_is_read_in_slices_after_other_results() {
    let squares: String = (1..2000)
        .map(|number| format!("{number} squared is {}\n", number * number))
        .collect();
    let text =
        squares + &printed(SENTENCE, 15).replace("disk 15 from A to C", "disk 15 from A to B");
    let mut reviewer = Reviewer::new(Output::from_text(text), Choices::default());
    let mut percents = vec![reviewer.percent()];
    while reviewer.advance() {
        percents.push(reviewer.percent());
    }
    percents.dedup();
    assert!(percents.is_sorted() && percents.len() > 10 && reviewer.percent() == 100);
    let review = reviewer.finish();
    assert_eq!(
        review.main_run().unwrap().first_wrong,
        Some(Spot {
            number: 1 << 14,
            line: 1999 + (1 << 14)
        })
    );
}

#[test]
fn lines_are_found_by_number() {
    let text = printed(SENTENCE, 10);
    let output = Output::from_text(text.clone());
    for (number, line) in (1..).zip(text.lines()) {
        let range = output.line_range(number).unwrap();
        assert_eq!(
            (
                &text[range.clone()],
                output.line_at(range.start),
                output.line_at(range.end)
            ),
            (line, number, number)
        );
    }
    assert_eq!(
        (
            output.line_count(),
            output.line_range(0),
            output.line_range(1024)
        ),
        (1023, None, None)
    );
}
