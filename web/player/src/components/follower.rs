//! Jumping between the moves of one disk.

use super::buttons::IconButton;
use super::icons;
use crate::handlers::emits;
use anystep_model::FollowAction;
use anystep_solver::{Direction, Lang};
use anystep_words::timeline as words;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FollowerProps {
    pub lang: Lang,
    pub disk: u32,
    pub disks: u32,
    pub onaction: Callback<FollowAction>,
}

#[component]
pub fn Follower(props: &FollowerProps) -> Html {
    let lang = props.lang;
    let onaction = props.onaction.clone();
    let onchange = move |event: Event| {
        let field: HtmlInputElement = event.target_unchecked_into();
        // The browser itself says what is wrong with a number, beside the field and with the range.
        if field.report_validity() {
            onaction.emit(
                field
                    .value()
                    .parse()
                    .map_or(FollowAction::Stop, FollowAction::Disk),
            );
        }
    };
    html! {
        <div class="follower" role="group" aria-label={words::FOLLOW_DISK.get(lang)}>
            <IconButton icon={icons::BACK} label={words::DISK_BACK.get(lang)}
                onpress={emits(&props.onaction, FollowAction::Jump(Direction::Back))} />
            <label>
                { words::DISK_LABEL.get(lang) }
                <input type="number" min="1" max={props.disks.to_string()} value={props.disk.to_string()} {onchange} />
            </label>
            <IconButton icon={icons::FORWARD} label={words::DISK_FORWARD.get(lang)}
                onpress={emits(&props.onaction, FollowAction::Jump(Direction::Forward))} />
            <IconButton icon={icons::CLOSE} label={words::STOP_FOLLOWING.get(lang)}
                onpress={emits(&props.onaction, FollowAction::Stop)} />
        </div>
    }
}
