//! The breadcrumb of zooms, and the debugger's buttons.

use super::buttons::IconButton;
use super::{aria, icons};
use crate::handlers::emits;
use anystep_model::view::{Crumb, ZoomView, labels};
use anystep_model::{FollowAction, ZoomAction};
use anystep_solver::{Lang, Range};
use anystep_words::timeline as words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ZoomBarProps {
    pub lang: Lang,
    pub view: ZoomView,
    pub onaction: Callback<ZoomAction>,
    pub onfollow: Callback<FollowAction>,
}

#[component]
pub fn ZoomBar(props: &ZoomBarProps) -> Html {
    let lang = props.lang;
    let view = &props.view;
    let send = |action| emits(&props.onaction, action);
    html! {
        <div class="zoom">
            <div class="crumbs" role="group" aria-label={words::BREADCRUMB.get(lang)}>
                for item in &view.crumbs {
                    { crumb(item, props) }
                }
            </div>
            <IconButton icon={icons::ZOOM_OUT} label={words::ZOOM_OUT.get(lang)} is_enabled={view.crumbs.len() > 1}
                onpress={send(ZoomAction::Out)} />
            <IconButton icon={icons::ZOOM_IN} label={words::ZOOM_IN.get(lang)} is_enabled={view.can_zoom_in}
                onpress={send(ZoomAction::In)} />
            <IconButton icon={icons::OVER} label={words::STEP_OVER.get(lang)} is_enabled={view.can_advance}
                onpress={send(ZoomAction::StepOver)} />
            <IconButton icon={icons::OUT} label={words::STEP_OUT.get(lang)} is_enabled={view.can_advance}
                onpress={send(ZoomAction::StepOut)} />
            if let Some(is_enabled) = view.can_follow_disk {
                <IconButton icon={icons::DISK} label={words::FOLLOW_DISK.get(lang)} {is_enabled}
                    onpress={emits(&props.onfollow, FollowAction::Toggle)} />
            }
        </div>
    }
}

fn crumb(crumb: &Crumb, props: &ZoomBarProps) -> Html {
    let label = labels::of_task(crumb.call.task, props.lang);
    let steps = Range {
        first: crumb.call.start.clone(),
        last: crumb.call.last(),
    };
    let tooltip = label.with_moves(&steps, props.lang);
    let is_in_view = props.view.crumbs.last() == Some(crumb);
    html! {
        <button type="button" class={if crumb.follows_gap { "crumb after-gap" } else { "crumb" }}
            aria-label={tooltip.clone()} title={tooltip} aria-disabled={aria(is_in_view)}
            onclick={emits(&props.onaction, ZoomAction::LeaveTo(crumb.depth))}>
            <span class="name">{ label.name }</span>
            { " " }
            <span class="detail">{ label.detail }</span>
        </button>
    }
}
