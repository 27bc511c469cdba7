//! Reads a judge's input, writes the exact output, and finds where someone else's goes wrong.
//!
//! Work is done in small pieces, so that a command can stream it and a page can stay responsive.
//!
//! ```
//! use anystep_judge::{Answers, Document, Format};
//!
//! let (format, input) = (Format::named("hdu2511").unwrap(), Document::decode(b"1\r\n3 4".to_vec())?);
//! let (mut answers, mut output) = (Answers::new(format, &input), Vec::new());
//! while answers.write_next(&mut output)? {}
//! assert_eq!(output, b"3 1 3\n");
//! # Ok::<(), anystep_judge::InputError>(())
//! ```

mod answers;
mod case;
mod cases;
mod check;
mod document;
mod error;
mod format;
mod quick;
mod sample;

pub use answers::Answers;
pub use case::Case;
pub use cases::{Cases, MAX_CASES};
pub use check::{Board, Cause, Checker, IllegalMove, Mistake, Verdict};
pub use document::{Document, MAX_BYTES};
pub use error::{Fault, InputError};
pub use format::{FORMATS, Format};
