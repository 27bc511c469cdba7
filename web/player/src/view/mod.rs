//! The model as markup.

mod board;
mod controls;
pub mod icons;
mod panels;
mod shapes;
mod timeline;
mod trial;

pub use panels::title as panel_title;
pub use shapes::drawing;

use crate::browser::target;
use crate::model::Pointed;
use crate::{Action, Model, Store, handle_key, words};
use anystep_solver::{Field, Lang, Peg, Span, Text};
use std::fmt::Display;
use web_sys::Element;
use yew::prelude::*;

pub(crate) struct View<'a> {
    store: &'a Store,
    model: &'a Model,
    lang: Lang,
}

/// ARIA states are words, and an absent one means false.
fn flag(is_set: bool) -> Option<&'static str> {
    is_set.then_some("true")
}

fn span(class: &'static str, text: String) -> Html {
    html! { <span {class}>{text}</span> }
}

/// An item of a menu. The `selected` attribute would stop working once the reader has used the menu.
pub fn option(value: String, label: String, is_selected: bool) -> Html {
    let mut option = yew::virtual_dom::VTag::new("option");
    option.add_attribute("value", value);
    option.add_property("selected", is_selected);
    option.add_child(label.into());
    option.into()
}

/// The `data-point` of an item that highlights these pieces while it is pointed at.
fn points_at(pieces: Span) -> String {
    format!("{} {}", pieces.first, pieces.last)
}

fn pointed_by(item: Element) -> Option<Pointed> {
    let value = item.closest("[data-point]").ok()??.get_attribute("data-point")?;
    match value.split_once(' ') {
        Some((first, last)) => Some(Pointed::Pieces(Span::new(first.parse().ok()?, last.parse().ok()?))),
        None => Peg::named(value.chars().next()?, 8).map(Pointed::Peg),
    }
}

impl<'a> View<'a> {
    pub fn new(store: &'a Store, model: &'a Model) -> View<'a> {
        View { store, model, lang: model.lang() }
    }

    fn say(&self, text: Text) -> &'static str {
        text.get(self.lang)
    }

    fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        text.fill(self.lang, values)
    }

    /// A listener that may ask for an action.
    fn on<E: 'static>(&self, respond: impl Fn(&Store, E) -> Option<Action> + 'static) -> Callback<E> {
        let store = self.store.clone();
        Callback::from(move |event| respond(&store, event).into_iter().for_each(|action| store.dispatch(action)))
    }

    fn always<E: 'static>(&self, action: Option<Action>) -> Callback<E> {
        self.on(move |_, _| action.clone())
    }

    /// A button without an action is marked as disabled but stays focusable, so that the keyboard is not thrown out.
    fn button(&self, class: &'static str, label: Option<AttrValue>, action: Option<Action>, content: Html) -> Html {
        html! {
            <button type="button" {class} title={label.clone()} aria-label={label}
                aria-disabled={flag(action.is_none())} onclick={self.always(action)}>{content}</button>
        }
    }

    fn icon_button(&self, icon: &'static str, label: Text, action: Option<Action>) -> Html {
        self.button("tool", Some(self.say(label).into()), action, icons::icon(icon))
    }

    fn text_button(&self, label: Text, action: Option<Action>) -> Html {
        self.button("worded", None, action, self.say(label).into())
    }

    pub fn player(&self, root: &NodeRef, board: &NodeRef) -> Html {
        let model = self.model;
        let onkey = self.on(|store, event: KeyboardEvent| {
            handle_key(store, &event);
            None
        });
        let point = |store: &Store, item: Option<Element>| {
            let pointed = item.and_then(pointed_by);
            (pointed != store.model().pointed).then_some(Action::Point(pointed))
        };
        let by_keyboard = |item: &Element| item.matches(":focus-visible").unwrap_or(false);
        let errors = model.errors.iter().map(|error| error.message(self.lang)).collect::<Vec<_>>().join("\n");
        html! {
            <div class="anystep" ref={root} role="group" aria-label={self.say(words::PLAYER)}
                lang={self.lang.tag()} data-shade={model.shade().name()}
                onkeydown={&onkey} onkeyup={&onkey} onkeypress={&onkey}
                onpointerover={self.on(move |store, event: PointerEvent| point(store, target(&event)))}
                onpointerleave={self.on(move |store, _| point(store, None))}
                onfocusin={self.on(move |store, event: FocusEvent| point(store, target(&event).filter(by_keyboard)))}
                onfocusout={self.on(move |store, _| point(store, None))}>
                if !model.is_blank {
                    <div class="stage">
                        {self.board(board)}
                        {model.trial.as_ref().map_or_else(|| self.controls(), |trial| self.trial(trial))}
                    </div>
                }
                if !errors.is_empty() {
                    <p class="error" id="anystep-error" part="error" role="alert">{errors}</p>
                }
                if !model.is_blank && !model.panels().is_empty() || model.host.is_page {
                    {self.panels()}
                }
            </div>
        }
    }

    fn has_step_error(&self) -> bool {
        self.model.errors.iter().any(|error| error.field == Some(Field::Step))
    }
}
