//! A player mounted on a `div`.

use crate::listener::{Listener, Reporter};
use anystep_model::{Action, Attempt, Model, Surroundings, TransportAction};
use anystep_player::{PanelViews, Player, PlayerProps, Store};
use anystep_scene::Shade;
use anystep_solver::{Field, Fields, Lang, Mode, Options, SetBy, Spec};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::Callback;

fn options_named(names: &[String]) -> Vec<Field> {
    names.iter().filter_map(|name| Field::named(name)).collect()
}

/// By its attributes, so that they go on saying which puzzle the element has.
fn try_puzzle(element: &Element, spec: &Spec) {
    let mut fields = spec.fields().with(Field::Mode, Mode::Try.name());
    // A block of all but the largest disk stays that.
    let (options, _) = Options::parse_lenient(&fields_of(element));
    if options.block > 1 && options.block + 1 == options.spec.n() {
        fields.set(Field::Block, Some(&(spec.n() - 1).to_string()));
    }
    for option in Field::all() {
        // These fail only for a malformed name.
        if let Some(value) = fields.get(option) {
            let _ = element.set_attribute(option.name(), value);
        } else if option.shapes_steps() || option.is_place() {
            let _ = element.remove_attribute(option.name());
        }
    }
}

fn asks_to_try(element: &Element) -> bool {
    let mut mode = Fields::default();
    mode.set(Field::Mode, fields_of(element).get(Field::Mode));
    Options::parse_lenient(&mode).0.mode == Mode::Try
}

fn fields_of(element: &Element) -> Box<Fields> {
    let mut fields = Box::<Fields>::default();
    for option in Field::all() {
        fields.set(option, element.get_attribute(option.name()).as_deref());
    }
    fields
}

/// Yew never frees an app's listeners, so the element reuses these and never drops one.
#[wasm_bindgen]
pub struct Mounted {
    store: Store,
    /// The one that has the player at present.
    element: Rc<RefCell<Option<Element>>>,
    reporter: Rc<Reporter>,
}

impl Mounted {
    /// The listener is told of each change once it has been drawn.
    pub fn new(
        root: Element,
        panel_views: Option<&'static PanelViews>,
        listener: Listener,
    ) -> Mounted {
        anystep_player::show_diagnostics();
        let store = Store::new(Model::new(&Fields::default(), Surroundings::default()));
        let reporter = Rc::new(Reporter::new(store.clone(), listener));
        let ondrawn = {
            let reporter = reporter.clone();
            move |()| reporter.report()
        };
        let element = Rc::new(RefCell::new(None));
        let onlarger = {
            let element = element.clone();
            Callback::from(move |spec| {
                if let Some(element) = element.borrow().clone() {
                    try_puzzle(&element, &spec);
                }
            })
        };
        let props = yew::props!(PlayerProps {
            store: store.clone(),
            panel_views,
            onlarger,
            ondrawn
        });
        yew::Renderer::<Player>::with_root_and_props(root, props).render();
        Mounted {
            store,
            element,
            reporter,
        }
    }
}

#[wasm_bindgen]
impl Mounted {
    /// Begins afresh with the element's attributes.
    pub fn open(&self, element: &Element) {
        self.element.replace(Some(element.clone()));
        self.store.dispatch(Action::Open(fields_of(element)));
    }

    /// `names` are those of the attributes that have been set.
    pub fn configure(&self, element: &Element, names: Vec<String>) {
        self.store.dispatch(Action::Configure {
            fields: fields_of(element),
            set: options_named(&names),
        });
    }

    /// What the reader has chosen, for [`Mounted::resume`] in a player that takes this one's place.
    pub fn choices(&self) -> String {
        self.store.model().options().fields().to_query()
    }

    /// `names` are those of the attributes that have been set since, which outrank the reader's choices.
    pub fn resume(&self, element: &Element, choices: &str, names: Vec<String>) {
        let newer = options_named(&names);
        if newer.iter().any(|option| option.shapes_steps()) {
            return;
        }
        let has_new_place = newer.contains(&Field::Step) || newer.contains(&Field::Range);
        let mut set = Vec::from_iter(Field::all().filter(|field| field.set_by() == SetBy::Reader));
        set.retain(|option| !(newer.contains(option) || (has_new_place && option.is_place())));

        let chosen = Fields::from_query(choices);
        let mut fields = fields_of(element);
        for &option in &set {
            fields.set(option, chosen.get(option));
        }
        self.store.dispatch(Action::Configure { fields, set });
    }

    /// Lets go of the element, and stands still until the next.
    pub fn close(&self) {
        self.element.take();
        self.store
            .dispatch(Action::Transport(TransportAction::Pause));
        self.store.dispatch(Action::Surround(Surroundings {
            is_hidden: true,
            ..Surroundings::default()
        }));
    }

    /// The current step is then reported as no change.
    #[wasm_bindgen(js_name = treatStepAsKnown)]
    pub fn treat_step_as_known(&self) {
        self.reporter.treat_as_known();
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

    /// An attempt that the reader began, and the author did not ask for, waits meanwhile.
    pub fn seek(&self, step: String) {
        let has_moved = self.store.model().attempt().is_some_and(Attempt::has_turns);
        if has_moved && !self.element.borrow().as_ref().is_some_and(asks_to_try) {
            self.store.dispatch(Action::SetMode(Mode::Watch));
        }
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

    /// Whether the solution is playing.
    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing(&self) -> bool {
        self.store.model().transport().is_playing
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
