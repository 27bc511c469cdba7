//! What each subcommand prints, and how it exits.

use crate::shell::{self, prints, refusal};
use anystep_solver::Field;
use std::fs;
use std::io::Read;

#[test]
fn answers_queries() {
    for (line, output) in [
        ("state --puzzle hanoi --n 3 --step 4", "A:\nB: 2 1\nC: 3\n"),
        ("state --puzzle stones --step 3", "ooo--***o*o*\n"),
        ("move --n 64 --step 2^63", "64 A C\n"),
        ("moves -n 2", "1 A B\n2 A C\n1 B C\n"),
        ("moves --n 64 --range end-2..end", "2 A C\n1 B C\n"),
        ("total --puzzle hanoi-multipeg --n 64", "18433\n"),
    ] {
        assert_eq!(prints(line), output, "{line}");
    }
}

#[test]
fn a_long_list_of_moves_is_the_textbooks() {
    fn textbook(n: u32, from: char, to: char, spare: char) -> String {
        if n == 0 {
            return String::new();
        }
        let before = textbook(n - 1, from, spare, to);
        let after = textbook(n - 1, spare, to, from);
        format!("{before}{n} {from} {to}\n{after}")
    }
    assert_eq!(prints("moves --n 10"), textbook(10, 'A', 'C', 'B'));
}

#[test]
fn json_is_one_compact_value_a_line() {
    for (line, json) in [
        ("state --n 3 --step 4", r#"{"pegs":[[],[2,1],[3]]}"#),
        (
            "state --puzzle stones --step 3",
            r#"{"row":"ooo--***o*o*"}"#,
        ),
        ("move --n 3 --step 4", r#"{"disk":3,"from":"A","to":"C"}"#),
        (
            "move --puzzle stones --n 4 --step 1",
            r#"{"from":4,"to":9}"#,
        ),
        ("moves --n 1", r#"{"disk":1,"from":"A","to":"C"}"#),
        ("total --n 64", r#""18446744073709551615""#),
    ] {
        assert_eq!(prints(&format!("{line} --json")), format!("{json}\n"));
    }
}

#[test]
fn names_ignore_letter_case_and_files_keep_it() {
    assert_eq!(prints("total --PUZZLE Stones --N=4 --Json"), "\"5\"\n");
    assert_eq!(prints("sample HDU2511"), prints("sample hdu2511"));
    let message = refusal("render --OUTPUT=Absent/Figure.svg", "");
    assert!(message.contains("Absent/Figure.svg"), "{message}");
}

#[test]
fn every_option_of_the_element_is_a_flag() {
    for field in Field::ALL {
        // A blank value counts as absent.
        assert_eq!(prints(&format!("total --{}=", field.name())), "31\n");
    }
    assert_eq!(prints("total --autoplay --loop off --mode try -n 3"), "7\n");
    assert!(!prints("total --help").contains("--autoplay"));
}

#[test]
fn bad_input_exits_with_two_and_says_why() {
    for (line, reason) in [
        ("state --n -1", "n “-1” is negative. Use 0 to 10,000."),
        (
            "move --n 3 --step 0",
            "not the number of a move. Use 1 to 7.",
        ),
        ("move --n 3", "Say which move"),
        ("state --n 3 --step 8 --lang zh-CN", "超过了最后一步"),
        ("judge hdu2511 absent.txt", "Cannot use absent.txt"),
        ("judge hdu9999", "hdu2184"),
        ("check hdu2511 - -", "Only one of INPUT and OUTPUT"),
        ("render --n 64 --range 0..end", "an animation can hold 512"),
        ("render -o figure.gif", "render writes SVG and PNG"),
        ("render --range 0..3 -o figure.png", "cannot play a range"),
        ("render --width 100", "from 280 to"),
        ("render --background pink", "takes only none"),
    ] {
        let message = refusal(line, "");
        assert!(message.contains(reason), "{line}: {message}");
    }
}

#[test]
fn a_bad_case_gives_no_answers_to_those_before_it() {
    let message = refusal("judge hdu2511", "2\n3 1\n3 8\n");
    assert!(
        message.contains("Line 3: m = 8 is past the end"),
        "{message}"
    );
}

#[test]
fn endless_output_streams_and_stops_quietly_on_a_closed_pipe() {
    const SEVERAL_BUFFERS: usize = 300_000;
    for (line, input) in [
        ("moves --n 64", ""),
        ("moves --n 64 --json", ""),
        ("judge cses2165", "64"),
        ("judge stones", "100000"),
    ] {
        let mut child = shell::start(&mut shell::command(line), input);
        let mut pipe = child.stdout.take().unwrap();
        pipe.read_exact(&mut [0; SEVERAL_BUFFERS]).unwrap();
        drop(pipe);
        let outcome = shell::finish(child);
        assert_eq!(outcome.stderr, "", "{line}");
        assert_eq!(outcome.code, 0, "{line}");
    }
}

#[test]
fn renders_a_still_and_an_animation() {
    assert_eq!(prints("render --n 3 --step 5 -o still.svg"), "");
    let still = fs::read_to_string(shell::path("still.svg")).unwrap();
    assert!(still.contains(">Move 5 of 7: disk 1, B → A<"));
    assert!(!still.contains("<animate"));
    assert!(prints("render --n 3 --range 0..end").contains("<animate"));
}
