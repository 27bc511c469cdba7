//! What an attempt shows in place of the slider and the transport.

use super::buttons::{IconButton, TextButton};
use super::icons;
use super::prose::translatable;
use super::speed_menu::SpeedMenu;
use crate::browser::reveal_below;
use crate::handlers::emits;
use anystep_model::view::{AttemptView, StatusTone, Suggestion};
use anystep_model::{AttemptAction, TransportAction};
use anystep_solver::{Family, Lang, Ui};
use anystep_words::{attempt as words, player::PAUSE, say};
use yew::prelude::*;

/// An answer further below the screen than this is no longer being looked for.
const ANSWER_REACH: f64 = 300.0;

#[derive(Properties, PartialEq)]
pub struct AttemptControlsProps {
    pub lang: Lang,
    pub ui: Ui,
    pub view: AttemptView,
    pub onaction: Callback<AttemptAction>,
    pub ontransport: Callback<TransportAction>,
    pub onwatch: Callback<()>,
    pub onrecursion: Callback<()>,
    /// Opens the next larger puzzle. If this is `None`, none is offered.
    pub onlarger: Option<Callback<()>>,
    /// A further button for the last row.
    pub children: Html,
}

pub(super) fn tone_class(tone: StatusTone) -> Option<&'static str> {
    match tone {
        StatusTone::Plain => None,
        StatusTone::Notice => Some("notice"),
        StatusTone::Refusal => Some("refusal"),
        StatusTone::Praise => Some("praise"),
    }
}

#[component]
pub fn AttemptControls(props: &AttemptControlsProps) -> Html {
    let status = &props.view.status;
    let class = classes!("remark", tone_class(status.tone));
    let node = use_node_ref();
    let has_been_drawn = use_mut_ref(|| false);
    use_effect_with((status.clone(), node.clone()), move |(status, node)| {
        if has_been_drawn.replace(true)
            && status.tone != StatusTone::Plain
            && let Some(answer) = node.cast()
        {
            reveal_below(&answer, ANSWER_REACH);
        }
    });
    let has_buttons = props.ui != Ui::None;
    html! {
        <>
            <div ref={node} {class}>
                <p class="note" part={(status.tone == StatusTone::Refusal).then_some("error")} role="status">
                    { translatable(&status.text) }
                </p>
                if has_buttons && !status.suggestions.is_empty() {
                    <div class="suggestions">{ for status.suggestions.iter().filter_map(|offer| suggestion(offer, props)) }</div>
                }
            </div>
            if has_buttons {
                { buttons(props) }
            }
        </>
    }
}

fn suggestion(suggestion: &Suggestion, props: &AttemptControlsProps) -> Option<Html> {
    let lang = props.lang;
    let send = |action| emits(&props.onaction, action);
    let (label, onpress): (AttrValue, _) = match (suggestion, props.view.family) {
        (Suggestion::Return, _) => (words::RETURN.get(lang).into(), send(AttemptAction::Return)),
        (Suggestion::TakeOverAt(step), _) => (
            say!(lang, words::TAKE_OVER, step = step.brief(lang)).into(),
            send(AttemptAction::TakeOver),
        ),
        (Suggestion::ShowRecursion, _) => (
            words::SEE_RECURSION.get(lang).into(),
            props.onrecursion.clone(),
        ),
        (Suggestion::LargerPuzzle, Family::Towers) => (
            words::ONE_MORE_DISK.get(lang).into(),
            props.onlarger.clone()?,
        ),
        (Suggestion::LargerPuzzle, Family::Stones) => (
            words::ONE_MORE_PAIR.get(lang).into(),
            props.onlarger.clone()?,
        ),
    };
    Some(html! { <TextButton {label} {onpress} /> })
}

fn buttons(props: &AttemptControlsProps) -> Html {
    let lang = props.lang;
    let view = &props.view;
    let send = |action| emits(&props.onaction, action);
    let (finish_label, finish_action) = if view.is_finishing {
        (PAUSE, AttemptAction::Pause)
    } else {
        (words::FINISH, AttemptAction::Finish)
    };
    html! {
        <div class="attempt">
            <div>
                <IconButton class="tool framed" icon={icons::UNDO} label={words::UNDO.get(lang)} is_enabled={view.can_undo}
                    onpress={send(AttemptAction::Undo)} />
                <IconButton class="tool framed" icon={icons::REDO} label={words::REDO.get(lang)} is_enabled={view.can_redo}
                    onpress={send(AttemptAction::Redo)} />
                <TextButton label={words::HINT.get(lang)} is_enabled={!view.is_at_goal}
                    onpress={send(AttemptAction::Hint)} />
                <TextButton label={words::START_AGAIN.get(lang)} is_enabled={view.can_start_again}
                    onpress={send(AttemptAction::StartAgain)} />
            </div>
            if props.ui == Ui::Full {
                <div>
                    <TextButton class="worded finish" label={finish_label.get(lang)}
                        is_enabled={view.is_finishing || !view.is_at_goal}
                        onpress={emits(&props.onaction, finish_action)} />
                    <TextButton label={words::WATCH.get(lang)} onpress={&props.onwatch} />
                    if let Some(view) = view.speed.clone() {
                        <SpeedMenu {lang} {view} onaction={&props.ontransport} />
                    }
                    { props.children.clone() }
                </div>
            }
        </div>
    }
}
