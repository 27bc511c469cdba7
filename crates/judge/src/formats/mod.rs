//! The judges' problems: their cases, their answers and generated inputs.

mod answers;
pub mod case;
mod cases;
pub mod count;
pub mod format;
mod listing;
mod miscount;
pub mod print;
pub mod quick;
mod reader;
mod sample;
pub mod step_question;

pub use answers::Answers;
pub use case::Case;
pub use cases::Cases;
pub use format::{Format, Series};
pub use sample::Sample;
