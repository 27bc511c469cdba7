//! The page's side of the Share dialog, which is in `web/share`.

use crate::lazy::use_lazy_app;
use anystep_common::bridge::{self, ShareClosed, ShareInput, SharedPlayer};
use anystep_model::{Action, TransportAction};
use anystep_player::Store;
use anystep_solver::Lang;
use anystep_words::page::CANCEL;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ShareDialogProps {
    pub lang: Lang,
    pub store: Store,
    pub is_open: bool,
    pub onclose: Callback<()>,
}

#[component]
pub fn ShareDialog(props: &ShareDialogProps) -> Html {
    let ShareDialogProps { lang, is_open, .. } = *props;
    let app = use_lazy_app("share", is_open, props.onclose.reform(|ShareClosed| ()));
    let store = props.store.clone();
    use_effect_with((app.receiver(), lang, is_open), move |(receiver, ..)| {
        let Some(receiver) = receiver.clone() else {
            return;
        };
        // The reader may have played on during the download.
        let player = is_open.then(|| {
            store.dispatch(Action::Transport(TransportAction::Pause));
            SharedPlayer::of(&store.model())
        });
        bridge::sender(receiver).emit(ShareInput { lang, player });
    });
    let cancel = html! { <button type="button" onclick={props.onclose.reform(|_| ())}>{ CANCEL.get(lang) }</button> };
    app.view(lang, "floating", cancel)
}
