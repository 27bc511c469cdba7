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
mod review;
mod scroll;
mod session;
mod share;
mod task;
mod text_box;
mod widgets;

use anystep_figure::Figure;
use anystep_scene::Shade;
use anystep_solver::{Fields, Lang, Options};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(root: web_sys::Element) {
    anystep_player::show_diagnostics();
    yew::Renderer::<app::App>::with_root(root).render();
}

/// For the build, which puts a picture of itself into each of the tutorial's elements, as Share does.
#[wasm_bindgen(js_name = inlinePicture)]
pub fn inline_picture(query: &str) -> Result<String, String> {
    let lang = Lang::default();
    let options =
        Options::parse(&Fields::from_query(query)).map_err(|refusal| refusal.message(lang))?;
    let figure = Figure::new(&options, lang, Shade::Light);
    figure.inline().map_err(|error| error.message(lang))
}
