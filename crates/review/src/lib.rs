//! Reads the moves that any program printed, and judges them. **Internal: it has no stable interface.**
//!
//! An [`Output`] and the reader's [`Choices`] go to a [`Reviewer`], which works in slices and gives a [`Review`].
//!
//! ```
//! use anystep_review::{Choices, Output, Reviewer, Verdict};
//!
//! let output = Output::from_text("Disks? a => b\na => c\nb => c\n".to_owned());
//! let review = Reviewer::new(output, Choices::default()).finish();
//! assert_eq!(review.verdict(), Verdict::Right);
//! assert_eq!(review.main_run().map(|run| run.n), Some(2));
//! ```

mod cues;
mod encoding;
mod inference;
mod judging;
mod layout;
mod limits;
mod list;
mod outcome;
mod output;
mod pegs;
mod positions;
mod reading;
mod remark;
mod replay;
mod review;
mod reviewer;
mod run;
mod sample;
mod scored;
mod sentences;
mod stones;
mod trial;
mod trust;
mod unreadable;

pub use limits::{MAX_BYTES, MAX_DISKS, MAX_MOVES, MAX_RUNS};
pub use output::{Output, printable};
pub use reading::{Piece, Place, Reading, ReadingId, Role, Slot};
pub use remark::Remark;
pub use review::{Review, Verdict};
pub use reviewer::{Choices, Reviewer};
pub use run::{Board, IllegalMove, Printed, Run, Spot};
pub use unreadable::{Doubt, Unreadable};
