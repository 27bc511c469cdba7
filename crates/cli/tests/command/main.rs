//! The command as a shell sees it.
#![allow(clippy::unwrap_used)]

mod answers;
mod code;
mod judging;
mod languages;
mod render;
mod review;
mod shell;
