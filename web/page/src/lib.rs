//! The page: the player, and the tools that a blog never downloads. **Internal: it has no stable interface.**

mod address;
mod address_writer;
mod app;
mod assignment;
mod bugs;
mod checker;
mod explore;
mod files;
mod header;
mod job;
mod judge;
mod preferences;
mod resume;
mod review;
mod scroll;
mod session;
mod share;
mod task;
mod text_box;
mod widgets;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(root: web_sys::Element) {
    anystep_player::show_diagnostics();
    yew::Renderer::<app::App>::with_root(root).render();
}
