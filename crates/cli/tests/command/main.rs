//! The command as a shell sees it.
#![allow(clippy::unwrap_used)]

mod answers;
mod code;
mod languages;
mod render;
mod shell;
