//! A player mounted on a `div`.

use anystep_model::{Action, Model, Surroundings, TransportAction};
use anystep_player::{Player, PlayerProps, Store};
use anystep_scene::Shade;
use anystep_solver::view::OptionName;
use anystep_solver::{Fields, Lang, Step};
use js_sys::Function;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Element;

fn fields_of(element: &Element) -> Box<Fields> {
    let mut fields = Box::<Fields>::default();
    for option in OptionName::all() {
        fields.set_text(option, element.get_attribute(option.name()).as_deref());
    }
    fields
}

/// Yew never frees an app's listeners, so the element reuses these and never drops one.
#[wasm_bindgen]
pub struct Mounted {
    store: Store,
    /// The step that the host page last heard of.
    reported: Rc<RefCell<Step>>,
}

#[wasm_bindgen]
impl Mounted {
    /// `on_step_change` is called once a new step has been drawn.
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, on_step_change: Function) -> Mounted {
        anystep_player::show_diagnostics();
        let store = Store::new(Model::new(&Fields::default(), Surroundings::default()));
        let reported = Rc::new(RefCell::new(Step::ZERO));
        let ondrawn = {
            let store = store.clone();
            let reported = reported.clone();
            move |()| {
                let step = store.model().step().clone();
                if reported.replace(step.clone()) != step {
                    // What the host's listeners throw is their own affair.
                    let _ = on_step_change.call0(&JsValue::NULL);
                }
            }
        };
        let props = yew::props!(PlayerProps {
            store: store.clone(),
            ondrawn
        });
        yew::Renderer::<Player>::with_root_and_props(root, props).render();
        Mounted { store, reported }
    }

    /// Begins afresh with the element's attributes.
    pub fn open(&self, element: &Element) {
        self.store.dispatch(Action::Open(fields_of(element)));
        self.treat_step_as_known();
    }

    /// `names` are those of the attributes that have been set.
    pub fn configure(&self, element: &Element, names: Vec<String>) {
        self.store.dispatch(Action::Configure {
            fields: fields_of(element),
            set: names
                .iter()
                .flat_map(|name| OptionName::named(name))
                .collect(),
        });
    }

    /// The current step is then reported as no change.
    #[wasm_bindgen(js_name = treatStepAsKnown)]
    pub fn treat_step_as_known(&self) {
        self.reported.replace(self.store.model().step().clone());
    }

    /// `languages` are tags, the most wanted first.
    #[wasm_bindgen(js_name = setSurroundings)]
    pub fn set_surroundings(
        &self,
        languages: Vec<String>,
        is_dark: bool,
        reduces_motion: bool,
        is_hidden: bool,
    ) {
        let surroundings = Surroundings {
            lang: languages
                .iter()
                .find_map(|tag| Lang::from_tag(tag))
                .unwrap_or_default(),
            shade: if is_dark { Shade::Dark } else { Shade::Light },
            panels: &[],
            stones_panels: &[],
            reduces_motion,
            is_hidden,
        };
        if surroundings != self.store.model().surroundings() {
            self.store.dispatch(Action::Surround(surroundings));
        }
    }

    pub fn seek(&self, step: String) {
        self.store
            .dispatch(Action::Transport(TransportAction::SeekText(step)));
    }

    #[wasm_bindgen(js_name = setPlaying)]
    pub fn set_playing(&self, is_playing: bool) {
        let action = if is_playing {
            TransportAction::Play
        } else {
            TransportAction::Pause
        };
        self.store.dispatch(Action::Transport(action));
    }

    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing(&self) -> bool {
        self.store.model().is_playing()
    }

    /// `None` while there is no valid puzzle.
    pub fn step(&self) -> Option<String> {
        let model = self.store.model();
        (!model.is_blank()).then(|| model.step().to_string())
    }

    /// `None` while there is no valid puzzle.
    pub fn total(&self) -> Option<String> {
        let model = self.store.model();
        (!model.is_blank()).then(|| model.solution().total().to_string())
    }
}
