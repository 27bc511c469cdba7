//! Runs the command.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// A file in the folder where the command runs.
pub fn path(name: &str) -> PathBuf {
    Path::new(FOLDER).join(name)
}

/// The command with the arguments in `line`, and with no locale.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_anystep"));
    command
        .args(line.split_whitespace())
        .env_remove("LC_ALL")
        .env_remove("LC_MESSAGES")
        .env_remove("LANGUAGE")
        .env("LANG", "C")
        .env("NO_COLOR", "1")
        .current_dir(FOLDER)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn start(command: &mut Command, input: &str) -> Child {
    let mut child = command.spawn().unwrap();
    // The command may exit without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child
}

pub fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    Outcome {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(line: &str, input: &str) -> Outcome {
    finish(start(&mut command(line), input))
}

/// The output of a command that must succeed.
pub fn prints(line: &str) -> String {
    let outcome = run(line, "");
    assert_eq!(outcome.stderr, "", "{line}");
    assert_eq!(outcome.code, 0, "{line}");
    outcome.stdout
}

/// The message of a command that must be refused.
pub fn refusal(line: &str, input: &str) -> String {
    let outcome = run(line, input);
    assert_eq!(outcome.stdout, "", "{line}");
    assert_eq!(outcome.code, 2, "{line}");
    outcome.stderr
}
