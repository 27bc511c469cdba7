//! The command as a shell sees it.
#![allow(clippy::unwrap_used)]

mod answers;
mod languages;
mod shell;
