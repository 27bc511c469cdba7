//! Reviewing a little at a time, so that no result is ever shown for another text than its own.

use crate::task::{Cancelled, Runner, Task};
use anystep_review::{Choices, Output, Review, Reviewer};
use anystep_solver::Lang;
use anystep_words::paste as words;
use std::cell::Cell;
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

/// Work that the reader can cancel and take up again.
pub struct Resumable {
    is_cancelled: Rc<Cell<bool>>,
    attempt: UseStateHandle<u32>,
}

impl Resumable {
    /// The offer to go on, once the work was cancelled.
    pub fn view(&self, lang: Lang) -> Html {
        let attempt = self.attempt.clone();
        html! {
            if self.is_cancelled.get() {
                <p class="line cancelled">
                    { words::CANCELLED.get(lang) }
                    <button type="button" onclick={move |_| attempt.set(*attempt + 1)}>{ words::RESUME.get(lang) }</button>
                </p>
            }
        }
    }
}

/// Starts `work` whenever `inputs` change, and draws again when it ends.
#[hook]
pub fn use_resumable<I, W>(runner: &Runner, inputs: I, work: W) -> Resumable
where
    I: Clone + PartialEq + 'static,
    W: AsyncFnOnce(&Task) -> Result<(), Cancelled> + 'static,
{
    let attempt = use_state(|| 0);
    let redraw = use_force_update();
    let is_cancelled = use_memo((inputs.clone(), *attempt), |_| Cell::new(false));
    let runner = runner.clone();
    let flag = is_cancelled.clone();
    use_effect_with((inputs, *attempt), move |_| {
        runner.start(async move |task| {
            let outcome = work(task).await;
            flag.set(outcome.is_err());
            redraw.force_update();
            outcome
        });
    });
    Resumable {
        is_cancelled,
        attempt,
    }
}

/// The review, once there is one of this very text with these very choices.
#[hook]
pub fn use_review(
    runner: &Runner,
    output: &Output,
    choices: Choices,
) -> (Option<Reviewed>, Resumable) {
    let inputs = (output.clone(), choices);
    let slot = use_memo(inputs.clone(), |(output, choices)| {
        let slot = std::cell::OnceCell::new();
        if output.as_str().len() <= QUICK_BYTES {
            slot.get_or_init(|| Reviewed(Reviewer::new(output.clone(), *choices).finish().into()));
        }
        slot
    });
    let output = output.clone();
    let result = slot.clone();
    let work = async move |task: &Task| {
        if result.get().is_none() {
            let found = review(output, choices, task, |share| share).await?;
            result.get_or_init(|| Reviewed(found.into()));
        }
        Ok(())
    };
    let resumable = use_resumable(runner, inputs, work);
    (slot.get().cloned(), resumable)
}
