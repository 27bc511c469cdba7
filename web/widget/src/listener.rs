//! Telling the element's script what the reader has done.

use anystep_model::{Action, ExerciseAction};
use anystep_player::Store;
use anystep_solver::{Mode, Step};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An object of callbacks, in `runtime/players.js`.
    pub type Listener;

    #[wasm_bindgen(method, js_name = stepChanged)]
    fn step_changed(this: &Listener);

    #[wasm_bindgen(method, js_name = workChanged)]
    fn work_changed(this: &Listener, choices: &str);

    #[wasm_bindgen(method)]
    fn solved(this: &Listener, mode: &str, mistakes: u32, hints: u32);
}

pub(crate) struct Reporter {
    store: Store,
    listener: Listener,
    /// What the script last heard of.
    step: RefCell<Step>,
    choices: RefCell<String>,
}

impl Reporter {
    pub fn new(store: Store, listener: Listener) -> Reporter {
        Reporter {
            store,
            listener,
            step: RefCell::new(Step::ZERO),
            choices: RefCell::default(),
        }
    }

    /// The player as it stands is then reported as no change.
    pub fn treat_as_known(&self) {
        self.step.replace(self.store.model().step().clone());
        self.choices.replace(self.work().unwrap_or_default());
    }

    /// `None` while the reader only watches, or something is in motion.
    fn work(&self) -> Option<String> {
        let model = self.store.model();
        (model.mode() != Mode::Watch && !model.is_busy()).then(|| model.address().to_query())
    }

    /// Call it after each drawing. The model is not borrowed during a callback, since the host may change it.
    pub fn report(&self) {
        let step = self.store.model().step().clone();
        if self.step.replace(step.clone()) != step {
            self.listener.step_changed();
        }
        if let Some(choices) = self.work()
            && self.choices.replace(choices.clone()) != choices
        {
            self.listener.work_changed(&choices);
        }
        let win = self.store.model().win();
        if let Some(win) = win {
            self.store
                .dispatch(Action::Exercise(ExerciseAction::WinReported));
            self.listener
                .solved(win.mode.name(), win.mistakes, win.hints);
        }
    }
}
