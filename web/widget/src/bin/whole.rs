//! The whole player, which also serves `embed.html`.

use anystep_player::PANEL_VIEWS;
use anystep_solver::{Field, Fields, Options};
use anystep_widget::Mounted;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
pub fn mount(root: Element, on_step_change: Function) -> Mounted {
    Mounted::new(root, Some(&PANEL_VIEWS), on_step_change)
}

/// For `embed.html`: gives an element the options of an address as attributes, and returns the name of their theme.
#[wasm_bindgen(js_name = applyQuery)]
pub fn apply_query(element: &Element, query: &str) -> Result<String, JsValue> {
    let fields = Fields::from_query(query);
    for (option, value) in fields.iter() {
        element.set_attribute(option.name(), value)?;
    }
    let mut theme_alone = Fields::default();
    theme_alone.set(Field::Theme, fields.get(Field::Theme));
    let (options, _) = Options::parse_lenient(&theme_alone);
    Ok(options.theme.name().to_owned())
}

/// Nothing runs until an element asks for a player.
fn main() {}
