//! The model, shared between the player and whatever hosts it.

use crate::{Action, Model};
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use yew::Callback;

/// Yew delivers messages later, but a script that sets `step` reads it back at once. So the model lives out here.
#[derive(Clone)]
pub struct Store(Rc<Shared>);

struct Shared {
    model: RefCell<Model>,
    redraw: RefCell<Callback<()>>,
}

impl Store {
    pub fn new(model: Model) -> Store {
        Store(Rc::new(Shared {
            model: RefCell::new(model),
            redraw: RefCell::default(),
        }))
    }

    pub fn model(&self) -> Ref<'_, Model> {
        self.0.model.borrow()
    }

    pub fn dispatch(&self, action: Action) {
        self.0.model.borrow_mut().apply(action);
        self.0.redraw.borrow().emit(());
    }

    pub(crate) fn connect(&self, redraw: Callback<()>) {
        self.0.redraw.replace(redraw);
    }

    pub(crate) fn take_step_change(&self) -> bool {
        std::mem::take(&mut self.0.model.borrow_mut().step_has_changed)
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Store) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
