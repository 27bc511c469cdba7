//! Reviewing a little at a time, so that no result is ever shown for another text than its own.

use crate::job::{Job, use_job};
use crate::task::{Cancelled, Task};
use anystep_review::{Choices, Output, Review, Reviewer};
use std::rc::Rc;
use yew::prelude::*;

/// A text as short as this is reviewed between two frames, and its report changes in place.
const QUICK_BYTES: usize = 20_000;

pub async fn review(
    output: Output,
    choices: Choices,
    task: &Task,
    share_of_all: impl Fn(f64) -> f64,
) -> Result<Review, Cancelled> {
    let mut reviewer = Reviewer::new(output, choices);
    while reviewer.advance() {
        task.report(share_of_all(f64::from(reviewer.percent()) / 100.0))
            .await?;
    }
    task.check()?;
    Ok(reviewer.finish())
}

/// A review, shared. Two are equal only if they are the same one, as each may hold millions of moves.
#[derive(Clone)]
pub struct Reviewed(pub Rc<Review>);

impl PartialEq for Reviewed {
    fn eq(&self, other: &Reviewed) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// The review of one text with one set of choices, or the work on it.
pub struct Reviewing {
    pub review: Option<Reviewed>,
    pub job: Job<Reviewed>,
}

#[hook]
pub fn use_review(output: &Output, choices: Choices) -> Reviewing {
    let inputs = (output.clone(), choices);
    let quick = use_memo(inputs.clone(), |(output, choices)| {
        let at_once = || Reviewed(Reviewer::new(output.clone(), *choices).finish().into());
        (output.as_str().len() <= QUICK_BYTES).then(at_once)
    });
    let known = (*quick).clone();
    let job = use_job(
        inputs,
        async move |(output, choices), task: &Task| match known {
            Some(found) => Ok(found),
            None => Ok(Reviewed(
                review(output, choices, task, |share| share).await?.into(),
            )),
        },
    );
    Reviewing {
        review: (*quick).as_ref().or(job.result()).cloned(),
        job,
    }
}
