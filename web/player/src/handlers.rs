//! The callbacks that the player hands to its components.

use crate::components::{Drawer, Player, PlayerMsg};
use crate::{handle_key, pointing};
use anystep_model::{
    Action, AttemptAction, ExerciseAction, FieldAction, FollowAction, PanelAction, SliderAction,
    TransportAction, ZoomAction,
};
use anystep_solver::{Mode, Panel};
use yew::prelude::*;

/// The callbacks are made once, since a new one would count as a changed property.
pub(crate) struct Handlers {
    pub transport: Callback<TransportAction>,
    pub slider: Callback<SliderAction>,
    pub field: Callback<FieldAction>,
    pub zoom: Callback<ZoomAction>,
    pub follow: Callback<FollowAction>,
    pub panel: Callback<PanelAction>,
    pub attempt: Callback<AttemptAction>,
    pub exercise: Callback<ExerciseAction>,
    pub try_it: Callback<()>,
    pub watch: Callback<()>,
    pub show_recursion: Callback<()>,
    pub larger: Option<Callback<()>>,
    pub full_screen: Callback<()>,
    /// Opens a drawer, or with `None` closes it.
    pub drawer: Callback<Option<Drawer>>,
    pub toggle_panel: Callback<Panel>,
    pub key: Callback<KeyboardEvent>,
    pub pointing: pointing::Listeners,
}

impl Handlers {
    pub fn new(context: &Context<Player>) -> Handlers {
        let props = context.props();
        let link = context.link();
        let store = &props.store;
        let opens_panels = props.is_page();
        let larger = props.onlarger.clone().map(|open| {
            let store = store.clone();
            Callback::from(move |()| {
                // The model is let go first, as opening a puzzle changes it.
                let larger = store.model().larger_puzzle();
                if let Some(larger) = larger {
                    open.emit(larger);
                }
            })
        });
        let key = {
            let store = store.clone();
            Callback::from(move |event| handle_key(&store, &event))
        };
        Handlers {
            transport: store.callback(Action::Transport),
            slider: store.callback(Action::Slider),
            field: store.callback(Action::Field),
            zoom: store.callback(Action::Zoom),
            follow: store.callback(Action::Follow),
            panel: store.callback(Action::Panel),
            attempt: store.callback(Action::Attempt),
            exercise: store.callback(Action::Exercise),
            try_it: store.callback(|()| Action::SetMode(Mode::Try)),
            watch: store.callback(|()| Action::SetMode(Mode::Watch)),
            larger,
            show_recursion: store.callback(move |()| Action::ShowRecursion { opens_panels }),
            full_screen: link.callback(|()| PlayerMsg::ToggleFullScreen),
            drawer: link.callback(PlayerMsg::SetDrawer),
            toggle_panel: link.callback(PlayerMsg::TogglePanel),
            key,
            pointing: pointing::Listeners::new(store),
        }
    }
}

/// A listener that always emits the same action.
pub(crate) fn emits<E, A: Clone + 'static>(callback: &Callback<A>, action: A) -> Callback<E> {
    let callback = callback.clone();
    Callback::from(move |_| callback.emit(action.clone()))
}
