//! Reads a judge's input, writes the exact output, and finds where someone else's goes wrong.
//!
//! Work is done in small pieces, so that a command can stream it and a page can stay responsive.
//! A [`Format`] and an input [`Document`] give [`Cases`] and their [`Answers`]. With a second
//! document, a [`Checker`] gives a [`Report`], or just its [`Verdict`].
//!
//! ```
//! use anystep_judge::{Answers, Document, Format};
//!
//! let format = Format::named("hdu2511").unwrap();
//! let input = Document::from_text("1\r\n3 4".to_owned())?;
//! let mut answers = Answers::new(format, &input);
//! let mut output = Vec::new();
//! while answers.write_next(&mut output)? {}
//! assert_eq!(output, b"3 1 3\n");
//! # Ok::<(), anystep_judge::InputError>(())
//! ```
//!
//! # Features
//!
//! `encodings`, on by default, adds `Document::decode` and the tables that it needs. Without it,
//! use [`Document::from_text`], or give [`Document::decode_with`] a decoder.
#![warn(missing_docs)]

mod answers;
mod case;
mod cases;
mod check;
mod cursor;
mod document;
mod encoding;
mod error;
mod format;
mod limits;
mod listing;
mod print;
mod quick;
mod reader;
mod rejection;
mod sample;
mod step_question;
mod visible;

pub use answers::Answers;
pub use case::Case;
pub use cases::Cases;
pub use check::{
    Board, Cause, Certainty, Checker, Explanation, Finding, IllegalMove, Mistake, Remark, Report,
    Stretch, Verdict,
};
pub use document::{Document, Extent};
#[cfg(feature = "encodings")]
pub use encoding::decode_by_table;
pub use error::{Fault, InputError};
#[allow(deprecated)]
pub use format::FORMATS;
pub use format::Format;
pub use limits::{MAX_BYTES, MAX_CASES};
pub use rejection::{Expected, Rejection};
pub use sample::Sample;
