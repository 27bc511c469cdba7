//! The command as a shell sees it.
#![allow(clippy::unwrap_used)]

mod answers;
mod code;
mod judging;
mod languages;
mod render;
mod review;
#[cfg(unix)]
mod saving;
mod shell;
#[cfg(unix)]
mod terminal;
