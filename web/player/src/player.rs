//! The component: it draws the store's model, runs the clock and looks after the focus.

use crate::browser::{Frames, SizeWatch};
use crate::view::View;
use crate::{Action, Store};
use anystep_model::Command;
use anystep_scene::Size;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PlayerProps {
    pub store: Store,
    /// Called after each drawing, with whether the step has changed since the last.
    #[prop_or_default]
    pub ondrawn: Callback<bool>,
}

pub enum Message {
    Redraw,
    Frame(f64),
    Measure,
}

pub struct Player {
    root: NodeRef,
    board: NodeRef,
    frames: Frames,
    watched: Option<(Element, SizeWatch)>,
    had_focus: bool,
}

fn find(within: &NodeRef, selector: &str) -> Option<Element> {
    within
        .get()?
        .unchecked_into::<Element>()
        .query_selector(selector)
        .ok()?
}

impl Player {
    /// Keeps the focus in the player when the control that had it is gone, and on the cursor while the reader plays.
    fn restore_focus(&self) {
        let is_astray = find(&self.root, ":focus").is_none()
            || find(&self.root, "[part=board] [tabindex='-1']:focus").is_some();
        let stop = || {
            find(
                &self.root,
                "[part=board][tabindex='0'], [part=board] [tabindex='0']",
            )
        };
        if let Some(stop) = (self.had_focus && is_astray).then(stop).flatten() {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = stop
                .unchecked_into::<HtmlElement>()
                .focus_with_options(&options);
        }
    }
}

impl Component for Player {
    type Message = Message;
    type Properties = PlayerProps;

    fn create(context: &Context<Self>) -> Player {
        context
            .props()
            .store
            .connect(context.link().callback(|()| Message::Redraw));
        let link = context.link().clone();
        let frames = Frames::new(move |time| link.send_message(Message::Frame(time)));
        Player {
            root: NodeRef::default(),
            board: NodeRef::default(),
            frames,
            watched: None,
            had_focus: false,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let store = &context.props().store;
        match message {
            Message::Redraw => {
                self.had_focus =
                    !store.model().active().is_busy() && find(&self.root, ":focus").is_some();
                return true;
            }
            Message::Frame(time) => {
                store.dispatch(Action::Playhead(Command::Tick(self.frames.elapsed(time))))
            }
            Message::Measure => {
                if let Some((board, _)) = self
                    .watched
                    .as_ref()
                    .filter(|(board, _)| board.client_width() > 0)
                {
                    store.dispatch(Action::Resize(Size {
                        width: board.client_width() as f32,
                        height: board.client_height() as f32,
                    }));
                }
            }
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let store = &context.props().store;
        View::new(store, &store.model()).player(&self.root, &self.board)
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let store = &context.props().store;
        let board = self.board.get().map(JsCast::unchecked_into::<Element>);
        if board.as_ref() != self.watched.as_ref().map(|(element, _)| element) {
            let link = context.link().clone();
            let measure = move || link.send_message(Message::Measure);
            self.watched =
                board.and_then(|board| SizeWatch::new(&board, measure).map(|watch| (board, watch)));
        }
        self.frames.set_running(store.model().wants_ticks());
        if self.had_focus {
            self.restore_focus();
        }
        context.props().ondrawn.emit(store.take_step_change());
    }

    fn destroy(&mut self, context: &Context<Self>) {
        context.props().store.connect(Callback::noop());
    }
}
