//! The board and what stands under it, put together from the model.

use super::attempt;
use super::board::Board;
use super::brief::Brief;
use super::captions::{self, Spacer};
use super::controls;
use super::drawer::{self, Drawer};
use super::follower::Follower;
use super::player::PlayerProps;
use super::toolbar::DrawerButton;
use crate::handlers::Handlers;
use anystep_model::Model;
use anystep_model::view::BlockView;
use anystep_solver::Ui;
use anystep_words as words;
use yew::prelude::*;

/// The parts of the stage that differ between watching and an attempt.
struct ModeParts {
    caption: Html,
    controls: Html,
    timeline: Html,
}

pub(super) fn view(
    model: &Model,
    props: &PlayerProps,
    drawer: Option<Drawer>,
    handlers: &Handlers,
) -> Html {
    stage(model, props, drawer, handlers).unwrap_or_else(|| {
        html! { <p class="error" part="error" role="alert">{ words::player::BROKEN.get(model.lang()) }</p> }
    })
}

fn stage(
    model: &Model,
    props: &PlayerProps,
    drawer: Option<Drawer>,
    handlers: &Handlers,
) -> Option<Html> {
    let parts = match model.attempt() {
        Some(_) => attempt_parts(model, props, drawer, handlers)?,
        None => watch_parts(model, props, drawer, handlers)?,
    };
    Some(html! {
        <div class="stage">
            <div class="stage-top">
                <div class="picture-area">
                    { brief(model, props) }
                    if model.shows_board() {
                        { scene(model, handlers)? }
                    }
                    { parts.caption }
                </div>
                <div class="controls">
                    { parts.controls }
                    if let Some(drawer) = drawer {
                        { drawer::view(drawer, model, props, handlers) }
                    }
                </div>
            </div>
            <div class="timeline">{ parts.timeline }</div>
        </div>
    })
}

/// While watching, the page states the rule itself, and a quiet figure leaves that to its article.
fn brief(model: &Model, props: &PlayerProps) -> Html {
    let stands_alone = !props.is_page()
        && model.look().ui == Ui::Full
        && model.shows_board()
        && model.solution().own_moves().is_none();
    html! {
        if model.attempt().is_some() || stands_alone {
            <Brief lang={model.lang()} names={model.peg_names().clone()} solution={model.solution().clone()}
                takeover={model.takeover()} />
        }
    }
}

fn scene(model: &Model, handlers: &Handlers) -> Option<Html> {
    let lang = model.lang();
    Some(html! {
        <>
            <div class="scene">
                <Board {lang} view={model.board()?} pauses_on_click={model.pauses_on_click()}
                    is_tab_stop={!model.is_still_figure()} ontransport={&handlers.transport} onattempt={&handlers.attempt} />
            </div>
            if let Some(view) = model.follower() {
                <Follower {lang} {view} onaction={&handlers.follow} />
            }
        </>
    })
}

fn attempt_parts(
    model: &Model,
    props: &PlayerProps,
    open: Option<Drawer>,
    handlers: &Handlers,
) -> Option<ModeParts> {
    let lang = model.lang();
    let view = model.attempt_view()?;
    let spacer = Spacer::Given(view.longest_score.clone());
    let panels_button = html! {
        if props.is_page() && !model.offered_panels().is_empty() {
            <DrawerButton {lang} drawer={Drawer::Panels} {open} onopen={&handlers.drawer} />
        }
    };
    Some(ModeParts {
        caption: captions::view(model, view.score.clone(), spacer),
        controls: attempt::view(&view, model, panels_button, handlers),
        timeline: Html::default(),
    })
}

fn watch_parts(
    model: &Model,
    props: &PlayerProps,
    drawer: Option<Drawer>,
    handlers: &Handlers,
) -> Option<ModeParts> {
    let caption = model.caption()?;
    let sentence = caption.sentence();
    let announcement = model.announcement(&caption);
    Some(ModeParts {
        caption: html! {
            <>
                { captions::view(model, caption, spacer(model)) }
                <div class="unseen" role="status">{ announcement }</div>
            </>
        },
        controls: controls::view(model, sentence, props, drawer, handlers),
        timeline: controls::timeline(model, props, handlers),
    })
}

pub(super) fn spacer(model: &Model) -> Spacer {
    let solution = model.solution().clone();
    let names = model.peg_names().clone();
    if model.stepping().block.is_some_and(BlockView::is_on) {
        Spacer::LongestHopOf(solution, names, model.lang())
    } else {
        Spacer::LongestOf(solution, names, model.lang())
    }
}
