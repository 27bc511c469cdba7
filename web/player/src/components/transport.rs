//! Back, play and forward.

use super::buttons::IconButton;
use super::icons;
use crate::handlers::emits;
use anystep_model::TransportAction;
use anystep_model::view::TransportView;
use anystep_solver::{Direction, Lang};
use anystep_words::player as words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TransportProps {
    pub lang: Lang,
    pub view: TransportView,
    pub onaction: Callback<TransportAction>,
}

#[component]
pub fn Transport(props: &TransportProps) -> Html {
    let lang = props.lang;
    let TransportView {
        can_rewind,
        can_advance,
        is_playing,
        is_by_move,
    } = props.view;
    let back = if is_by_move {
        words::BACK
    } else {
        words::BACK_A_STOP
    };
    let forward = if is_by_move {
        words::FORWARD
    } else {
        words::FORWARD_A_STOP
    };
    let send = |action| emits(&props.onaction, action);
    html! {
        <div class="buttons">
            <IconButton icon={icons::BACK} label={back.get(lang)} is_enabled={can_rewind}
                onpress={send(TransportAction::Nudge(Direction::Back))} />
            <IconButton class="tool play" is_enabled={can_rewind || can_advance}
                icon={if is_playing { icons::PAUSE } else { icons::PLAY }}
                label={if is_playing { words::PAUSE.get(lang) } else { words::PLAY.get(lang) }}
                onpress={send(TransportAction::PlayOrPause)} />
            <IconButton icon={icons::FORWARD} label={forward.get(lang)} is_enabled={can_advance}
                onpress={send(TransportAction::Nudge(Direction::Forward))} />
        </div>
    }
}
