//! Reads the moves that any program printed, in any wording, and judges them.
//!
//! `read` turns text into moves, and `judge` turns moves into a verdict. A verdict never chooses which lines were read.
//!
//! ```
//! use anystep_judge::Document;
//! use anystep_judge::review::{Assignment, Reviewer, Verdict};
//!
//! let output = Document::from_text("Disks? a => b\na => c\nb => c\n".to_owned())?;
//! let review = Reviewer::new(&output, Assignment::default(), None).finish();
//! assert_eq!(review.verdict(), Verdict::Right);
//! assert_eq!(review.main_run().map(|run| run.n), Some(2));
//! # Ok::<(), anystep_judge::InputError>(())
//! ```

mod assignment;
mod judge;
mod read;
mod reading;
mod remark;
mod result;
mod reviewer;
mod run;
mod stacks;
mod summary;

pub use assignment::Assignment;
pub use read::list::Action;
pub use reading::{Doubt, DoubtKind, Piece, Reading, Role};
pub use remark::Remark;
pub use result::Review;
pub use reviewer::Reviewer;
pub use run::{IllegalMove, Puzzle, Run, Spot, Verdict};
pub use stacks::MAX_DISKS;
pub use summary::{Summary, cause_counts, csv};
