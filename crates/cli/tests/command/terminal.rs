//! Nothing that a user types, names or feeds in comes back as a code that a terminal obeys.

use crate::shell::{command, finish, path, start};
use anystep_judge::MAX_BYTES;
use anystep_solver::Field;
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// It sets the title, clears the screen in two ways, returns the cursor and turns the writing round.
const CODES: &str = "x\u{1b}]0;title\u{7}\u{1b}[2J\u{9b}2J\r\u{2067}y";
const OBEYED: [&str; 6] = ["\u{1b}]", "\u{7}", "\u{1b}[2J", "\u{9b}", "\r", "\u{2067}"];

/// With colours on, as in a terminal: on a pipe clap strips every code, ours and the user's.
fn shown(mut command: Command, input: &str) -> String {
    command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
    let outcome = finish(start(&mut command, input));
    outcome.stdout + &outcome.stderr
}

/// `@` in `line` stands for the codes.
fn with_codes(line: &str) -> Command {
    let mut command = command("");
    command.args(line.split(' ').map(|word| word.replace('@', CODES)));
    command
}

fn assert_quoted_safely(text: &str) {
    assert!(!OBEYED.iter().any(|code| text.contains(code)), "{text:?}");
    assert!(text.to_uppercase().contains("2J"), "{text:?}");
}

#[test]
fn a_files_name_is_shown_without_its_codes() {
    let large = fs::File::create(path(&format!("{CODES}.large"))).unwrap();
    large.set_len(MAX_BYTES as u64 + 1).unwrap();
    for line in [
        "judge hdu2511 @",
        "judge hdu2511 @.large",
        "check hdu2511 @ -",
        "check hdu2511 - @",
        "render -o @/figure.svg",
        "review @",
        "review @ @.other",
        "review @ --json",
    ] {
        assert_quoted_safely(&shown(with_codes(line), "1\n3 4\n"));
    }
}

#[test]
fn a_files_name_cannot_add_a_line() {
    let mut command = command("judge hdu2511");
    command.arg("a\nanystep: b");
    assert_eq!(shown(command, "").lines().count(), 1);
}

#[test]
fn a_bad_command_line_is_quoted_without_its_codes() {
    for line in [
        "@",
        "help @",
        "state @",
        "state --@",
        "review --@",
        "state --json=@",
        "judge @",
        "code @",
    ] {
        assert_quoted_safely(&shown(with_codes(line), ""));
    }
}

#[test]
fn the_programs_own_name_is_shown_without_its_codes() {
    for line in ["--help", "state -h", "judge"] {
        let mut command = command(line);
        command.arg0(CODES);
        assert_quoted_safely(&shown(command, ""));
    }
}

#[test]
fn no_options_value_comes_back_with_its_codes() {
    for option in Field::all() {
        let text = shown(with_codes(&format!("render --{}=@", option.name())), "");
        let controls = &OBEYED[..5];
        assert!(!controls.iter().any(|code| text.contains(code)), "{text:?}");
        // A figure is a file, and its caption may well run from right to left.
        assert!(
            text.starts_with("<svg") || !text.contains(OBEYED[5]),
            "{text:?}"
        );
    }
}

#[test]
fn a_files_contents_are_quoted_without_their_codes() {
    fs::write(path("terminal.in"), "1\n3 4\n").unwrap();
    let contents = CODES.replace('\r', "");
    for line in ["judge hdu2511", "check hdu2511 terminal.in -", "review -"] {
        assert_quoted_safely(&shown(command(line), &contents));
    }
}
