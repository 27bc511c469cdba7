//! The player without its panels.

use anystep_widget::{Listener, Mounted};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
pub fn mount(root: Element, listener: Listener) -> Mounted {
    Mounted::new(root, None, listener)
}

/// Nothing runs until an element asks for a player.
fn main() {}
