//! Names the bug behind a wrong list of Hanoi moves. **Internal: it has no stable interface.**
//!
//! Nearly every program that lists the moves is the same few lines. [`diagnose`] varies those lines in the ways that
//! learners get them wrong, and keeps the programs that print the list exactly with the fewest faulty parts.
//! Each [`Program`] gives its listing with the fixes, a sentence for each fault, and the call where it goes wrong.
//! A learner's own [`function`] is run here too.
//! A [`Descent`] is the same recursion in a program that looks for one step only.
//!
//! ```
//! use anystep_diagnosis::{Part, Printed, diagnose};
//! use anystep_solver::Peg;
//!
//! let moves = [Peg::C, Peg::B, Peg::C].map(|to| Printed { disk: None, from: Peg::A, to });
//! assert_eq!(diagnose(3, Peg::C, &moves).causes(), [[Part::Order]]);
//! ```

mod descent;
mod edits;
pub mod function;
mod list;
mod listing;
mod program;
mod run;
mod search;
mod sentences;
mod syntax;
mod trace;

pub use descent::Descent;
pub use listing::{ListingLine, Mark};
pub use program::{Part, Program};
pub use run::{Effect, Frame, Printed};
pub use search::{Diagnosis, MAX_DISKS, MAX_MOVES, diagnose};
pub use trace::{OpenCall, Trace};
