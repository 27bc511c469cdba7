//! Reviewing a little at a time, so that no result is ever shown for another text than its own.

use crate::job::{Job, use_job};
use anystep_common::task::{Cancelled, Task};
use anystep_judge::Document;
use anystep_judge::review::{Assignment, Review, Reviewer};
use std::rc::Rc;
use yew::prelude::*;

/// A text as short as this is reviewed between two frames, and its report changes in place.
const QUICK_BYTES: usize = 20_000;

pub async fn review(
    mut reviewer: Reviewer,
    task: &Task,
    share_of_all: impl Fn(f64) -> f64,
) -> Result<Review, Cancelled> {
    while reviewer.advance() {
        task.report(share_of_all(reviewer.progress())).await?;
    }
    task.check()?;
    Ok(reviewer.finish())
}

/// A review, shared. Two are equal only if they are the same one, as each may hold millions of moves.
#[derive(Clone)]
pub struct SharedReview(pub Rc<Review>);

impl PartialEq for SharedReview {
    fn eq(&self, other: &SharedReview) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// The review of one text for one task, or the work on it.
pub struct ReviewState {
    pub review: Option<SharedReview>,
    pub job: Job<SharedReview>,
}

#[hook]
pub fn use_review(
    output: &Document,
    assignment: Assignment,
    reading: Option<usize>,
) -> ReviewState {
    let inputs = (output.clone(), assignment, reading);
    let quick = use_memo(inputs.clone(), |_| {
        let at_once = || SharedReview(Reviewer::new(output, assignment, reading).finish().into());
        (output.as_str().len() <= QUICK_BYTES).then(at_once)
    });
    let known = (*quick).clone();
    let job = use_job(inputs, async move |(output, ..), task: &Task| {
        if let Some(found) = known {
            return Ok(found);
        }
        let reviewer = Reviewer::new(&output, assignment, reading);
        Ok(SharedReview(
            review(reviewer, task, |share| share).await?.into(),
        ))
    });
    ReviewState {
        review: (*quick).as_ref().or(job.result()).cloned(),
        job,
    }
}
