//! The command as a shell sees it.
#![allow(clippy::unwrap_used)]

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

fn start(words: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_anystep"));
    command
        .args(words.split(' '))
        .env("LC_ALL", "C")
        .current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit code, standard output and standard error.
fn run(words: &str, input: &str) -> (i32, String, String) {
    let mut child = start(words);
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn prints(words: &str) -> String {
    let (code, out, error) = run(words, "");
    assert_eq!((code, error.as_str()), (0, ""), "{words}");
    out
}

#[test]
fn answers_queries() {
    assert_eq!(
        prints("state --puzzle hanoi --n 3 --step 4"),
        "A:\nB: 2 1\nC: 3\n"
    );
    assert_eq!(
        prints("state --N=3 --step 2^2 --json"),
        "{\"pegs\":[[],[2,1],[3]]}\n"
    );
    assert_eq!(
        prints("state --puzzle STONES --step 3 --json"),
        "{\"row\":\"ooo--***o*o*\"}\n"
    );
    assert_eq!(prints("move --n 64 --step 2^63"), "64 A C\n");
    assert_eq!(
        prints("move --puzzle stones --n 4 --step 1 --json"),
        "{\"from\":4,\"to\":9}\n"
    );
    assert_eq!(prints("moves -n 2"), "1 A B\n2 A C\n1 B C\n");
    assert_eq!(prints("moves --n 64 --range end-2..end"), "2 A C\n1 B C\n");
    assert_eq!(prints("total --puzzle hanoi-multipeg --n 64"), "18433\n");
}

#[test]
fn bad_input_exits_with_two_and_says_why() {
    let cases = [
        ("state --n -1", "", "n “-1” is negative. Use 0 to 10,000."),
        (
            "move --n 3 --step 0",
            "",
            "is not the number of a move. Use 1 to 7.",
        ),
        ("state --n 3 --step 8 --lang zh-CN", "", "超过了最后一步"),
        (
            "judge hdu2511",
            "2\n3 1\n3 8\n",
            "Line 3: m = 8 is past the end",
        ),
        ("judge hdu2511 absent.txt", "", "Cannot use absent.txt"),
        ("judge hdu9999", "", "hdu2184"),
        (
            "render --n 64 --range 0..end",
            "",
            "an animation can hold 512",
        ),
        ("render -o figure.png", "", "render writes SVG"),
    ];
    for (words, input, message) in cases {
        let (code, out, error) = run(words, input);
        assert_eq!((code, out.as_str()), (2, ""), "{words}");
        assert!(error.contains(message), "{words}: {error}");
    }
}

#[test]
fn check_exits_with_one_and_the_first_difference() {
    std::fs::write(
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("two.in"),
        "2\n3 2\n3 4\n",
    )
    .unwrap();
    assert_eq!(
        run("check hdu2511 two.in -", &prints("judge hdu2511 two.in")).0,
        0
    );
    let report = "First difference: case 2, line 2\n  Yours: 1 2 1\n  Right: 3 1 3\nOne step late: this is the answer for m + 1.\n";
    assert_eq!(
        run("check hdu2511 two.in -", "2 1 2\n1 2 1\n"),
        (1, report.into(), String::new())
    );
}

#[test]
fn endless_output_streams_and_stops_quietly_on_a_closed_pipe() {
    for (words, input) in [
        ("moves --n 64", ""),
        ("judge cses2165", "64"),
        ("judge stones", "100000"),
    ] {
        let mut child = start(words);
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 300_000])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), Vec::new()),
            "{words}"
        );
    }
}

#[test]
fn renders_a_still_and_an_animation() {
    assert_eq!(prints("render --n 3 --step 5 -o still.svg"), "");
    let still =
        std::fs::read_to_string(Path::new(env!("CARGO_TARGET_TMPDIR")).join("still.svg")).unwrap();
    assert!(still.contains(">Move 5 of 7: disk 1, B → A<") && !still.contains("<animate"));
    assert!(prints("render --n 3 --range 0..end").contains("<animate"));
}
