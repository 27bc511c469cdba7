//! Keeps the address in step with the player.
//!
//! Each new address becomes a row in the browser's long-term history, so only places where the reader rests are written.

use crate::address::{self, Address, View};
use crate::assignment::AssignmentForm;
use crate::resume;
use anystep_player::Store;
use gloo::timers::callback::Timeout;
use gloo::utils::history;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Changes that follow one another sooner than this, as those of a held key do, are written once they stop.
const REST_MILLIS: u32 = 500;

pub struct AddressWriter {
    store: Store,
    pub view: Cell<View>,
    pub assignment: RefCell<AssignmentForm>,
    /// While set, a damaged address stays as it was typed.
    pub is_held: Cell<bool>,
    /// The parameters of the current entry. When Back is announced, the location is already another entry's.
    written: RefCell<String>,
    /// The latest of a run of changes, and the timer that writes it.
    latest: RefCell<Option<(String, Timeout)>>,
}

impl AddressWriter {
    pub fn new(store: Store, view: View, assignment: AssignmentForm) -> Rc<AddressWriter> {
        Rc::new(AddressWriter {
            store,
            view: Cell::new(view),
            assignment: RefCell::new(assignment),
            is_held: Cell::new(false),
            written: RefCell::new(address::parameters()),
            latest: RefCell::new(None),
        })
    }

    /// Rewrites the current entry of the history, now or once the player is at rest.
    pub fn update(self: &Rc<Self>) {
        if self.store.model().is_busy() {
            return self.write_latest();
        }
        let suffix = self.suffix();
        match &*self.latest.borrow() {
            Some((latest, _)) if *latest == suffix => return,
            Some(_) => {}
            None if self.is_written(&suffix) => return,
            None => self.replace_entry(&suffix),
        }
        let writer = self.clone();
        let timer = Timeout::new(REST_MILLIS, move || writer.write_latest());
        self.latest.replace(Some((suffix, timer)));
    }

    /// Brings the current entry up to date at once, before the player leaves it.
    pub fn flush(&self) {
        self.note_departure();
        self.replace_entry(&self.suffix());
    }

    /// Back or Forward has left the entry, which can no longer be written.
    pub fn follow_history(&self) {
        self.note_departure();
        self.written.replace(address::parameters());
    }

    /// Begins a new entry in the history.
    pub fn push_entry(&self, view: View) {
        self.write_latest();
        self.view.set(view);
        self.is_held.set(false);
        // If the browser refuses a write, the page works all the same.
        let _ = history().push_state_with_url(&resume::VISITED, "", Some(&self.suffix()));
        self.written.replace(address::parameters());
    }

    fn note_departure(&self) {
        self.latest.take();
        let suffix = self.suffix();
        let unwritten = (!self.is_held.get() && !self.is_written(&suffix)).then_some(&*suffix);
        resume::remember_entry(&self.written.borrow(), unwritten);
        resume::remember_place(self.store.model().address());
    }

    fn write_latest(&self) {
        if let Some((suffix, _)) = self.latest.take() {
            self.replace_entry(&suffix);
        }
    }

    fn is_written(&self, suffix: &str) -> bool {
        *self.written.borrow() == suffix.trim_start_matches(['?', '#'])
    }

    fn replace_entry(&self, suffix: &str) {
        if !self.is_held.get() && !self.is_written(suffix) {
            let _ = history().replace_state_with_url(&resume::VISITED, "", Some(suffix));
            self.written.replace(address::parameters());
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
}
