//! Keyboard events, as the model's keys.

use crate::Store;
use crate::browser::{full_screen, target_of};
use anystep_model::keys::{self, Focus, Key, KeyOutcome};
use anystep_solver::Direction;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

/// The first selector that a control matches gives its kind.
const CONTROLS: [(&str, Focus); 9] = [
    ("[part=step-input]", Focus::StepField),
    ("input[type=range]", Focus::Slider),
    ("select", Focus::Menu),
    ("input:not([type=checkbox]), textarea", Focus::Field),
    (".roving > button", Focus::ButtonInRow),
    (".tree-node", Focus::TreeNode),
    ("button[data-step]", Focus::ListedStep),
    ("button, summary, input", Focus::Button),
    ("a", Focus::Link),
];

/// Serves `keydown`, and keeps the same keys' `keypress` and `keyup` from the host.
pub fn handle_key(store: &Store, event: &KeyboardEvent) {
    if let Some(control) = target_of(event) {
        handle_key_as(store, event, focus_on(&control));
    }
}

/// Serves a key as if this kind of control had the focus.
pub fn handle_key_as(store: &Store, event: &KeyboardEvent, focus: Focus) {
    let Some(control) = target_of(event) else {
        return;
    };
    let name = event.key();
    let key = Key {
        is_presenting: full_screen::holds(&control),
        ..key_of(event, &name)
    };
    let outcome = keys::outcome(&store.model(), key, focus);
    if matches!(outcome, KeyOutcome::LeaveToHost) {
        return;
    }
    event.stop_propagation();
    if matches!(outcome, KeyOutcome::LeaveToControl) || event.type_() != "keydown" {
        return;
    }
    event.prevent_default();
    match outcome {
        KeyOutcome::Act(action) => store.dispatch(action),
        KeyOutcome::MoveFocus(direction) => move_focus(&control, direction),
        KeyOutcome::Swallow | KeyOutcome::LeaveToControl | KeyOutcome::LeaveToHost => {}
    }
}

/// What the event itself says of a key. `name` is its `key()`, which the result borrows.
pub(crate) fn key_of<'a>(event: &KeyboardEvent, name: &'a str) -> Key<'a> {
    Key {
        name,
        has_command: event.ctrl_key() || event.meta_key(),
        has_alt: event.alt_key(),
        has_shift: event.shift_key(),
        is_repeat: event.repeat(),
        is_composing: event.is_composing(),
        ..Key::default()
    }
}

fn focus_on(control: &Element) -> Focus {
    let found = CONTROLS
        .iter()
        .find(|(selector, _)| control.matches(selector) == Ok(true));
    found.map_or(Focus::Other, |&(_, focus)| focus)
}

fn move_focus(from: &Element, direction: Direction) {
    let neighbour = match direction {
        Direction::Back => from.previous_element_sibling(),
        Direction::Forward => from.next_element_sibling(),
    };
    if let Some(neighbour) = neighbour {
        let _ = neighbour.unchecked_into::<HtmlElement>().focus();
    }
}
