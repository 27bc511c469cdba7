//! What the toolbar's Panels and More buttons open.

use super::buttons::{TextButton, switch};
use super::player::PlayerProps;
use super::speed_menu;
use super::toolbar::ModeButtons;
use crate::browser::full_screen;
use crate::handlers::{Handlers, emits};
use anystep_model::{ExerciseAction, FollowAction, Model, TransportAction, ZoomAction};
use anystep_solver::{Mode, Text};
use anystep_words::{player as words, predict, stepping, timeline, write};
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawer {
    Panels,
    Tools,
}

pub(super) fn view(
    drawer: Drawer,
    model: &Model,
    props: &PlayerProps,
    handlers: &Handlers,
) -> Html {
    let chooser = props.chooser.map(|chooser| (chooser.view)(model, handlers));
    html! {
        <div class="drawer">
            <div class="drawer-start" />
            if drawer == Drawer::Tools {
                { tools(model, props.is_page(), handlers) }
                // A narrow toolbar has no button for the panels.
                <div class="narrow-only">{ chooser }</div>
            } else {
                { chooser }
            }
        </div>
    }
}

/// A tool that changes how the player works closes the drawer, which on a phone stands in the way.
fn closing<A: 'static>(callback: &Callback<A>, handlers: &Handlers) -> Callback<A> {
    let callback = callback.clone();
    let ondrawer = handlers.drawer.clone();
    Callback::from(move |action| {
        callback.emit(action);
        ondrawer.emit(None);
    })
}

/// Only the page offers the exercises, as an embedded player may lack their code.
fn tools(model: &Model, is_page: bool, handlers: &Handlers) -> Html {
    let lang = model.lang();
    let has_calls = model.solution().own_moves().is_none();
    let transport = model.transport();
    let go = |action| emits(&handlers.transport, action);
    html! {
        <div class="tools">
            <ModeButtons class="narrow-only" {lang} by={has_calls.then(|| model.stepping().by)}
                ontry={&handlers.try_it} ontransport={closing(&handlers.transport, handlers)} />
            if is_page && model.has_exercises() {
                for (label, mode) in [(write::BEGIN, Mode::Write), (predict::BEGIN, Mode::Predict)] {
                    <TextButton label={label.get(lang)} onpress={emits(&handlers.exercise, ExerciseAction::Begin(mode))} />
                }
            }
            { speed_menu::view(&model.speed(), lang, &handlers.transport) }
            if has_calls {
                { call_tools(model, handlers) }
            }
            <TextButton label={words::FIRST.get(lang)} is_enabled={transport.can_rewind} onpress={go(TransportAction::First)} />
            <TextButton label={words::LAST.get(lang)} is_enabled={transport.can_advance} onpress={go(TransportAction::Last)} />
            if full_screen::is_allowed() {
                <TextButton label={words::FULL_SCREEN.get(lang)} onpress={closing(&handlers.full_screen, handlers)} />
            }
        </div>
    }
}

fn call_tools(model: &Model, handlers: &Handlers) -> Html {
    let lang = model.lang();
    let zoom = model.zoom();
    let tool = |label: Text, help: Text, is_enabled: bool, action: ZoomAction| {
        html! {
            <TextButton label={label.get(lang)} help={help.get(lang)} {is_enabled} repeats=true
                onpress={emits(&handlers.zoom, action)} />
        }
    };
    let block = model.stepping().block.map(|block| {
        let action = TransportAction::SetBlock(block.toggled);
        switch(
            stepping::BLOCK.get(lang),
            stepping::BLOCK_HELP.get(lang),
            block.is_on(),
            emits(&closing(&handlers.transport, handlers), action),
        )
    });
    html! {
        <>
            { tool(timeline::STEP_OVER, timeline::STEP_OVER_HELP, zoom.can_advance, ZoomAction::StepOver) }
            { tool(timeline::STEP_OUT, timeline::STEP_OUT_HELP, zoom.can_advance, ZoomAction::StepOut) }
            { block.unwrap_or_default() }
            { tool(timeline::ZOOM_IN, timeline::ZOOM_IN_HELP, zoom.can_zoom_in, ZoomAction::In) }
            { tool(timeline::ZOOM_OUT, timeline::ZOOM_OUT_HELP, zoom.crumbs.len() > 1, ZoomAction::Out) }
            if let Some(is_enabled) = zoom.can_follow_disk {
                <TextButton label={timeline::FOLLOW_DISK.get(lang)} help={timeline::FOLLOW_DISK_HELP.get(lang)} {is_enabled}
                    onpress={emits(&closing(&handlers.follow, handlers), FollowAction::Toggle)} />
            }
        </>
    }
}
