//! What the `<any-step>` element calls.

use anystep_model::Command;
use anystep_player::{Action, Host, Model, Player, PlayerProps, Store};
use anystep_scene::Shade;
use anystep_solver::{Field, Fields, Lang};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// Smaller and faster than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(js_name = paletteCss)]
pub fn palette_css() -> String {
    anystep_player::palette_css()
}

/// For `embed.html`: whether each `+` of a parameter, which arrives here as a space, was meant as one.
#[wasm_bindgen(js_name = plusMeansSpace)]
pub fn plus_means_space(name: &str, spaced: &str) -> bool {
    Field::named(name).is_ok_and(|field| field.plus_means_space(spaced))
}

fn fields_of(element: &Element) -> Box<Fields> {
    let mut fields = Box::<Fields>::default();
    for field in Field::ALL {
        fields.set(field, element.get_attribute(field.name()).as_deref());
    }
    fields
}

/// A player mounted on a `div`. Yew never frees an app's listeners, so the element reuses these and never drops one.
#[wasm_bindgen]
pub struct Mounted(Store);

#[wasm_bindgen]
impl Mounted {
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, on_step_change: Function) -> Mounted {
        let store = Store::new(Model::new(&Fields::default(), Host::default()));
        let ondrawn = yew::Callback::from(move |has_changed| {
            if has_changed {
                let _ = on_step_change.call0(&JsValue::NULL);
            }
        });
        yew::Renderer::<Player>::with_root_and_props(
            root,
            PlayerProps {
                store: store.clone(),
                ondrawn,
            },
        )
        .render();
        Mounted(store)
    }

    /// Begins afresh with the element's attributes.
    pub fn reset(&self, element: &Element) {
        self.0.dispatch(Action::Reset(fields_of(element)));
    }

    /// `set` has a bit for each attribute that has been set, in the order of [`Field::ALL`].
    pub fn configure(&self, element: &Element, set: u32) {
        self.0.dispatch(Action::Configure(fields_of(element), set));
    }

    /// `languages` are tags with commas between, the most wanted first.
    #[wasm_bindgen(js_name = setHost)]
    pub fn set_host(&self, languages: &str, is_dark: bool, reduces_motion: bool, is_hidden: bool) {
        let lang = languages
            .split(',')
            .find_map(Lang::from_tag)
            .unwrap_or_default();
        let shade = if is_dark { Shade::Dark } else { Shade::Light };
        let host = Host {
            lang,
            shade,
            reduces_motion,
            is_hidden,
            is_page: false,
        };
        if host != self.0.model().host() {
            self.0.dispatch(Action::SetHost(host));
        }
    }

    pub fn seek(&self, step: String) {
        self.0.dispatch(Action::SeekText(step));
    }

    #[wasm_bindgen(js_name = setPlaying)]
    pub fn set_playing(&self, is_playing: bool) {
        self.0.dispatch(Action::Playhead(if is_playing {
            Command::Play
        } else {
            Command::Pause
        }));
    }

    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing(&self) -> bool {
        self.0.model().is_playing()
    }

    /// Empty while there is no valid puzzle, like `total`.
    pub fn step(&self) -> String {
        let model = self.0.model();
        if model.is_blank() {
            String::new()
        } else {
            model.digits().to_owned()
        }
    }

    pub fn total(&self) -> String {
        let model = self.0.model();
        if model.is_blank() {
            String::new()
        } else {
            model.puzzle().total().to_string()
        }
    }
}
