//! Long work that shows its progress, leaves the page responsive and can be cancelled.

use anystep_solver::Lang;
use anystep_words::page as words;
use gloo::timers::future::TimeoutFuture;
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// How long work may run before the page gets a turn.
const SLICE_MILLIS: f64 = 20.0;
/// Between tiny pieces of work, the clock is read only this seldom.
const PIECES_A_CHECK: u32 = 16;

/// The work is no longer wanted.
#[derive(Debug)]
pub struct Cancelled;

/// Runs one piece of work at a time. Starting another, or unmounting, cancels it.
#[derive(Clone)]
pub struct Runner {
    /// The number of the one task that is wanted.
    wanted: Rc<Cell<u32>>,
    progress: UseStateHandle<Option<f64>>,
}

/// The work's view of its runner.
pub struct Task {
    runner: Runner,
    number: u32,
    slice_ends: Cell<f64>,
    pieces: Cell<u32>,
}

#[hook]
pub fn use_runner() -> Runner {
    let runner = Runner {
        wanted: use_memo((), |()| Cell::new(0)),
        progress: use_state_eq(|| None),
    };
    let on_unmount = runner.clone();
    use_effect_with((), move |()| move || on_unmount.cancel());
    runner
}

impl Runner {
    pub fn cancel(&self) {
        self.wanted.set(self.wanted.get() + 1);
        self.progress.set(None);
    }

    pub fn start(&self, work: impl AsyncFnOnce(&Task) -> Result<(), Cancelled> + 'static) {
        self.cancel();
        let task = Task {
            runner: self.clone(),
            number: self.wanted.get(),
            slice_ends: Cell::new(js_sys::Date::now() + SLICE_MILLIS),
            pieces: Cell::new(0),
        };
        yew::platform::spawn_local(async move {
            if work(&task).await.and(task.check()).is_ok() {
                task.runner.progress.set(None);
            }
        });
    }

    /// A progress bar with Cancel, once the work has taken long enough to need one.
    pub fn view(&self, lang: Lang) -> Html {
        let runner = self.clone();
        html! {
            if let Some(share) = *self.progress {
                <div class="progress">
                    <progress max="100" value={((share * 100.0) as u32).to_string()}
                        aria-label={words::PROGRESS.get(lang)} />
                    <button type="button" onclick={move |_| runner.cancel()}>{ words::CANCEL.get(lang) }</button>
                </div>
            }
        }
    }
}

impl Task {
    /// Call it before showing a result.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.number == self.runner.wanted.get() {
            Ok(())
        } else {
            Err(Cancelled)
        }
    }

    /// Call it between small pieces of work, with the share that is done. Now and then it gives the page a turn.
    pub async fn report(&self, share: f64) -> Result<(), Cancelled> {
        self.check()?;
        if js_sys::Date::now() > self.slice_ends.get() {
            self.runner.progress.set(Some(share));
            TimeoutFuture::new(0).await;
            self.slice_ends.set(js_sys::Date::now() + SLICE_MILLIS);
        }
        self.check()
    }

    /// Reports progress only now and then, for pieces of work so small that reading the clock would cost more.
    pub async fn report_cheaply(&self, share: f64) -> Result<(), Cancelled> {
        self.pieces.set(self.pieces.get().wrapping_add(1));
        if self.pieces.get().is_multiple_of(PIECES_A_CHECK) {
            self.report(share).await?;
        }
        Ok(())
    }
}
