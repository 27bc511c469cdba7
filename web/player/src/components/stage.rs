//! The board and the controls under it, put together from the model.

use super::attempt::AttemptControls;
use super::board::Board;
use super::buttons::TextButton;
use super::captions::{Captions, Spacer};
use super::follower::Follower;
use super::panels::steps::StepsPanel;
use super::panels::tree::TreePanel;
use super::parts::Parts;
use super::slider::Slider;
use super::speed_menu::SpeedMenu;
use super::step_field::StepField;
use super::tool_bar::ToolBar;
use super::transport::Transport;
use crate::handlers::Handlers;
use anystep_model::Model;
use anystep_model::view::BlockView;
use anystep_solver::view::Panel;
use anystep_words as words;
use yew::prelude::*;

pub(super) fn view(model: &Model, handlers: &Handlers) -> Html {
    stage(model, handlers).unwrap_or_else(|| {
        html! { <p class="error" part="error" role="alert">{ words::player::BROKEN.get(model.lang()) }</p> }
    })
}

fn stage(model: &Model, handlers: &Handlers) -> Option<Html> {
    let lang = model.lang();
    let controls = match model.attempt() {
        Some(_) => html! {
            <AttemptControls {lang} view={model.attempt_view()?} onaction={&handlers.attempt} onwatch={&handlers.watch} />
        },
        None => watching_controls(model, handlers)?,
    };
    Some(html! {
        <div class="stage">
            <div class="scene">
                <Board {lang} view={model.board()?} onfollow={&handlers.follow} onattempt={&handlers.attempt} />
                if let Some(disk) = model.followed_disk() {
                    <Follower {lang} {disk} disks={model.solution().spec().n()} onaction={&handlers.follow} />
                }
            </div>
            { controls }
        </div>
    })
}

fn watching_controls(model: &Model, handlers: &Handlers) -> Option<Html> {
    let lang = model.lang();
    let caption = model.caption()?;
    let sentence = caption.sentence();
    let announcement = model.announcement(&caption);
    let names = model.peg_names();
    let stepping = model.stepping();
    let solution = model.solution().clone();
    let spacer = if stepping.block.is_some_and(BlockView::is_on) {
        Spacer::LongestHopOf(solution, names.clone(), lang)
    } else {
        Spacer::LongestOf(solution, names.clone(), lang)
    };
    Some(html! {
        <>
            <Captions {caption} {spacer} />
            <Slider {lang} view={model.slider()} {sentence} onaction={&handlers.slider} />
            if model.panels().contains(&Panel::Tree) {
                <div class="tree" data-panel="tree" role="group" aria-label={words::panel::TREE.get(lang)}>
                    <TreePanel {lang} names={names.clone()} view={model.tree()} onaction={&handlers.zoom} />
                </div>
            } else {
                <Parts {lang} names={names.clone()} view={model.parts()} onaction={&handlers.zoom} />
            }
            <div class="transport">
                <div class="moving">
                    <Transport {lang} view={model.transport()} onaction={&handlers.transport} />
                    <TextButton label={words::attempt::TRY.get(lang)} onpress={&handlers.try_it} />
                </div>
                <div class="placing">
                    <StepField {lang} view={model.step_field()} onaction={&handlers.field} />
                    <SpeedMenu {lang} view={model.speed()} onaction={&handlers.transport} />
                </div>
            </div>
            <ToolBar {lang} names={names.clone()} {stepping} zoom={model.zoom()} ontransport={&handlers.transport}
                onzoom={&handlers.zoom} onfollow={&handlers.follow} onfullscreen={&handlers.full_screen} />
            if model.panels().contains(&Panel::Steps) {
                <StepsPanel view={model.steps()} onaction={&handlers.zoom} />
            }
            <div class="unseen" role="status">{ announcement }</div>
        </>
    })
}
