//! What an attempt shows in place of the slider and the transport.

use super::buttons::{IconButton, TextButton};
use super::icons;
use super::speed_menu;
use super::status::Status;
use crate::handlers::{Handlers, emits};
use anystep_model::view::{AttemptView, Suggestion};
use anystep_model::{AttemptAction, Model};
use anystep_solver::{Family, Lang, Ui};
use anystep_words::{attempt as words, player::PAUSE, say};
use yew::prelude::*;

/// `extra` is a further button for the last row.
pub(super) fn view(view: &AttemptView, model: &Model, extra: Html, handlers: &Handlers) -> Html {
    let lang = model.lang();
    let ui = model.look().ui;
    let suggestions = &view.status.suggestions;
    let button = |offer| suggestion(offer, view.family, lang, handlers);
    html! {
        <>
            <Status class="remark" message={view.status.clone()}>
                if ui != Ui::None && !suggestions.is_empty() {
                    <div class="suggestions">{ for suggestions.iter().filter_map(button) }</div>
                }
            </Status>
            if ui != Ui::None {
                <div class="attempt">
                    { first_row(view, lang, handlers) }
                    if ui == Ui::Full {
                        { last_row(view, lang, extra, handlers) }
                    }
                </div>
            }
        </>
    }
}

fn suggestion(
    suggestion: &Suggestion,
    family: Family,
    lang: Lang,
    handlers: &Handlers,
) -> Option<Html> {
    let send = |action| emits(&handlers.attempt, action);
    let (label, onpress): (AttrValue, _) = match (suggestion, family) {
        (Suggestion::Return, _) => (words::RETURN.get(lang).into(), send(AttemptAction::Return)),
        (Suggestion::TakeOverAt(step), _) => (
            say!(lang, words::TAKE_OVER, step = step.brief(lang)).into(),
            send(AttemptAction::TakeOver),
        ),
        (Suggestion::ShowRecursion, _) => (
            words::SEE_RECURSION.get(lang).into(),
            handlers.show_recursion.clone(),
        ),
        (Suggestion::LargerPuzzle, Family::Towers) => (
            words::ONE_MORE_DISK.get(lang).into(),
            handlers.larger.clone()?,
        ),
        (Suggestion::LargerPuzzle, Family::Stones) => (
            words::ONE_MORE_PAIR.get(lang).into(),
            handlers.larger.clone()?,
        ),
    };
    Some(html! { <TextButton {label} {onpress} /> })
}

fn first_row(view: &AttemptView, lang: Lang, handlers: &Handlers) -> Html {
    let send = |action| emits(&handlers.attempt, action);
    html! {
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
    }
}

fn last_row(view: &AttemptView, lang: Lang, extra: Html, handlers: &Handlers) -> Html {
    let (finish_label, finish_action) = if view.is_finishing {
        (PAUSE, AttemptAction::Pause)
    } else {
        (words::FINISH, AttemptAction::Finish)
    };
    html! {
        <div>
            <TextButton class="worded finish" label={finish_label.get(lang)}
                is_enabled={view.is_finishing || !view.is_at_goal}
                onpress={emits(&handlers.attempt, finish_action)} />
            <TextButton label={words::WATCH.get(lang)} onpress={&handlers.watch} />
            if let Some(speed) = &view.speed {
                { speed_menu::view(speed, lang, &handlers.transport) }
            }
            { extra }
        </div>
    }
}
