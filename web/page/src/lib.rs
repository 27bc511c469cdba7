//! The page: the player, and the tools that a blog never downloads.

mod address;
mod app;
mod explore;
mod files;
mod header;
mod judge;
mod preferences;
mod share;
mod task;
mod widgets;
mod words;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = paletteCss)]
pub fn palette_css() -> String {
    anystep_player::palette_css()
}

#[wasm_bindgen]
pub fn mount(root: web_sys::Element) {
    yew::Renderer::<app::App>::with_root(root).render();
}
