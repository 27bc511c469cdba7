//! Work whose result lasts only as long as its inputs do.

use anystep_common::task::{Cancelled, Runner, Task, use_runner};
use anystep_solver::{Lang, Text};
use anystep_words::judge as words;
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use yew::prelude::*;

/// The result of some work on some inputs, or the state of that work.
pub struct Job<T> {
    runner: Runner,
    slot: Rc<Slot<T>>,
    attempt: UseStateHandle<u32>,
}

/// Each set of inputs gets a slot of its own, so a result is never shown for any others.
struct Slot<T> {
    result: OnceCell<T>,
    is_cancelled: Cell<bool>,
}

/// Starts `work` whenever `inputs` change.
#[hook]
pub fn use_job<I, T, W>(inputs: I, work: W) -> Job<T>
where
    I: Clone + PartialEq + 'static,
    T: 'static,
    W: AsyncFnOnce(I, &Task) -> Result<T, Cancelled> + 'static,
{
    let runner = use_runner();
    let attempt = use_state(|| 0);
    let redraw = use_force_update();
    let key = (inputs, *attempt);
    let slot = use_memo(key.clone(), |_| Slot {
        result: OnceCell::new(),
        is_cancelled: Cell::new(false),
    });
    let job = Job {
        runner: runner.clone(),
        slot: slot.clone(),
        attempt,
    };
    use_effect_with(key, move |(inputs, _)| {
        let inputs = inputs.clone();
        runner.start(async move |task| {
            match work(inputs, task).await {
                Ok(result) => drop(slot.result.set(result)),
                Err(Cancelled) => slot.is_cancelled.set(true),
            }
            redraw.force_update();
            Ok(())
        });
    });
    job
}

impl<T> Job<T> {
    pub fn result(&self) -> Option<&T> {
        self.slot.result.get()
    }

    /// Shows the job's progress, or once it is cancelled, `left_undone` and a button that resumes it.
    pub fn view(&self, left_undone: Text, lang: Lang) -> Html {
        let attempt = self.attempt.clone();
        html! {
            if self.slot.is_cancelled.get() {
                <p class="progress" role="status">
                    { left_undone.get(lang) }
                    <button type="button" onclick={move |_| attempt.set(*attempt + 1)}>
                        { words::RESUME.get(lang) }
                    </button>
                </p>
            } else {
                { self.runner.view(lang) }
            }
        }
    }
}
