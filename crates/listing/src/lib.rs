//! Each puzzle's code: its pseudo-code, and for some puzzles whole programs. **Internal: it has no stable interface.**
//!
//! A [`Listing`] or a [`DescentListing`] is what a reader follows, line by line. [`program`] is the whole file around it.

mod descent;
mod find_move;
mod find_state;
mod hanoi;
mod listing;
mod program;
mod stones;
mod template;
mod tokens;

pub use descent::DescentListing;
pub use listing::{Listing, language_label};
pub use program::{languages, program, program_around};
pub use tokens::{SourceLine, Token, TokenKind, tokens};
