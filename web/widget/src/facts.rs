//! What scripts and style sheets need before any wasm has arrived. The build asks for it here, so it has one source.

use anystep_player::heights;
use anystep_solver::view::{OptionName, Panel};
use wasm_bindgen::prelude::*;

fn names(options: impl Iterator<Item = OptionName>) -> Vec<String> {
    options.map(|option| option.name().to_owned()).collect()
}

#[wasm_bindgen(js_name = optionNames)]
pub fn option_names() -> Vec<String> {
    names(OptionName::all())
}

/// The options that say which puzzle is meant.
#[wasm_bindgen(js_name = puzzleOptionNames)]
pub fn puzzle_option_names() -> Vec<String> {
    names(OptionName::all().filter(|option| option.shapes_puzzle()))
}

#[wasm_bindgen(js_name = panelNames)]
pub fn panel_names() -> Vec<String> {
    Panel::ALL
        .iter()
        .map(|panel| panel.name().to_owned())
        .collect()
}

#[wasm_bindgen(js_name = largestShortPuzzle)]
pub fn largest_short_puzzle() -> u32 {
    heights::LARGEST_SHORT_PUZZLE
}

#[wasm_bindgen(js_name = heightsCss)]
pub fn heights_css() -> String {
    heights::css()
}

#[wasm_bindgen(js_name = paletteCss)]
pub fn palette_css() -> String {
    anystep_player::palette_css()
}
