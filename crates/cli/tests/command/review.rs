//! `anystep review`.

use crate::shell::{self, path, prints, refusal, run};
use std::fs;

const RIGHT: &str = "How many? A->B\nA->C\nB->C\n";
const SECOND_CALL: &str = include_str!("../../../judge/tests/outputs/second-call.txt");

#[test]
fn json_has_the_documented_fields() {
    let outcome = run("review - --json", SECOND_CALL);
    let line = r#"{"file":"-","verdict":"illegal","n":3,"moves":7,"firstWrong":{"move":3,"line":3},"causes":[["second-call"]],"remarks":[],"skipped":0,"problem":null}"#;
    assert_eq!((outcome.code, outcome.stdout.trim_end()), (1, line));
}

#[test]
fn one_file_gets_a_report() {
    let report = run("review -", SECOND_CALL).stdout;
    for part in [
        "5 | Move disk 1 from B to C",
        "-   hanoi(n − 1, spare, from, to)",
        "Move disk ‹disk› from ‹source› to ‹target›",
    ] {
        assert!(report.contains(part), "{report}");
    }
    assert!(
        run("review - --lang zh-Hant", SECOND_CALL)
            .stdout
            .starts_with("違規")
    );
}

#[test]
fn several_files_get_a_table_and_the_worst_code() {
    fs::write(path("review-甲.txt"), RIGHT).unwrap();
    fs::write(path("review-b.txt"), SECOND_CALL).unwrap();
    let outcome = run("review review-甲.txt review-b.txt", "");
    let table = "\
File           Verdict  n  Moves  Skipped  First wrong     Notes
review-甲.txt  right    2  3      0
review-b.txt   illegal  3  7      0        move 3, line 3  At fault: second call.

1 of 2 right.
1 file: second call
";
    assert_eq!((outcome.code, outcome.stdout.as_str()), (1, table));

    let outcome = run("review review-none.txt - review-b.txt --json", "hello");
    let verdicts: Vec<bool> = outcome
        .stdout
        .lines()
        .map(|line| line.contains(r#""verdict":"unreadable""#))
        .collect();
    assert_eq!((outcome.code, verdicts), (2, vec![true, true, false]));
}

#[test]
fn csv_has_a_row_for_each_file() {
    fs::write(path("=1+1"), RIGHT).unwrap();
    let outcome = run("review =1+1 - --csv", "Segmentation fault");
    let rows: Vec<&str> = outcome.stdout.lines().collect();
    assert_eq!((outcome.code, rows[1]), (2, "'=1+1,right,2,3,,,,0,"));
    assert!(
        rows[2].starts_with("'-,unreadable,,,,,crash,1,"),
        "{rows:?}"
    );
}

#[test]
fn a_flawed_list_is_not_right() {
    let outcome = run("review - --json", &format!("{RIGHT}Total: 4 moves"));
    assert_eq!(outcome.code, 1);
    assert!(
        outcome.stdout.contains(r#""verdict":"flawed""#),
        "{outcome:?}"
    );
}

#[test]
fn the_task_may_name_n_and_the_target() {
    for (flags, code) in [
        ("", 0),
        ("--n 2 --to c", 0),
        ("--to 3", 0),
        ("--n 3", 1),
        ("--to B", 1),
    ] {
        assert_eq!(
            run(&format!("review - {flags}"), RIGHT).code,
            code,
            "{flags}"
        );
    }
    for flags in ["--n 0", "--n 65", "--n x", "--to A", "-"] {
        assert!(
            refusal(&format!("review - {flags}"), RIGHT).starts_with("anystep: "),
            "{flags}"
        );
    }
}

#[test]
fn its_own_moves_are_right() {
    let outcome = run("review - --json", &prints("moves --n 12"));
    assert!(
        outcome
            .stdout
            .contains(r#""verdict":"right","n":12,"moves":4095"#),
        "{outcome:?}"
    );
}

#[test]
fn a_program_in_place_of_its_output_is_unreadable() {
    for language in ["python", "cpp", "java", "javascript"] {
        let outcome = run("review - --json", &prints(&format!("code {language}")));
        assert_eq!(outcome.code, 2, "{outcome:?}");
        assert!(
            outcome.stdout.contains(r#""problem":"source""#),
            "{outcome:?}"
        );
    }
}

#[test]
fn no_escape_code_reaches_the_terminal() {
    for flags in ["review", "review -", "review --json -"] {
        let mut command = shell::command(flags);
        command.arg("review-\x1B[2J\u{9B}\n.txt");
        let outcome = shell::finish(shell::start(
            &mut command,
            "\x1B]0;title\x07what\u{9B}2J\x08",
        ));
        let said = outcome.stdout + &outcome.stderr;
        assert_eq!(outcome.code, 2);
        assert!(
            said.contains("review-")
                && !said.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{said:?}"
        );
    }
}
