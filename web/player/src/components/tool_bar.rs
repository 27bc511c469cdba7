//! The last row: how far a press goes, the zooms, and a drawer of tools for those who want them.

use super::buttons::{IconButton, TextButton, switch};
use super::{crumbs, icons};
use crate::browser::full_screen;
use crate::handlers::emits;
use anystep_model::view::{BlockView, SteppingView, ZoomView};
use anystep_model::{FollowAction, TransportAction, ZoomAction};
use anystep_solver::{By, Lang, PegNames};
use anystep_words::{self as words, say, stepping, timeline};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ToolBarProps {
    pub lang: Lang,
    pub names: PegNames,
    pub stepping: SteppingView,
    pub zoom: ZoomView,
    pub ontransport: Callback<TransportAction>,
    pub onzoom: Callback<ZoomAction>,
    pub onfollow: Callback<FollowAction>,
    pub onfullscreen: Callback<()>,
}

#[component]
pub fn ToolBar(props: &ToolBarProps) -> Html {
    let lang = props.lang;
    let is_open = use_state(|| false);
    let toggle_drawer = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    let is_by_call = props.stepping.by == By::Call;
    let other_way = if is_by_call { By::Move } else { By::Call };
    html! {
        <div class="tool-bar">
            { switch(stepping::BY_CALL.get(lang), stepping::BY_CALL_HELP.get(lang), is_by_call,
                emits(&props.ontransport, TransportAction::SetBy(other_way))) }
            if let Some(block) = props.stepping.block {
                { block_control(block, props) }
            }
            if props.zoom.crumbs.len() > 1 {
                { crumbs::view(&props.zoom.crumbs, &props.names, lang, &props.onzoom) }
            }
            <div class="last-tools">
                <button type="button" class="switch opener" aria-expanded={is_open.to_string()} onclick={toggle_drawer}>
                    { timeline::TOOLS.get(lang) }
                </button>
                if full_screen::is_allowed() {
                    <IconButton icon={icons::FULL_SCREEN} label={words::player::FULL_SCREEN.get(lang)}
                        onpress={&props.onfullscreen} />
                }
            </div>
            if *is_open {
                { drawer(props) }
            }
        </div>
    }
}

fn block_control(block: BlockView, props: &ToolBarProps) -> Html {
    let lang = props.lang;
    let set = |disks| emits(&props.ontransport, TransportAction::SetBlock(disks));
    html! {
        <div class="block">
            { switch(stepping::BLOCK.get(lang), stepping::BLOCK_HELP.get(lang), block.is_on(),
                emits(&props.ontransport, TransportAction::SetBlock(block.toggled))) }
            if block.is_on() {
                <IconButton icon={icons::LESS} label={stepping::SMALLER_BLOCK.get(lang)} onpress={set(block.lower)} />
                <span aria-live="polite">{ say!(lang, timeline::DISKS, count = block.disks) }</span>
                <IconButton icon={icons::MORE} label={stepping::LARGER_BLOCK.get(lang)}
                    is_enabled={block.higher.is_some()} onpress={set(block.higher.unwrap_or(block.disks))} />
            }
        </div>
    }
}

fn drawer(props: &ToolBarProps) -> Html {
    let lang = props.lang;
    let zoom = &props.zoom;
    let tools = [
        (timeline::ZOOM_IN, zoom.can_zoom_in, ZoomAction::In),
        (timeline::ZOOM_OUT, zoom.crumbs.len() > 1, ZoomAction::Out),
        (timeline::STEP_OVER, zoom.can_advance, ZoomAction::StepOver),
        (timeline::STEP_OUT, zoom.can_advance, ZoomAction::StepOut),
    ];
    html! {
        <div class="drawer">
            for (label, is_enabled, action) in tools {
                <TextButton label={label.get(lang)} {is_enabled} repeats=true onpress={emits(&props.onzoom, action)} />
            }
            if let Some(is_enabled) = zoom.can_follow_disk {
                <TextButton label={timeline::FOLLOW_DISK.get(lang)} {is_enabled}
                    onpress={emits(&props.onfollow, FollowAction::Toggle)} />
            }
        </div>
    }
}
