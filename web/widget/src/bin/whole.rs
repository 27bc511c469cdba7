//! The whole player, which also serves `embed.html`.

use anystep_player::PANEL_VIEWS;
use anystep_solver::{Field, Fields, ListingKind, Mode, Options, SetBy};
use anystep_widget::{Listener, Mounted};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
pub fn mount(root: Element, listener: Listener) -> Mounted {
    Mounted::new(root, Some(&PANEL_VIEWS), listener)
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

/// For `embed.html`: the address of an exercise with a learner's saved work. `None` if that is for another exercise.
///
/// The work comes from another page, so only the options that a reader can change are taken from it.
#[wasm_bindgen(js_name = withWork)]
pub fn with_work(query: &str, work: &str) -> Option<String> {
    let (mut fields, work) = (Fields::from_query(query), Fields::from_query(work));
    let exercise = |fields: &Fields| {
        let (options, _) = Options::parse_lenient(fields);
        let sought = (options.listing != ListingKind::Solve).then_some(options.step);
        (options.spec, options.mode, options.listing, sought)
    };
    if exercise(&fields) != exercise(&work) {
        return None;
    }
    for option in Field::all().filter(|option| option.set_by() == SetBy::Reader) {
        fields.set(option, work.get(option));
    }
    Some(fields.to_query())
}

/// For `embed.html`: whether an address asks the reader to do something.
#[wasm_bindgen(js_name = isExercise)]
pub fn is_exercise(query: &str) -> bool {
    let (options, _) = Options::parse_lenient(&Fields::from_query(query));
    options.mode != Mode::Watch
}

/// Nothing runs until an element asks for a player.
fn main() {}
