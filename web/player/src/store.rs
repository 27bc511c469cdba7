//! The model, shared between the player and whatever hosts it.

use anystep_model::{Action, Model};
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use yew::Callback;

/// Yew delivers messages later, but a script that sets `step` reads it back at once. So the model lives out here.
#[derive(Clone)]
pub struct Store(Rc<StoreData>);

struct StoreData {
    model: RefCell<Model>,
    on_change: RefCell<Callback<()>>,
}

impl Store {
    pub fn new(model: Model) -> Store {
        Store(Rc::new(StoreData {
            model: RefCell::new(model),
            on_change: RefCell::default(),
        }))
    }

    pub fn model(&self) -> Ref<'_, Model> {
        self.0.model.borrow()
    }

    pub fn dispatch(&self, action: Action) {
        self.0.model.borrow_mut().apply(action);
        self.0.on_change.borrow().emit(());
    }

    /// A callback that dispatches one kind of action.
    pub fn callback<A: 'static>(&self, wrap: impl Fn(A) -> Action + 'static) -> Callback<A> {
        let store = self.clone();
        Callback::from(move |action| store.dispatch(wrap(action)))
    }

    /// A store has one player.
    pub(crate) fn connect(&self, on_change: Callback<()>) {
        self.0.on_change.replace(on_change);
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Store) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
