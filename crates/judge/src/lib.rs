//! Reads a judge's input, writes the exact output, and finds where someone else's goes wrong.
//!
//! A [`Format`] and an input [`Document`] give [`Cases`] and their [`Answers`]. [`check`] compares an output with those,
//! and [`review`] judges a list of moves in any wording. Work is done in small pieces, so that a command can stream it
//! and a page can stay responsive.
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
//! `encodings`, on by default, adds `Document::decode` and the tables that it needs. Without it, use
//! [`Document::from_text`].

pub mod check;
mod error;
mod formats;
mod limits;
pub mod review;
mod text;

pub use error::{Expected, Fault, InputError};
pub use formats::{Answers, Case, Cases, Format, Sample, Series};
pub use limits::{Limit, MAX_BYTES, MAX_CASES, MAX_LEGACY_BYTES};
pub use text::{Document, Problem, Symptom, printable};
