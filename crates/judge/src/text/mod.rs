//! From bytes to lines, once, for both checkers.

pub mod console;
pub mod cursor;
mod document;
mod escapes;
mod problem;
pub mod visible;
pub mod words;

pub use document::Document;
pub(crate) use problem::UNSET_VALUES;
pub use problem::{Problem, Symptom};
pub use visible::printable;
