//! The page's frame, and the state that its parts share.

mod keys;
mod navigation;

use crate::address::{Address, View};
use crate::address_writer::AddressWriter;
use crate::assignment::AssignmentForm;
use crate::checkers::Checkers;
use crate::explore::{Explore, PuzzleForm, PuzzleRequest, Restriction};
use crate::header::Header;
use crate::preferences;
use crate::resume;
use anystep_common::bridge::{CheckersEvent, CheckersInput};
use anystep_model::{Action, Model, PanelAction};
use anystep_player::Store;
use anystep_solver::{CodeLanguage, Field, Fields, Lang, Step, Theme};
use anystep_words as words;
use gloo::events::EventListener;
use gloo::utils::{document, document_element};
use keys::page_keys;
use std::rc::Rc;
use yew::prelude::*;

pub enum AppMsg {
    /// Show a puzzle, or say what is wrong with it.
    Open(Box<PuzzleRequest>),
    /// Show a puzzle from a link, and go to the main view.
    Follow(Box<Fields>),
    RemoveRestriction(Restriction),
    Show(View),
    SetLang(Lang),
    SetTheme(Theme),
    SetCode(CodeLanguage),
    Assign(AssignmentForm),
    PlayerDrawn,
    MediaChanged,
    /// Back or Forward has led to this address.
    AddressChanged(Box<Address>),
}

impl From<CheckersEvent> for AppMsg {
    fn from(event: CheckersEvent) -> AppMsg {
        match event {
            CheckersEvent::Show(view) => AppMsg::Show(view),
            CheckersEvent::SetCode(language) => AppMsg::SetCode(language),
            CheckersEvent::Assign(assignment) => AppMsg::Assign(assignment),
            CheckersEvent::Open(fields) => AppMsg::Follow(fields),
        }
    }
}

pub struct App {
    store: Store,
    writer: Rc<AddressWriter>,
    form: Rc<PuzzleForm>,
    /// What a damaged address opened as. Once the reader moves on, its errors are forgotten.
    invalid_address: Option<Fields>,
    /// What a pause in typing has opened. If the typing goes on, Back need not stop there.
    half_typed: Option<Fields>,
    /// Where the reader's attempt began, if they have made a move.
    attempt_origin: Option<Step>,
    restrictions: Vec<Restriction>,
    onopen: Callback<PuzzleRequest>,
    onfollow: Callback<Fields>,
    ondrawn: Callback<()>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = AppMsg;
    type Properties = ();

    fn create(context: &Context<Self>) -> App {
        let link = context.link();
        let Address {
            fields,
            view,
            assignment,
        } = resume::arrive();
        let form = Rc::new(PuzzleForm::new(fields));
        let store = Store::new(Model::new(
            &form.usable_fields(),
            preferences::surroundings(),
        ));
        let writer = AddressWriter::new(store.clone(), view, assignment);

        let mut listeners = Vec::from(navigation::listeners(&writer, link));
        listeners.extend(page_keys(store.clone(), writer.clone()));
        for media in preferences::watched_media() {
            let link = link.clone();
            let onchange = move |_: &Event| link.send_message(AppMsg::MediaChanged);
            listeners.push(EventListener::new(&media, "change", onchange));
        }

        let mut app = App {
            store,
            writer,
            form,
            invalid_address: None,
            half_typed: None,
            attempt_origin: None,
            restrictions: Vec::new(),
            onopen: link.callback(|request: PuzzleRequest| AppMsg::Open(request.into())),
            onfollow: link.callback(|fields: Fields| AppMsg::Follow(fields.into())),
            ondrawn: link.callback(|()| AppMsg::PlayerDrawn),
            _listeners: listeners,
        };
        app.note_invalid_address();
        app.note_attempt();
        app.note_restrictions();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: AppMsg) -> bool {
        match message {
            AppMsg::Open(request) => self.change_puzzle(*request),
            AppMsg::Follow(fields) => {
                if self.open(PuzzleForm::new(*fields)) || self.writer.view.get() != View::Explore {
                    self.writer.push_entry(View::Explore);
                }
            }
            AppMsg::RemoveRestriction(restriction) => {
                self.writer.flush();
                let fields = restriction.removed_from(self.store.model().address());
                self.store.dispatch(Action::Open(fields.into()));
                self.writer.push_entry(View::Explore);
            }
            AppMsg::Show(view) if view == self.writer.view.get() => return false,
            AppMsg::Show(view) => {
                self.pause();
                self.writer.flush();
                self.writer.push_entry(view);
            }
            AppMsg::SetLang(lang) => {
                preferences::remember(Field::Lang, lang.tag());
                self.store.dispatch(Action::SetLang(lang));
            }
            AppMsg::SetTheme(theme) => {
                preferences::remember(Field::Theme, theme.name());
                self.store.dispatch(Action::SetTheme(theme));
                self.store
                    .dispatch(Action::Surround(preferences::surroundings()));
            }
            AppMsg::SetCode(language) => self
                .store
                .dispatch(Action::Panel(PanelAction::SetCode(language))),
            AppMsg::Assign(assignment) => {
                self.writer.assignment.replace(assignment);
                // The reader has moved on from whatever was wrong with the address.
                self.writer.is_held.set(false);
                self.store.dispatch(Action::DismissErrors);
                self.writer.update();
            }
            AppMsg::PlayerDrawn => {
                self.dismiss_errors_once_moved();
                if self.note_attempt() {
                    // A new history entry lets Back restore the attempt that was given up.
                    self.writer.push_entry(self.writer.view.get());
                }
                self.writer.update();
                return self.note_restrictions();
            }
            AppMsg::MediaChanged => self
                .store
                .dispatch(Action::Surround(preferences::surroundings())),
            AppMsg::AddressChanged(address) => self.follow_history(*address),
        }
        self.note_attempt();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let model = self.store.model();
        let lang = model.lang();
        let view = self.writer.view.get();
        let theme = match model.options().theme {
            Theme::Auto => preferences::stored().theme,
            chosen => chosen,
        };
        let checkers = CheckersInput {
            view,
            lang,
            shade: model.shade(),
            reduces_motion: model.surroundings().reduces_motion,
            code: model.code_language(),
            assignment: self.writer.assignment.borrow().clone(),
        };
        html! {
            <>
                <Header {lang} {theme} {view} onview={link.callback(AppMsg::Show)}
                    onlang={link.callback(AppMsg::SetLang)} ontheme={link.callback(AppMsg::SetTheme)} />
                <main>
                    <div hidden={view != View::Explore}>
                        <Explore {lang} store={self.store.clone()} spec={model.assigned().spec().clone()}
                            has_own_moves={model.assigned().own_moves().is_some()}
                            names={model.peg_names().clone()} form={&self.form} is_shown={view == View::Explore}
                            restrictions={self.restrictions.clone()} onunrestrict={link.callback(AppMsg::RemoveRestriction)}
                            onopen={&self.onopen} onfollow={&self.onfollow} ondrawn={&self.ondrawn} />
                    </div>
                    <Checkers input={checkers} onevent={link.callback(AppMsg::from)} />
                </main>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _is_first: bool) {
        let model = self.store.model();
        let view = self.writer.view.get();
        let topic = match view {
            View::Paste | View::Formats => words::page::JUDGE,
            View::Explore => model.assigned().spec().kind().about().title,
        };
        document().set_title(&format!("{} · anystep", topic.get(model.lang())));
        let root = document_element();
        // These fail only for a malformed name.
        let _ = root.set_attribute("lang", model.lang().tag());
        let _ = root.set_attribute("data-shade", model.shade().name());
    }
}
