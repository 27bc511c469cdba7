//! What the build's scripts ask of the Rust code. Node runs this wasm, and it is never shipped.
//!
//! It is wasm because a native program would need Yew and all our crates compiled a second time.

mod facts;

use anystep_figure::Figure;
use anystep_player::heights;
use anystep_scene::Shade;
use anystep_solver::{Fields, Lang, Options};
use wasm_bindgen::prelude::*;

/// Draws the picture that one of the tutorial's elements shows until its player has loaded.
#[wasm_bindgen(js_name = inlinePicture)]
pub fn inline_picture(query: &str) -> Result<String, String> {
    let lang = Lang::default();
    let options = parse(query)?;
    let picture = Figure::new(&options, lang, Shade::Light)
        .narrowed()
        .inline(heights::at_any_width(&options));
    picture.map_err(|error| error.message(lang))
}

/// Returns the height that Share gives an iframe. A browser test compares it with the sum in `room.js`.
#[wasm_bindgen(js_name = iframeHeight)]
pub fn iframe_height(query: &str) -> Result<u32, String> {
    Ok(heights::at_any_width(&parse(query)?))
}

fn parse(query: &str) -> Result<Options, String> {
    Options::parse(&Fields::from_query(query)).map_err(|error| error.message(Lang::default()))
}
