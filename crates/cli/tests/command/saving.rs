//! What `render -o` does to the file that it names.

use crate::shell::{Outcome, finish, prints, start};
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const OLD: &str = "the old figure";
/// Writes fail after the first block, as on a full disk.
const NO_ROOM: &str = "trap '' XFSZ; ulimit -f 1";
const NOBODY: u32 = 65534;

/// A folder that holds `figure.svg`.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("figure.svg"), OLD).unwrap();
    folder
}

/// `set_up` runs first, in the same shell.
fn render_command(program: &Path, folder: &TempDir, set_up: &str, output: &str) -> Command {
    let mut command = Command::new("sh");
    command
        .arg("-c")
        .arg(format!(
            "{set_up}\nexec \"$0\" render --lang en -o {output}"
        ))
        .arg(program)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn program() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_anystep"))
}

fn render(folder: &TempDir, set_up: &str, output: &str) -> Outcome {
    finish(start(
        &mut render_command(program(), folder, set_up, output),
        "",
    ))
}

/// Root may write anything, so it hands the job to someone else, with a copy of the program that they can reach.
fn render_unprivileged(folder: &TempDir) -> Outcome {
    if metadata(folder, ".").uid() != 0 {
        return render(folder, "", "figure.svg");
    }
    let tools = TempDir::new().unwrap();
    fs::set_permissions(&tools, Permissions::from_mode(0o755)).unwrap();
    let copy = tools.path().join("anystep");
    // A child forked by another test would inherit our own handle on the copy, which could then not be run.
    assert!(
        Command::new("cp")
            .arg(program())
            .arg(&copy)
            .status()
            .unwrap()
            .success()
    );
    let mut command = render_command(&copy, folder, "", "figure.svg");
    finish(start(command.uid(NOBODY).gid(NOBODY), ""))
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn metadata(folder: &TempDir, name: &str) -> fs::Metadata {
    fs::symlink_metadata(folder.path().join(name)).unwrap()
}

fn set_mode(folder: &TempDir, name: &str, mode: u32) {
    fs::set_permissions(folder.path().join(name), Permissions::from_mode(mode)).unwrap();
}

fn count_files(folder: &TempDir) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_failed_write_keeps_the_old_figure_and_leaves_nothing() {
    let folder = folder();
    for name in ["figure.svg", "new.svg"] {
        let outcome = render(&folder, NO_ROOM, name);
        assert_eq!(outcome.code, 2);
        assert!(
            outcome
                .stderr
                .starts_with(&format!("anystep: Cannot use {name}: "))
        );
    }
    assert_eq!(read(&folder, "figure.svg"), OLD);
    assert_eq!(count_files(&folder), 1);
}

#[test]
fn a_reader_of_the_old_figure_never_sees_half_of_the_new() {
    let folder = folder();
    let reader = File::open(folder.path().join("figure.svg")).unwrap();
    assert_eq!(render(&folder, "", "figure.svg").code, 0);
    assert_eq!(std::io::read_to_string(reader).unwrap(), OLD);
    assert_eq!(read(&folder, "figure.svg"), prints("render"));
    assert_eq!(count_files(&folder), 1);
}

#[test]
fn an_old_file_keeps_its_mode_and_owner_and_a_new_one_follows_the_umask() {
    let folder = folder();
    set_mode(&folder, "figure.svg", 0o604);
    // Only root can give a file away.
    let _ = chown(folder.path().join("figure.svg"), Some(NOBODY), Some(NOBODY));
    let owner = metadata(&folder, "figure.svg").uid();
    for (name, mode) in [("figure.svg", 0o604), ("new.svg", 0o640)] {
        assert_eq!(render(&folder, "umask 027", name).code, 0);
        assert_eq!(metadata(&folder, name).mode() & 0o777, mode);
    }
    assert_eq!(metadata(&folder, "figure.svg").uid(), owner);
}

#[test]
fn a_symbolic_link_stays_and_its_target_is_written() {
    let folder = folder();
    let links = folder.path().join("links");
    fs::create_dir(&links).unwrap();
    symlink("../figure.svg", links.join("old")).unwrap();
    symlink("../new.svg", links.join("dangling")).unwrap();
    symlink("loop", links.join("loop")).unwrap();

    assert_eq!(render(&folder, NO_ROOM, "links/old").code, 2);
    assert_eq!(read(&folder, "figure.svg"), OLD);
    for (link, target) in [("links/old", "figure.svg"), ("links/dangling", "new.svg")] {
        assert_eq!(render(&folder, "", link).code, 0);
        assert!(metadata(&folder, link).is_symlink());
        assert_eq!(read(&folder, target), prints("render"));
    }
    assert_eq!(render(&folder, "", "links/loop").code, 2);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = folder();
    set_mode(&folder, ".", 0o777);
    set_mode(&folder, "figure.svg", 0o444);
    let _ = chown(folder.path().join("figure.svg"), Some(NOBODY), Some(NOBODY));
    assert_eq!(render_unprivileged(&folder).code, 2);
    assert_eq!(read(&folder, "figure.svg"), OLD);
}

#[test]
fn standard_output_can_be_named() {
    let folder = folder();
    let svg = prints("render");
    // As /dev/stdout is, but ours to lose if the command were to replace it.
    symlink("/dev/fd/1", folder.path().join("stdout")).unwrap();
    assert_eq!(render(&folder, "", "stdout").stdout, svg);
}

#[test]
fn a_named_pipe_is_written_and_not_replaced() {
    let folder = folder();
    let outcome = render(&folder, "mkfifo pipe; cat pipe &", "pipe");
    assert_eq!(outcome.stdout, prints("render"));
    assert!(metadata(&folder, "pipe").file_type().is_fifo());
}
