//! The player's keys, from anywhere on the page.

use crate::address::View;
use crate::address_writer::AddressWriter;
use anystep_player::{Store, handle_key};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// The player's keys work while no other control has a use for them.
pub fn page_keys(store: Store, writer: Rc<AddressWriter>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let idle_targets = match event.key().as_str() {
            " " | "Enter" => "body",
            _ => "body, :is(header, .setup) :is(a, button)",
        };
        let target = event.target_dyn_into::<Element>();
        let is_idle = target.is_some_and(|target| target.matches(idle_targets) == Ok(true));
        // The focus falls to the body when a dialog's control goes away.
        let is_covered = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
        if is_idle && !is_covered && writer.view.get() == View::Explore {
            handle_key(&store, event);
        }
    })
}
