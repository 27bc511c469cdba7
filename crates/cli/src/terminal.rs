//! Keeps what a terminal would obey out of text that quotes a user's.

use anystep_judge::printable;
use std::path::Path;

/// A line of a report or a message. A tab is harmless, so it stays.
pub fn line(text: &str) -> String {
    let pieces: Vec<String> = text.split('\t').map(printable).collect();
    pieces.join("\t")
}

pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
