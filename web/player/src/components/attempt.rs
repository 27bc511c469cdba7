//! What an attempt shows in place of the slider and the transport.

use super::buttons::{IconButton, TextButton};
use super::icons;
use crate::handlers::emits;
use anystep_model::AttemptAction;
use anystep_model::view::{AttemptView, NoteTone};
use anystep_solver::Lang;
use anystep_solver::view::Ui;
use anystep_words::{attempt as words, player::PAUSE};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct AttemptControlsProps {
    pub lang: Lang,
    pub ui: Ui,
    pub view: AttemptView,
    pub onaction: Callback<AttemptAction>,
    pub onwatch: Callback<()>,
}

#[component]
pub fn AttemptControls(props: &AttemptControlsProps) -> Html {
    let view = &props.view;
    let note_class = match view.tone {
        NoteTone::Plain => "note",
        NoteTone::Refusal => "note refusal",
        NoteTone::Praise => "note praise",
    };
    html! {
        <>
            <p class={note_class} part={(view.tone == NoteTone::Refusal).then_some("error")} role="status">
                { &view.note }
            </p>
            if props.ui != Ui::None {
                { buttons(props) }
            }
        </>
    }
}

fn buttons(props: &AttemptControlsProps) -> Html {
    let lang = props.lang;
    let view = &props.view;
    let send = |action| emits(&props.onaction, action);
    html! {
        <div class="transport attempt">
            <IconButton icon={icons::UNDO} label={words::UNDO.get(lang)} is_enabled={view.can_undo}
                onpress={send(AttemptAction::Undo)} />
            <IconButton icon={icons::REDO} label={words::REDO.get(lang)} is_enabled={view.can_redo}
                onpress={send(AttemptAction::Redo)} />
            if view.offers_return {
                <TextButton label={words::RETURN.get(lang)} onpress={send(AttemptAction::Return)} />
            } else {
                <TextButton label={words::HINT.get(lang)} is_enabled={!view.is_at_goal}
                    onpress={send(AttemptAction::Hint)} />
            }
            if props.ui == Ui::Full {
                if view.is_finishing {
                    <TextButton label={PAUSE.get(lang)} onpress={send(AttemptAction::Pause)} />
                } else if view.offers_finish {
                    <TextButton label={words::FINISH.get(lang)} is_enabled={!view.is_at_goal}
                        onpress={send(AttemptAction::Finish)} />
                }
                <TextButton label={words::WATCH.get(lang)} onpress={&props.onwatch} />
            }
        </div>
    }
}
