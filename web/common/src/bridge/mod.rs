//! How the page talks to an app that it loads later. Two wasm files share no memory, so values cross as strings.

mod checkers;
mod share;
#[cfg(test)]
mod tests;

pub use checkers::{CheckersEvent, CheckersInput};
pub use share::{ShareClosed, ShareInput, SharedPlayer};

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::AppHandle;
use yew::prelude::*;

/// A value that can cross from one wasm file to another.
pub trait Message: Sized + PartialEq + 'static {
    fn encode(&self) -> Vec<String>;
    fn decode(texts: &[&str]) -> Option<Self>;
}

/// The properties of an app's root component.
#[derive(Properties, PartialEq)]
pub struct AppProps<Input: Message, Event: Message> {
    pub input: Input,
    pub onevent: Callback<Event>,
}

/// Makes a function that the other side can call through a [`sender`].
pub fn receiver<M: Message>(mut receive: impl FnMut(M) + 'static) -> Function {
    let closure = Closure::<dyn FnMut(Vec<String>)>::new(move |texts: Vec<String>| {
        let message = M::decode(&texts.iter().map(String::as_str).collect::<Vec<_>>());
        debug_assert!(message.is_some(), "both sides are of one build");
        if let Some(message) = message {
            receive(message);
        }
    });
    closure.into_js_value().unchecked_into()
}

pub fn sender<M: Message>(receiver: Function) -> Callback<M> {
    Callback::from(move |message: M| {
        // A receiver only queues its work for Yew, so it has nothing to throw.
        let _ = receiver.call1(&JsValue::NULL, &message.encode().into());
    })
}

/// Returns the receiver of an app's input. The first input draws the app, and later ones update it.
pub fn mount<App, Input, Event>(root: Element, onevent: Function) -> Function
where
    App: BaseComponent<Properties = AppProps<Input, Event>>,
    Input: Message,
    Event: Message,
{
    anystep_player::show_diagnostics();
    let onevent = sender(onevent);
    let mut app: Option<AppHandle<App>> = None;
    receiver(move |input| {
        let onevent = onevent.clone();
        let props = AppProps { input, onevent };
        match &mut app {
            Some(app) => app.update(props),
            None => app = Some(yew::Renderer::with_root_and_props(root.clone(), props).render()),
        }
    })
}

/// Finds the one of `all` that has this name.
fn named<T: Copy>(all: &[T], name_of: fn(T) -> &'static str, name: &str) -> Option<T> {
    all.iter().copied().find(|&item| name_of(item) == name)
}
