//! Keeps the address in step with the player.

use crate::address::{self, Address, View};
use crate::assignment::AssignmentForm;
use anystep_player::Store;
use gloo::timers::callback::Timeout;
use gloo::utils::history;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsValue;

/// Safari throws after 100 changes in 30 seconds. So a burst is written at once, and the rest at this pace.
const WRITE_MILLIS: u32 = 400;
const WRITES_IN_A_BURST: u32 = 20;

pub struct AddressWriter {
    store: Store,
    pub view: Cell<View>,
    pub assignment: RefCell<AssignmentForm>,
    /// While set, a damaged address stays as it was typed.
    pub is_held: Cell<bool>,
    /// When the writes so far would have been done, had they all kept to the steady pace.
    caught_up_at: Cell<f64>,
    delayed_write: RefCell<Option<Timeout>>,
}

impl AddressWriter {
    pub fn new(store: Store, view: View, assignment: AssignmentForm) -> Rc<AddressWriter> {
        Rc::new(AddressWriter {
            store,
            view: Cell::new(view),
            assignment: RefCell::new(assignment),
            is_held: Cell::new(false),
            caught_up_at: Cell::new(0.0),
            delayed_write: RefCell::new(None),
        })
    }

    /// Rewrites the current entry of the history, now or soon.
    pub fn update(self: &Rc<Self>) {
        let millis_ahead = self.caught_up_at.get() - js_sys::Date::now();
        let is_within_burst = millis_ahead < f64::from(WRITES_IN_A_BURST * WRITE_MILLIS);
        if is_within_burst && !self.store.model().is_busy() {
            self.replace_entry();
        } else if self.delayed_write.borrow().is_none() {
            let writer = self.clone();
            self.delayed_write
                .replace(Some(Timeout::new(WRITE_MILLIS, move || {
                    writer.delayed_write.take();
                    writer.replace_entry();
                })));
        }
    }

    /// Brings the current entry up to date at once, before the player leaves it.
    pub fn flush(&self) {
        self.delayed_write.take();
        self.replace_entry();
    }

    /// Begins a new entry in the history.
    pub fn push_entry(&self, view: View) {
        self.view.set(view);
        self.is_held.set(false);
        // If the browser refuses a write, the page works all the same.
        let _ = history().push_state_with_url(&JsValue::NULL, "", Some(&self.suffix()));
        self.count_write();
    }

    fn replace_entry(&self) {
        if self.is_held.get() {
            return;
        }
        let suffix = self.suffix();
        if address::parameters() != suffix.trim_start_matches(['?', '#']) {
            let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&suffix));
            self.count_write();
        }
    }

    fn suffix(&self) -> String {
        let fields = self.store.model().address();
        Address {
            fields,
            view: self.view.get(),
            assignment: self.assignment.borrow().clone(),
        }
        .suffix()
    }

    fn count_write(&self) {
        let begins_at = self.caught_up_at.get().max(js_sys::Date::now());
        self.caught_up_at.set(begins_at + f64::from(WRITE_MILLIS));
    }
}
