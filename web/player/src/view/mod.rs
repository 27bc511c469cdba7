//! The model as markup.

mod board;
mod controls;
mod icons;
mod markup;
mod panels;
mod shapes;
mod timeline;
mod trial;

pub use markup::option;
pub use panels::title as panel_title;
pub use shapes::drawing;

use crate::browser::target;
use crate::model::Pointed;
use crate::{Action, Model, Store, handle_key, words};
use anystep_solver::{Lang, Peg, Span, Text};
use markup::{Attr, El, button, div, el};
use std::fmt::Display;
use wasm_bindgen::JsCast;
use web_sys::Event;
use yew::virtual_dom::ListenerKind as On;
use yew::{Html, NodeRef};

const ERROR_ID: &str = "anystep-error";

pub(crate) struct View<'a> {
    store: &'a Store,
    model: &'a Model,
    lang: Lang,
}

impl El {
    /// Highlights these pieces on the board while the element is pointed at.
    fn pointing_at(self, pieces: Span) -> El {
        self.put(Attr::Point, format!("{} {}", pieces.first, pieces.last))
    }
}

fn pointed_by(event: &Event) -> Option<Pointed> {
    // A click leaves the focus behind, and the board should not stay dimmed for that.
    let item = target(event).filter(|item| {
        event.type_() != "focusin" || item.matches(":focus-visible").unwrap_or(false)
    })?;
    let value = item
        .closest("[data-point]")
        .ok()??
        .get_attribute("data-point")?;
    match value.split_once(' ') {
        Some((first, last)) => Some(Pointed::Pieces(Span::new(
            first.parse().ok()?,
            last.parse().ok()?,
        ))),
        None => Peg::named(value.chars().next()?, 8).map(Pointed::Peg),
    }
}

fn point(store: &Store, event: &Event) -> Option<Action> {
    let pointed = pointed_by(event);
    (pointed != store.model().pointed).then_some(Action::Point(pointed))
}

fn stop_pointing(store: &Store, _: &Event) -> Option<Action> {
    store.model().pointed.map(|_| Action::Point(None))
}

fn key(store: &Store, event: &Event) -> Option<Action> {
    handle_key(store, event.unchecked_ref());
    None
}

impl<'a> View<'a> {
    pub fn new(store: &'a Store, model: &'a Model) -> View<'a> {
        View {
            store,
            model,
            lang: model.lang(),
        }
    }

    fn say(&self, text: Text) -> &'static str {
        text.get(self.lang)
    }

    fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        text.fill(self.lang, values)
    }

    fn group(&self, class: &'static str, label: Text) -> El {
        div(class)
            .set(Attr::Role, "group")
            .set(Attr::Label, self.say(label))
    }

    fn tool(&self, icon: &'static str, label: Text) -> El {
        button()
            .class("tool")
            .set(Attr::Label, self.say(label))
            .set(Attr::Title, self.say(label))
            .with(icons::icon(icon))
    }

    fn icon_button(&self, icon: &'static str, label: Text, is_offered: bool, action: Action) -> El {
        self.tool(icon, label)
            .click(self.store, is_offered.then_some(action))
    }

    fn text_button(&self, label: Text, is_offered: bool, action: Action) -> El {
        button()
            .class("worded")
            .words(self.say(label))
            .click(self.store, is_offered.then_some(action))
    }

    pub fn player(&self, root: &NodeRef, board: &NodeRef) -> Html {
        let (model, store) = (self.model, self.store);
        let stage = || {
            let stage = div("stage").with(self.board(board));
            if let Some(trial) = &model.trial {
                self.trial(stage, trial)
            } else {
                self.controls(stage)
            }
        };
        let error = || {
            let messages: Vec<String> = model
                .errors
                .iter()
                .map(|error| error.message(self.lang))
                .collect();
            let alert = el("p")
                .class("error")
                .set(Attr::Id, ERROR_ID)
                .set(Attr::Role, "alert");
            alert.set(Attr::Part, "error").text(messages.join("\n"))
        };
        let has_panels = model.host.is_page || !(model.is_blank || model.panels().is_empty());
        self.group("anystep", words::PLAYER)
            .node(root)
            .set(Attr::Lang, self.lang.tag())
            .set(Attr::Shade, model.shade().name())
            .on(On::onkeydown, store, key)
            .on(On::onkeyup, store, key)
            .on(On::onkeypress, store, key)
            .on(On::onpointerover, store, point)
            .on(On::onfocusin, store, point)
            .on(On::onpointerleave, store, stop_pointing)
            .on(On::onfocusout, store, stop_pointing)
            .maybe((!model.is_blank).then(stage))
            .maybe((!model.errors.is_empty()).then(error))
            .maybe(has_panels.then(|| self.panels()))
            .into()
    }
}
