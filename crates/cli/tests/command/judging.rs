//! `check` and `sample`.

use crate::shell::{self, Outcome, prints, refusal, run};
use std::fs;
use std::io::Write;

#[test]
fn check_exits_with_one_and_the_first_difference() {
    fs::write(shell::path("late.in"), "2\n5 7\n5 11\n").unwrap();
    let answers = prints("judge hdu2511 late.in");
    assert_eq!(answers, "1 1 3\n1 2 1\n");
    assert_eq!(run("check hdu2511 late.in -", &answers).code, 0);

    let report = concat!(
        "First difference: case 1, line 1\n",
        "  n = 5, m = 7\n",
        "  Yours: 4 1 2\n",
        "  Right: 1 1 3\n",
        "         ^   ^\n",
        "One step late: this is the answer for m + 1.\n",
    );
    let expected = Outcome {
        code: 1,
        stdout: report.into(),
        stderr: String::new(),
    };
    assert_eq!(run("check hdu2511 late.in -", "4 1 2\n3 3 2\n"), expected);
}

#[test]
fn a_right_output_with_a_remark_exits_with_zero() {
    fs::write(shell::path("one-disk.in"), "1\n").unwrap();
    let outcome = run(
        "check cses2165 one-disk.in -",
        "1\n1 3\nPress any key to continue . . .",
    );
    assert_eq!(outcome.code, 0);
    assert!(
        outcome
            .stdout
            .starts_with("The output is right.\nLine 3, “Press any key"),
        "{outcome:?}"
    );
}

#[test]
fn an_input_without_its_count_is_refused_at_its_first_line() {
    let message = refusal("judge hdu2184", "3 2\n4 5\n");
    assert!(
        message.contains("Line 1: This line has 2 values."),
        "{message}"
    );
}

#[test]
fn an_endless_output_is_judged_by_its_beginning() {
    fs::write(shell::path("endless.in"), "2\n").unwrap();
    let mut child = shell::command("check cses2165 endless.in -")
        .spawn()
        .unwrap();
    let mut pipe = child.stdin.take().unwrap();
    pipe.write_all(b"3\n").unwrap();
    let moves = "1 2\n".repeat(1 << 16);
    while pipe.write_all(moves.as_bytes()).is_ok() {}
    let outcome = shell::finish(child);
    assert_eq!(outcome.code, 1);
    assert!(
        outcome
            .stdout
            .starts_with("First difference: case 1, line 3"),
        "{outcome:?}"
    );
    assert!(
        outcome.stdout.contains("judged by its beginning"),
        "{outcome:?}"
    );
}

#[test]
fn a_format_of_one_n_has_several_samples() {
    assert_eq!(prints("sample stones"), "100\n");
    assert_eq!(prints("sample stones 1"), "4\n");
    assert_eq!(
        prints("sample boj11729 --list").lines().last(),
        Some("7\tn = 20")
    );
    assert_eq!(prints("sample hdu2184 --list"), "1\tn = 63\n");
    for number in ["0", "7", "x"] {
        assert!(refusal(&format!("sample stones {number}"), "").contains("stones has 1 to 6"));
    }
}
