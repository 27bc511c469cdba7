//! The page's frame and its main view. **Internal: it has no stable interface.**
//!
//! Share and the checkers are wasm files of their own, which [`lazy`] loads when they are wanted.

mod address_writer;
mod app;
mod checkers;
mod explore;
mod header;
mod lazy;
mod resume;
mod share;

use anystep_common::{address, assignment, preferences, session, widgets};
use wasm_bindgen::prelude::*;

/// Smaller and faster than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// `load_app` is the function of that name in `apps.js`.
#[wasm_bindgen]
pub fn mount(root: web_sys::Element, load_app: js_sys::Function) {
    anystep_player::show_diagnostics();
    lazy::set_loader(load_app);
    yew::Renderer::<app::App>::with_root(root).render();
}
