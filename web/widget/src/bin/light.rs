//! The player without its panels.

use anystep_widget::Mounted;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
pub fn mount(root: Element, on_step_change: Function) -> Mounted {
    Mounted::new(root, None, on_step_change)
}

/// Nothing runs until an element asks for a player.
fn main() {}
