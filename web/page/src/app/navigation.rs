//! Opening puzzles, and what Back undoes.

use super::{App, AppMsg};
use crate::address::{Address, View};
use crate::address_writer::AddressWriter;
use crate::explore::{PuzzleForm, PuzzleRequest, Restriction, Trigger, carry_over, visits};
use crate::{preferences, resume};
use anystep_model::{Action, TransportAction};
use anystep_solver::Fields;
use gloo::events::EventListener;
use gloo::utils::{document, window};
use std::rc::Rc;
use yew::html::Scope;

/// Listens for Back and Forward, and for the reader leaving the page or its tab.
pub fn listeners(writer: &Rc<AddressWriter>, link: &Scope<App>) -> [EventListener; 3] {
    let flush = || {
        let writer = writer.clone();
        move |_: &web_sys::Event| writer.flush()
    };
    let onpopstate = {
        let writer = writer.clone();
        let link = link.clone();
        move |_: &web_sys::Event| {
            // It is read at once, as a message that is still waiting could rewrite it.
            let address = resume::arrive();
            writer.follow_history();
            link.send_message(AppMsg::AddressChanged(address.into()));
        }
    };
    [
        EventListener::new(&window(), "popstate", onpopstate),
        EventListener::new(&window(), "pagehide", flush()),
        EventListener::new(&document(), "visibilitychange", flush()),
    ]
}

impl App {
    pub(super) fn pause(&self) {
        self.store
            .dispatch(Action::Transport(TransportAction::Pause));
    }

    /// What is on screen, apart from the reader's preferences.
    fn place(&self) -> Fields {
        let address = self.store.model().address();
        preferences::FIELDS
            .into_iter()
            .fold(address, Fields::without)
    }

    fn has_errors(&self) -> bool {
        self.form.is_refused() || self.store.model().errors().next().is_some()
    }

    /// Notes whether the address that was just opened is damaged.
    pub(super) fn note_invalid_address(&mut self) {
        self.invalid_address = self.has_errors().then(|| self.place());
        self.writer.is_held.set(self.invalid_address.is_some());
    }

    pub(super) fn dismiss_errors_once_moved(&mut self) {
        let has_moved_on = |opened: &Fields| *opened != self.place() || !self.has_errors();
        if self.invalid_address.as_ref().is_some_and(has_moved_on) {
            self.invalid_address = None;
            self.writer.is_held.set(false);
            self.store.dispatch(Action::DismissErrors);
        }
    }

    /// Returns whether an attempt has been given up since the last call.
    pub(super) fn note_attempt(&mut self) -> bool {
        let model = self.store.model();
        let attempt = model.kept_attempt().filter(|attempt| attempt.has_turns());
        let origin = attempt.map(|attempt| attempt.origin().clone());
        let before = std::mem::replace(&mut self.attempt_origin, origin);
        before.is_some() && before != self.attempt_origin
    }

    /// Updates the restrictions, and returns whether they have changed.
    pub(super) fn note_restrictions(&mut self) -> bool {
        let restrictions = Restriction::all_of(&self.store.model());
        std::mem::replace(&mut self.restrictions, restrictions) != self.restrictions
    }

    /// Opens the puzzle that the reader asked for. Returns `false` if it is wrong, or on show already.
    pub(super) fn open(&mut self, form: PuzzleForm) -> bool {
        self.form = Rc::new(form);
        if self.form.is_refused() {
            return false;
        }
        self.writer.flush();
        self.writer.is_held.set(false);
        let current = self.store.model().options();
        let left = current.fields();
        let Some(fields) = carry_over(self.form.usable_fields(), current) else {
            return false;
        };
        visits::remember(left);
        self.store.dispatch(Action::Open(fields.into()));
        true
    }

    /// Each change gets an entry in the history. One text gets one, however slowly it is typed.
    pub(super) fn change_puzzle(&mut self, PuzzleRequest { fields, trigger }: PuzzleRequest) {
        let goes_on = trigger != Trigger::Chosen && self.half_typed == Some(self.place());
        let has_opened = self.open(PuzzleForm::chosen(fields));
        if has_opened && !goes_on {
            self.writer.push_entry(View::Explore);
        }
        let is_half_typed = trigger == Trigger::Typing && (has_opened || goes_on);
        self.half_typed = is_half_typed.then(|| self.place());
    }

    /// Going back does not undo a choice of language or theme.
    pub(super) fn follow_history(
        &mut self,
        Address {
            mut fields,
            view,
            assignment,
        }: Address,
    ) {
        if view == View::Paste || assignment != Default::default() {
            self.writer.assignment.replace(assignment);
        }
        let current = self.store.model().address();
        for field in preferences::FIELDS {
            fields.set(field, current.get(field));
        }
        self.half_typed = None;
        self.writer.view.set(view);
        let is_same = fields == current;
        self.form = Rc::new(PuzzleForm::new(fields));
        if is_same {
            self.pause();
        } else {
            visits::remember(current);
            self.store
                .dispatch(Action::Open(self.form.usable_fields().into()));
        }
        self.note_invalid_address();
    }
}
