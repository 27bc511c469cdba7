//! Jumping between the moves of one disk.

use super::buttons::IconButton;
use super::prose::translatable;
use super::{aria, icons};
use crate::handlers::emits;
use anystep_model::FollowAction;
use anystep_model::view::FollowerView;
use anystep_solver::{Direction, Lang};
use anystep_words::timeline as words;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const ERROR_ID: &str = "follower-error";

#[derive(Properties, PartialEq)]
pub struct FollowerProps {
    pub lang: Lang,
    pub view: FollowerView,
    pub onaction: Callback<FollowAction>,
}

fn text_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[component]
pub fn Follower(
    FollowerProps {
        lang,
        view,
        onaction,
    }: &FollowerProps,
) -> Html {
    let is_refused = view.refusal.is_some();
    // A refused number stays beside its message, until another disk is followed or the message goes.
    let draft = use_state_eq(|| None::<String>);
    let set_draft = draft.setter().to_callback();
    use_effect_with((view.disk, is_refused), {
        let set_draft = set_draft.clone();
        move |&(_, is_refused)| {
            if !is_refused {
                set_draft.emit(None);
            }
        }
    });
    let oninput = set_draft.reform(|event: InputEvent| Some(text_of(&event)));
    let onchange = onaction.reform(|event| FollowAction::Typed(text_of(&event)));
    html! {
        <div class="follower" role="group" aria-label={words::FOLLOW_DISK.get(*lang)}>
            <IconButton icon={icons::BACK} label={words::DISK_BACK.get(*lang)} is_enabled={view.has_earlier_move}
                onpress={emits(onaction, FollowAction::Jump(Direction::Back))} />
            <label>
                { words::DISK_LABEL.get(*lang) }
                <input type="text" inputmode="numeric" enterkeyhint="go" autocomplete="off"
                    value={(*draft).clone().unwrap_or_else(|| view.disk.to_string())}
                    aria-invalid={aria(is_refused)} aria-describedby={is_refused.then_some(ERROR_ID)}
                    {oninput} {onchange} />
            </label>
            <IconButton icon={icons::FORWARD} label={words::DISK_FORWARD.get(*lang)} is_enabled={view.has_later_move}
                onpress={emits(onaction, FollowAction::Jump(Direction::Forward))} />
            <IconButton icon={icons::CLOSE} label={words::STOP_FOLLOWING.get(*lang)}
                onpress={emits(onaction, FollowAction::Stop)} />
            if let Some(refusal) = &view.refusal {
                <p id={ERROR_ID} part="error" role="alert">{ translatable(refusal) }</p>
            }
        </div>
    }
}
