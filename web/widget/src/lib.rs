//! What the `<any-step>` element calls. **Internal: it has no stable interface.**

mod facts;
mod mounted;

use anystep_solver::{Field, Fields, Options};
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// Smaller and faster than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// For `embed.html`: gives an element the options of an address as attributes, and returns the name of their theme.
#[wasm_bindgen(js_name = applyQuery)]
pub fn apply_query(element: &Element, query: &str) -> Result<String, JsValue> {
    let fields = Fields::from_query(query);
    for (option, value) in fields.entries() {
        element.set_attribute(option.name(), value)?;
    }
    let mut theme_alone = Fields::default();
    theme_alone.set(Field::Theme, fields.get(Field::Theme));
    let (options, _) = Options::salvage(&theme_alone);
    Ok(options.theme.name().to_owned())
}
