//! Long work that shows its progress, leaves the page responsive and can be cancelled.

use crate::words;
use anystep_solver::Lang;
use gloo_timers::future::TimeoutFuture;
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// How long work may run before the page gets a turn.
const SLICE_MILLIS: f64 = 20.0;

/// Runs one piece of work at a time. Starting another, or unmounting, cancels it.
#[derive(Clone)]
pub struct Runner {
    current: Rc<Cell<u32>>,
    progress: UseStateHandle<Option<f64>>,
}

/// The work's view of its runner.
pub struct Task {
    runner: Runner,
    id: u32,
    slice_ends: Cell<f64>,
    pieces: Cell<u32>,
}

#[hook]
pub fn use_runner() -> Runner {
    let current = use_memo((), |()| Cell::new(0));
    let ending = current.clone();
    use_effect_with((), move |()| move || ending.set(ending.get() + 1));
    Runner {
        current,
        progress: use_state_eq(|| None),
    }
}

impl Runner {
    pub fn cancel(&self) {
        self.current.set(self.current.get() + 1);
        self.progress.set(None);
    }

    pub fn start(&self, work: impl AsyncFnOnce(&Task) + 'static) {
        self.cancel();
        let task = Task {
            runner: self.clone(),
            id: self.current.get(),
            pieces: Cell::new(0),
            slice_ends: Cell::new(js_sys::Date::now() + SLICE_MILLIS),
        };
        wasm_bindgen_futures::spawn_local(async move {
            work(&task).await;
            if task.is_wanted() {
                task.runner.progress.set(None);
            }
        });
    }

    pub fn view(&self, lang: Lang) -> Html {
        let runner = self.clone();
        html! {
            if let Some(share) = *self.progress {
                <div class="progress">
                    <progress max="100" value={((share * 100.0) as u32).to_string()} aria-label={words::PROGRESS.get(lang)}/>
                    <button type="button" onclick={move |_| runner.cancel()}>{words::CANCEL.get(lang)}</button>
                </div>
            }
        }
    }
}

impl Task {
    pub fn is_wanted(&self) -> bool {
        self.id == self.runner.current.get()
    }

    /// For pieces of work so small that reading the clock would cost more.
    pub async fn breathe_often(&self, share: f64) -> Option<()> {
        self.pieces.set(self.pieces.get().wrapping_add(1));
        if self.pieces.get().is_multiple_of(16) {
            self.breathe(share).await
        } else {
            Some(())
        }
    }

    /// Call between small pieces of work, with the share that is done. `None` once cancelled.
    pub async fn breathe(&self, share: f64) -> Option<()> {
        if js_sys::Date::now() > self.slice_ends.get() && self.is_wanted() {
            self.runner.progress.set(Some(share));
            TimeoutFuture::new(0).await;
            self.slice_ends.set(js_sys::Date::now() + SLICE_MILLIS);
        }
        self.is_wanted().then_some(())
    }
}
