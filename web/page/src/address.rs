//! The address bar, which always holds the current puzzle and step.

use anystep_player::Store;
use anystep_solver::{Field, Fields};
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsValue;

/// What a bare address opens: a tower caught in the middle of its solution.
const WELCOME: &str = "n=5&step=13";
/// Servers refuse long addresses, but never see what follows `#`.
const LONGEST_QUERY: usize = 6000;
/// Safari throws after 100 changes in 30 seconds. So a burst is written at once, and the rest at this pace.
const WRITE_MILLIS: u32 = 400;
const BURST: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Explore,
    Judge,
}

fn parameters() -> String {
    let read = |location: web_sys::Location| Some([location.search().ok()?, location.hash().ok()?]);
    let parts = web_sys::window()
        .and_then(|window| read(window.location()))
        .unwrap_or_default();
    parts
        .map(|part| part.trim_start_matches(['?', '#']).to_owned())
        .join("&")
}

pub fn read() -> (Fields, View) {
    let parameters = parameters();
    let given = Fields::from_query(&parameters);
    let is_bare = given
        .iter()
        .all(|(field, _)| matches!(field, Field::Lang | Field::Theme));
    let fields = if is_bare {
        Fields::from_query(&format!("{WELCOME}&{parameters}"))
    } else {
        given
    };
    (
        fields,
        if parameters.split('&').any(|pair| pair == "view=judge") {
            View::Judge
        } else {
            View::Explore
        },
    )
}

/// The part of a link after the file's name.
pub fn suffix(fields: &Fields) -> String {
    let query = fields.to_query();
    format!(
        "{}{query}",
        if query.len() > LONGEST_QUERY {
            "?#"
        } else {
            "?"
        }
    )
}

/// The address of the folder that the page is in.
pub fn folder() -> String {
    let here = web_sys::window()
        .and_then(|window| window.location().href().ok())
        .unwrap_or_default();
    web_sys::Url::new_with_base("./", &here)
        .map(|url| url.href())
        .unwrap_or_default()
}

/// Keeps the address in step with a player, within one entry of the history.
pub struct Writer {
    store: Store,
    pub view: Cell<View>,
    /// While set, a damaged address stays as it was typed.
    pub is_held: Cell<bool>,
    /// When the writes so far will have been paid for, at the steady pace.
    settled_at: Cell<f64>,
    timer: RefCell<Option<Timeout>>,
}

impl Writer {
    pub fn new(store: Store, view: View) -> Rc<Writer> {
        let (is_held, settled_at, timer) = Default::default();
        Rc::new(Writer {
            store,
            view: Cell::new(view),
            is_held,
            settled_at,
            timer,
        })
    }

    pub fn update(self: &Rc<Writer>) {
        let has_credit =
            self.settled_at.get() - js_sys::Date::now() < f64::from(BURST * WRITE_MILLIS);
        if has_credit && !self.store.model().is_busy() {
            self.write(false);
        } else if self.timer.borrow().is_none() {
            let writer = self.clone();
            self.timer.replace(Some(Timeout::new(WRITE_MILLIS, move || {
                writer.timer.take();
                writer.write(false);
            })));
        }
    }

    /// Begins a new entry in the history.
    pub fn enter(&self, view: View) {
        self.view.set(view);
        self.is_held.set(false);
        self.write(true);
    }

    fn write(&self, is_new_entry: bool) {
        let model = self.store.model();
        if !is_new_entry && (self.is_held.get() || !model.errors().is_empty()) {
            return;
        }
        let view = if self.view.get() == View::Judge {
            "&view=judge"
        } else {
            ""
        };
        let address = suffix(&model.options().fields()) + view;
        let history = web_sys::window().and_then(|window| window.history().ok());
        if let Some(history) = history.filter(|_| {
            is_new_entry || parameters().trim_matches('&') != address.trim_start_matches(['?', '#'])
        }) {
            let write = if is_new_entry {
                web_sys::History::push_state_with_url
            } else {
                web_sys::History::replace_state_with_url
            };
            let _ = write(&history, &JsValue::NULL, "", Some(&address));
            self.settled_at
                .set(self.settled_at.get().max(js_sys::Date::now()) + f64::from(WRITE_MILLIS));
        }
    }
}
