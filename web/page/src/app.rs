//! The page's frame, and the state that its parts share.

use crate::address::{self, View, Writer};
use crate::explore::{Explore, Form};
use crate::header::Header;
use crate::judge::Judge;
use crate::{preferences, words};
use anystep_model::Command;
use anystep_player::{Action, Model, Store, handle_key};
use anystep_solver::{Field, Fields, Lang, Options, Theme};
use gloo_events::{EventListener, EventListenerOptions};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

pub enum Message {
    /// Show a puzzle, or say what is wrong with it.
    Open(Box<Fields>),
    /// The same from a link, which the Back button undoes.
    Follow(Box<Fields>),
    Show(View),
    SetLang(Lang),
    SetTheme(Theme),
    /// The reader has moved the player.
    Moved,
    HostChanged,
    AddressChanged,
}

pub struct App {
    store: Store,
    writer: Rc<Writer>,
    form: Rc<Form>,
    has_judged: bool,
    onopen: Callback<Fields>,
    onfollow: Callback<Fields>,
    ondrawn: Callback<bool>,
    _listeners: Vec<EventListener>,
}

/// The player's keys work while nothing else has the focus.
fn page_keys(store: Store, writer: Rc<Writer>) -> Option<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    Some(EventListener::new_with_options(
        &*web_sys::window()?,
        "keydown",
        options,
        move |event| {
            let is_free =
                |target: Element| match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
                    " " | "Enter" => target.matches("body").unwrap_or(false),
                    _ => target
                        .matches("body, :is(header, .setup) :is(a, button)")
                        .unwrap_or(false),
                };
            if writer.view.get() == View::Explore
                && event
                    .target()
                    .and_then(|target| target.dyn_into().ok())
                    .is_some_and(is_free)
            {
                handle_key(&store, event.unchecked_ref());
            }
        },
    ))
}

impl App {
    fn adopt(&mut self, fields: &Fields) {
        self.form = Rc::new(Form::new(fields));
        self.writer.is_held.set(!self.form.errors.is_empty());
    }

    /// Opens another puzzle in the reader's language and theme, at their speed and with their panel.
    fn open(&mut self, mut fields: Fields) {
        self.form = Rc::new(Form::new(&fields));
        if !self.form.errors.is_empty() {
            return;
        }
        self.writer.is_held.set(false);
        let current = self.store.model().options();
        let (wanted, _) = Options::salvage(&fields);
        if wanted.spec == current.spec && fields.iter().all(|(field, _)| field.shapes_puzzle()) {
            return;
        }
        let is_offered = |panels: &Vec<_>| {
            panels
                .iter()
                .all(|panel| wanted.spec.kind().panels.contains(panel))
        };
        // The speeds beyond ten moves a second belong to one puzzle's length.
        let speed = Some(current.speed.clone())
            .filter(|speed| *speed.thousandths() <= 10_000u32.into())
            .unwrap_or_default();
        let kept = Options {
            panels: current.panels.clone().filter(is_offered),
            speed,
            ..current
        }
        .fields();
        for field in [Field::Lang, Field::Theme, Field::Panels, Field::Speed] {
            if fields.get(field).is_none() {
                fields.set(field, kept.get(field));
            }
        }
        self.store.dispatch(Action::Reset(fields.into()));
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> App {
        let (fields, view) = address::read();
        let store = Store::new(Model::new(&fields, preferences::host()));
        let writer = Writer::new(store.clone(), view);
        let listen =
            |target: &web_sys::EventTarget, name: &'static str, message: fn() -> Message| {
                let link = context.link().clone();
                EventListener::new(target, name, move |_| link.send_message(message()))
            };
        let media = [preferences::DARK, preferences::STILL]
            .into_iter()
            .filter_map(preferences::media);
        let mut listeners: Vec<_> = media
            .map(|list| listen(&list, "change", || Message::HostChanged))
            .collect();
        listeners.extend(
            web_sys::window().map(|window| listen(&window, "popstate", || Message::AddressChanged)),
        );
        listeners.extend(page_keys(store.clone(), writer.clone()));
        let (link, following) = (context.link().clone(), writer.clone());
        let ondrawn = Callback::from(move |has_moved| {
            if has_moved && following.is_held.get() {
                link.send_message(Message::Moved);
            }
            following.update();
        });
        let mut app = App {
            store,
            writer,
            form: Rc::default(),
            has_judged: false,
            onfollow: context
                .link()
                .callback(|fields: Fields| Message::Follow(fields.into())),
            onopen: context
                .link()
                .callback(|fields: Fields| Message::Open(fields.into())),
            ondrawn,
            _listeners: listeners,
        };
        app.adopt(&fields);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let Options { lang, theme, .. } = self.store.model().options();
        match message {
            Message::Open(fields) => self.open(*fields),
            Message::Follow(fields) => {
                self.open(*fields);
                self.writer.enter(View::Explore);
            }
            Message::Show(view) => {
                if view != self.writer.view.get() {
                    self.store.dispatch(Action::Playhead(Command::Pause));
                    self.writer.enter(view);
                }
            }
            Message::SetLang(lang) => {
                preferences::remember(Field::Lang, lang.tag());
                self.store.dispatch(Action::Restyle(Some(lang), theme));
            }
            Message::SetTheme(theme) => {
                preferences::remember(Field::Theme, theme.name());
                self.store.dispatch(Action::Restyle(lang, theme));
                self.store.dispatch(Action::SetHost(preferences::host()));
            }
            Message::Moved => {
                self.writer.is_held.set(false);
                self.writer.update();
            }
            Message::HostChanged => self.store.dispatch(Action::SetHost(preferences::host())),
            Message::AddressChanged => {
                // Going back undoes neither a choice of language and theme nor an attempt at the same puzzle.
                let (mut fields, view) = address::read();
                let current = self.store.model().options().fields();
                for field in [Field::Lang, Field::Theme] {
                    fields.set(field, current.get(field).or(fields.clone().get(field)));
                }
                self.writer.view.set(view);
                self.adopt(&fields);
                self.store.dispatch(if fields == current {
                    Action::Playhead(Command::Pause)
                } else {
                    Action::Reset(fields.into())
                });
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (model, view, link) = (self.store.model(), self.writer.view.get(), context.link());
        let lang = model.lang();
        let theme = Some(model.options().theme)
            .filter(|theme| *theme != Theme::Auto)
            .unwrap_or(preferences::stored().1);
        html! { <>
            <Header {lang} {theme} {view} onview={link.callback(Message::Show)}
                onlang={link.callback(Message::SetLang)} ontheme={link.callback(Message::SetTheme)}/>
            <main>
                <div hidden={view != View::Explore}>
                    <Explore {lang} store={self.store.clone()} spec={model.spec().clone()} form={self.form.clone()}
                        onopen={&self.onopen} onfollow={&self.onfollow} ondrawn={&self.ondrawn} is_shown={view == View::Explore}/>
                </div>
                // Once opened it stays, so that a visit to the board loses nothing.
                if self.has_judged || view == View::Judge {
                    <div hidden={view != View::Judge}><Judge {lang} onopen={&self.onfollow}/></div>
                }
            </main>
        </> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.has_judged |= self.writer.view.get() == View::Judge;
        let model = self.store.model();
        let Some(document) = web_sys::window().and_then(|window| window.document()) else {
            return;
        };
        let topic = if self.writer.view.get() == View::Judge {
            words::JUDGE
        } else {
            model.spec().kind().about().title
        };
        document.set_title(&format!("{} · anystep", topic.get(model.lang())));
        if let Some(root) = document.document_element() {
            let _ = root.set_attribute("lang", model.lang().tag());
            let _ = root.set_attribute("data-shade", model.shade().name());
        }
    }
}
