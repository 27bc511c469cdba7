//! The board and what stands under it, put together from the model.

use super::attempt::AttemptControls;
use super::board::Board;
use super::brief::Brief;
use super::captions::{self, Spacer};
use super::follower::Follower;
use super::player::PlayerProps;
use super::{PanelViews, controls};
use crate::handlers::Handlers;
use anystep_model::Model;
use anystep_model::view::BlockView;
use anystep_solver::{Panel, Ui};
use anystep_words as words;
use yew::prelude::*;

pub(super) fn view(model: &Model, props: &PlayerProps, handlers: &Handlers) -> Html {
    stage(model, props, handlers).unwrap_or_else(|| {
        html! { <p class="error" part="error" role="alert">{ words::player::BROKEN.get(model.lang()) }</p> }
    })
}

fn stage(model: &Model, props: &PlayerProps, handlers: &Handlers) -> Option<Html> {
    let below = match model.attempt() {
        Some(_) => attempt_controls(model, handlers)?,
        None => watch_controls(model, props.panel_views, handlers)?,
    };
    Some(html! {
        <div class="stage">
            { brief(model, props) }
            if model.shows_board() {
                { scene(model, handlers)? }
            }
            { below }
        </div>
    })
}

/// While watching, the page states the rule itself, and a quiet figure leaves that to its article.
fn brief(model: &Model, props: &PlayerProps) -> Html {
    let stands_alone = !props.has_chooser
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
                <Board {lang} view={model.board()?} click={model.board_click()} is_tab_stop={!model.is_still_figure()}
                    onfollow={&handlers.follow} ontransport={&handlers.transport} onattempt={&handlers.attempt} />
            </div>
            if let Some(view) = model.follower() {
                <Follower {lang} {view} onaction={&handlers.follow} />
            }
        </>
    })
}

fn attempt_controls(model: &Model, handlers: &Handlers) -> Option<Html> {
    let view = model.attempt_view()?;
    let spacer = Spacer::Given(view.longest_score.clone());
    Some(html! {
        <>
            { captions::view(model, view.score.clone(), spacer) }
            <AttemptControls lang={model.lang()} ui={model.look().ui} {view} onaction={&handlers.attempt}
                ontransport={&handlers.transport} onwatch={&handlers.watch} onlarger={handlers.larger.clone()} />
        </>
    })
}

fn watch_controls(model: &Model, panels: Option<&PanelViews>, handlers: &Handlers) -> Option<Html> {
    let caption = model.caption()?;
    let sentence = caption.sentence();
    let announcement = model.announcement(&caption);
    let tree = panels
        .filter(|_| model.panels().contains(&Panel::Tree))
        .map(|views| (views.under_slider)(model, handlers));
    Some(html! {
        <>
            { captions::view(model, caption, spacer(model)) }
            { controls::view(model, sentence, tree, handlers) }
            { panels.map(|views| (views.end_of_stage)(model, handlers)) }
            <div class="unseen" role="status">{ announcement }</div>
        </>
    })
}

fn spacer(model: &Model) -> Spacer {
    let solution = model.solution().clone();
    let names = model.peg_names().clone();
    if model.stepping().block.is_some_and(BlockView::is_on) {
        Spacer::LongestHopOf(solution, names, model.lang())
    } else {
        Spacer::LongestOf(solution, names, model.lang())
    }
}
