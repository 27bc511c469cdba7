//! The controls for watching, as many as the `ui` option asks for.

use super::block_size;
use super::drawer::Drawer;
use super::outcome;
use super::parts::Parts;
use super::slider::Slider;
use super::transport::Transport;
use super::{PlayerProps, crumbs, toolbar};
use crate::handlers::Handlers;
use anystep_model::Model;
use anystep_solver::{Panel, Ui};
use yew::prelude::*;

/// The slider and its buttons. `sentence` is the slider's value in words.
pub(super) fn view(
    model: &Model,
    sentence: String,
    props: &PlayerProps,
    drawer: Option<Drawer>,
    handlers: &Handlers,
) -> Html {
    match model.look().ui {
        Ui::Full => html! {
            <>
                { slider(model, sentence, handlers) }
                { toolbar::view(model, props.is_page(), drawer, handlers) }
            </>
        },
        Ui::Minimal => one_row(model, sentence, handlers),
        Ui::None => Html::default(),
    }
}

pub(super) fn one_row(model: &Model, sentence: String, handlers: &Handlers) -> Html {
    html! {
        <div class="one-row">
            <Transport lang={model.lang()} view={model.transport()} onaction={&handlers.transport} />
            { slider(model, sentence, handlers) }
        </div>
    }
}

fn slider(model: &Model, sentence: String, handlers: &Handlers) -> Html {
    html! { <Slider lang={model.lang()} view={model.slider()} {sentence} onaction={&handlers.slider} /> }
}

/// What is laid out along the steps, under the buttons.
pub(super) fn timeline(model: &Model, props: &PlayerProps, handlers: &Handlers) -> Html {
    let is_full = model.look().ui == Ui::Full;
    let tree = props
        .panel_views
        .filter(|_| model.panels().contains(&Panel::Tree));
    // A quiet figure speaks of its own moves only if one breaks a rule.
    let outcome = model.outcome().filter(|view| is_full || view.has_refusal);
    html! {
        <>
            if is_full {
                { settings(model, handlers) }
            }
            if let Some(views) = tree {
                { (views.under_slider)(model, handlers) }
            } else if let Some(view) = outcome {
                { outcome::view(&view) }
            } else if is_full {
                <Parts lang={model.lang()} names={model.peg_names().clone()} view={model.parts()} onaction={&handlers.zoom} />
            }
            { props.panel_views.map(|views| (views.end_of_stage)(model, handlers)).unwrap_or_default() }
        </>
    }
}

/// The controls of blocks and of the zoom, which appear once the reader uses those.
fn settings(model: &Model, handlers: &Handlers) -> Html {
    if model.solution().own_moves().is_some() {
        return Html::default();
    }
    let lang = model.lang();
    let block = model.stepping().block.filter(|block| block.is_on());
    let crumbs = model.zoom().crumbs;
    html! {
        if block.is_some() || crumbs.len() > 1 {
            <div class="settings">
                if let Some(view) = block {
                    { block_size::view(view, lang, &handlers.transport) }
                }
                if crumbs.len() > 1 {
                    { crumbs::view(&crumbs, model.peg_names(), lang, &handlers.zoom) }
                }
            </div>
        }
    }
}
