//! How a text is read, what is refused, and the work in slices.

use crate::program::{Bug, SENTENCE, Style, printed, remarks, review, review_for, shown, task};
use anystep_judge::Document;
use anystep_judge::review::{
    Assignment, DoubtKind, Piece, Puzzle, Remark, Reviewer, Role, Spot, Verdict,
};
use anystep_solver::{Illegal, Lang};

const BARE: &str = "1,2,3¦¦{f} {t}\\n¦";

fn doubt(text: &str) -> Option<(DoubtKind, u32)> {
    let review = review(text);
    let doubt = review.doubt.as_ref()?;
    assert_eq!(review.verdict(), Verdict::Unreadable);
    Some((doubt.kind, review.document.line_at(doubt.range.start)))
}

#[test]
fn slots_have_roles_and_moves_have_bytes() {
    let text = printed(
        "T1,T2,T3¦Hanoi\\nn? ¦{s}: disk {d}, {f} to {t} via {v}\\n¦\\nbye",
        3,
    );
    let review = review(&text);
    let run = review.main_run().unwrap();
    assert_eq!(
        &text[run.range_of(4).unwrap()],
        "4: disk 3, T1 to T3 via T2"
    );
    assert_eq!(run.range_of(8), None);
    let roles = review.readings[0].examples[0]
        .iter()
        .filter_map(|piece| piece.role);
    assert_eq!(
        Vec::from_iter(roles),
        [
            Role::Step,
            Role::Disk,
            Role::Source,
            Role::Target,
            Role::Other
        ]
    );
    assert_eq!(
        review.skipped_message(Lang::En),
        "2 lines were skipped: lines 1, 10."
    );
    assert!(matches!(&run.puzzle, Puzzle::Towers { names, .. } if names[0].ends_with('1')));
}

#[test]
fn the_reader_can_choose_another_reading() {
    let text = printed("A,B,C¦¦{t} -> {f}\\n¦", 3);
    let first = review(&text);
    assert_eq!(first.verdict(), Verdict::Illegal);
    assert!(remarks(&first).contains(&Remark::RightIfReversed));

    let is_target = |piece: &Piece| piece.role == Some(Role::Target);
    let reversed = first
        .readings
        .iter()
        .position(|reading| is_target(&reading.examples[0][0]));
    let document = Document::from_text(text).unwrap();
    let second = Reviewer::new(&document, Assignment::default(), reversed).finish();
    assert_eq!(
        (second.verdict(), second.reading),
        (Verdict::Right, reversed)
    );
}

#[test]
fn legality_settles_the_source_only_beyond_chance() {
    const TARGET_FIRST: &str = "A,B,C¦¦{t} vorn {f}\\n¦";
    assert_eq!(review(printed(TARGET_FIRST, 4)).verdict(), Verdict::Right);
    let short: Vec<String> = printed(TARGET_FIRST, 4)
        .lines()
        .take(5)
        .map(String::from)
        .collect();
    let short = review(short.join("\n"));
    assert_eq!(short.doubt.unwrap().kind, DoubtKind::Ambiguous);
    assert!(short.readings.len() > 1);
}

#[test]
fn a_line_that_fits_the_template_is_never_skipped() {
    let whole = printed(BARE, 6);
    let mut lines: Vec<&str> = whole.lines().collect();
    lines.remove(9);
    let review = review(lines.join("\n"));
    let run = review.main_run().unwrap();
    assert_eq!(
        (run.verdict, run.n, run.move_count()),
        (Verdict::Illegal, 6, 62)
    );
    assert_eq!(review.skipped_count(), 0);
}

#[test]
fn a_heading_that_states_the_task_is_skipped() {
    for heading in [
        "Moving the tower from A to C",
        "Pegs A, B and C: carry the disks from A over B to C. How many? 3",
    ] {
        let review = review(format!(
            "{heading}\n{}",
            printed("A,B,C¦¦{d}: {f}-{t}\\n¦", 3)
        ));
        assert_eq!(
            (review.verdict(), review.skipped_count()),
            (Verdict::Right, 1),
            "{heading}"
        );
    }
}

#[test]
fn a_line_that_looks_like_a_move_is_shown_and_not_skipped() {
    let sentences = printed(SENTENCE, 5);
    let largest = "Move disk 5 from A to C";
    for (text, line) in [
        (sentences.replace(largest, "Now the big one: A -> C"), 16),
        (sentences.replace(largest, "Move disk 5 from A to"), 16),
        (printed(BARE, 3).replacen("3 2\n", "3 2 1\n", 1), 3),
        ("AC AB CB AC BA BC AC A".to_owned(), 1),
    ] {
        assert_eq!(doubt(&text), Some((DoubtKind::Leftover, line)), "{text}");
    }
}

#[test]
fn a_fourth_peg_and_positions_without_a_start_get_no_verdict() {
    assert_eq!(
        doubt("A->B\nA->C\nB->C\nA->D\nC->A\nC->B"),
        Some((DoubtKind::FourthPeg, 4))
    );
    let positions = "[3] [2] [1]\n[3] [2, 1] []\n[] [2, 1] [3]\n[1] [2] [3]\n[1] [] [3, 2]";
    assert_eq!(
        doubt(positions).map(|(kind, _)| kind),
        Some(DoubtKind::NoStart)
    );
}

#[test]
fn drawings_are_read() {
    for style in [
        "A,B,C¦{digits}\\n¦{digits}\\n¦",
        "A,B,C¦{bars}\\n¦{bars}\\n¦",
    ] {
        let text = printed(style, 3);
        assert_eq!(review(&text).verdict(), Verdict::Right, "{text}");
        let mut drawings: Vec<&str> = text.split("\n\n").collect();
        drawings.remove(3);
        assert_eq!(
            review(drawings.join("\n\n")).verdict(),
            Verdict::Illegal,
            "{text}"
        );
    }
}

#[test]
fn right_runs_need_nothing_between_them() {
    let text: String = (1..=10).map(|n| printed(BARE, n)).collect();
    let review = review_for(text, task(Some(3), None));
    assert_eq!((review.verdict(), review.runs.len()), (Verdict::Right, 10));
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
    let review = review((1..=4).map(run).collect::<String>());
    let found: Vec<(u32, Verdict)> = review.runs.iter().map(|run| (run.n, run.verdict)).collect();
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
    let beginning = review(beginning.join("\n"));
    let run = beginning.main_run().unwrap();
    assert_eq!(
        (run.verdict, run.n, run.first_wrong),
        (Verdict::Unfinished, 5, None)
    );
}

#[test]
fn positions_name_the_rule_that_they_break() {
    let rule = |last: &str| {
        let review = review(format!(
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
    for text in [
        "7",
        "Hello, world!",
        &String::from_iter((1..=100).map(|number| format!("{number}\n"))),
        "Move 3 disks from A to C",
        "Error at line 1 column 3",
        "1\n1\n2\n3\n5\n8\n13\n21",
        "hanoi(3, A, C, B)\nhanoi(2, A, B, C)\nhanoi(1, A, C, B)\nhanoi(1, C, B, A)\nhanoi(2, B, C, A)\nhanoi(1, B, A, C)\nhanoi(1, A, C, B)",
        include_str!("program.rs"),
        include_str!("../../../../LICENSE"),
    ] {
        let review = review(text);
        assert_eq!(
            review.verdict(),
            Verdict::Unreadable,
            "{text:.40} {}",
            shown(&review)
        );
    }
}

#[test]
fn a_long_list_is_read_in_slices_after_other_results() {
    let squares = (1..2000).map(|number| format!("{number} squared is {}\n", number * number));
    let moves = printed(SENTENCE, 15).replace("disk 15 from A to C", "disk 15 from A to B");
    let document = Document::from_text(String::from_iter(squares) + &moves).unwrap();
    let mut reviewer = Reviewer::new(&document, Assignment::default(), None);
    let mut progress = vec![reviewer.progress()];
    while reviewer.advance() {
        progress.push(reviewer.progress());
    }
    assert!(progress.is_sorted() && progress.len() > 10 && reviewer.progress() == 1.0);
    let largest = Spot {
        number: 1 << 14,
        line: 1999 + (1 << 14),
    };
    assert_eq!(
        reviewer.finish().main_run().unwrap().first_wrong,
        Some(largest)
    );
}
