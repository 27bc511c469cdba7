//! Reviewing in slices, so that a page can show progress and stop.

use crate::{Output, ReadingId, Review, plain};
use anystep_solver::Peg;

/// What the reader has said. Whatever is `None` is inferred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// From 1 to [`MAX_DISKS`](crate::MAX_DISKS). Stones take no notice of it.
    pub n: Option<u32>,
    /// B or C.
    pub to: Option<Peg>,
    /// One of [`Review::readings`] for the same text.
    pub reading: Option<ReadingId>,
}

/// A review in progress. Drop it to cancel.
pub struct Reviewer {
    output: Output,
    choices: Choices,
}

impl Reviewer {
    pub fn new(output: Output, choices: Choices) -> Reviewer {
        Reviewer { output, choices }
    }

    /// Does a few milliseconds of work. False once only [`Reviewer::finish`] is left to call.
    pub fn advance(&mut self) -> bool {
        false
    }

    /// How much is done, from 0 to 100.
    pub fn percent(&self) -> u32 {
        100
    }

    /// Does all that is left.
    pub fn finish(self) -> Review {
        plain::review(self.output, self.choices)
    }
}
