//! The player's keys, from anywhere on the page.

use crate::address::View;
use crate::address_writer::AddressWriter;
use anystep_model::keys::Focus;
use anystep_player::{Store, handle_key, handle_key_as};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// The controls that keep the focus after a click, though the reader has finished with them. A row of
/// buttons has arrow keys of its own.
const CLICKABLE: &str = "a, button:not(.roving > *), summary, select, [type=checkbox]";

struct PageKeys {
    store: Store,
    writer: Rc<AddressWriter>,
    /// The control that a pointer was last used on. A reader who came to one with Tab means to use its keys.
    clicked: RefCell<Option<Element>>,
}

impl PageKeys {
    fn is_player_in_front(&self) -> bool {
        let is_covered = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
        !is_covered && self.writer.view.get() == View::Explore
    }

    fn note_click(&self, event: &Event) {
        let target = event.target_dyn_into::<Element>();
        let control = target.and_then(|target| target.closest(CLICKABLE).ok()?);
        self.clicked.replace(control);
    }

    /// The player comes before a control that has the focus only because it was clicked.
    fn before_controls(&self, event: &Event) {
        let key: &KeyboardEvent = event.unchecked_ref();
        if key.key() == "Tab" {
            self.clicked.take();
        }
        let is_on_clicked = event
            .target_dyn_into::<Element>()
            .is_some_and(|target| Some(target) == *self.clicked.borrow());
        if is_on_clicked && self.is_player_in_front() {
            handle_key_as(&self.store, key, Focus::Other);
        }
    }

    fn after_controls(&self, event: &Event) {
        if !event.default_prevented() && self.is_player_in_front() {
            handle_key(&self.store, event.unchecked_ref());
        }
    }
}

/// The player's keys work while no other control has a use for them.
pub fn page_keys(store: Store, writer: Rc<AddressWriter>) -> [EventListener; 3] {
    let keys = Rc::new(PageKeys {
        store,
        writer,
        clicked: RefCell::default(),
    });
    let listen = |name, phase, handle: fn(&PageKeys, &Event)| {
        let keys = keys.clone();
        let options = EventListenerOptions {
            phase,
            passive: false,
        };
        EventListener::new_with_options(&window(), name, options, move |event| handle(&keys, event))
    };
    [
        listen(
            "pointerdown",
            EventListenerPhase::Capture,
            PageKeys::note_click,
        ),
        listen(
            "keydown",
            EventListenerPhase::Capture,
            PageKeys::before_controls,
        ),
        listen(
            "keydown",
            EventListenerPhase::Bubble,
            PageKeys::after_controls,
        ),
    ]
}
