//! The controls for watching, as many as the `ui` option asks for.

use super::buttons::TextButton;
use super::outcome::Outcome;
use super::parts::Parts;
use super::slider::Slider;
use super::speed_menu::SpeedMenu;
use super::step_field::StepField;
use super::tool_bar::ToolBar;
use super::transport::Transport;
use crate::handlers::Handlers;
use anystep_model::Model;
use anystep_solver::Ui;
use anystep_words as words;
use yew::prelude::*;

/// `sentence` is the slider's value in words, and `tree` stands under the slider.
pub(super) fn view(
    model: &Model,
    sentence: String,
    tree: Option<Html>,
    handlers: &Handlers,
) -> Html {
    let lang = model.lang();
    let slider =
        html! { <Slider {lang} view={model.slider()} {sentence} onaction={&handlers.slider} /> };
    match model.look().ui {
        Ui::Full => full(model, slider, tree, handlers),
        Ui::Minimal => html! {
            <>
                <div class="one-row">
                    <Transport {lang} view={model.transport()} has_ends=false onaction={&handlers.transport} />
                    { slider }
                </div>
                { tree }
                { refusal(model) }
            </>
        },
        Ui::None => tree.unwrap_or_else(|| refusal(model)),
    }
}

/// A quiet figure speaks of its own moves only if one breaks a rule.
fn refusal(model: &Model) -> Html {
    html! {
        if let Some(view) = model.outcome().filter(|view| view.has_refusal) {
            <Outcome {view} />
        }
    }
}

fn full(model: &Model, slider: Html, tree: Option<Html>, handlers: &Handlers) -> Html {
    let lang = model.lang();
    let names = model.peg_names();
    html! {
        <>
            { slider }
            if let Some(tree) = tree {
                { tree }
            } else if let Some(view) = model.outcome() {
                <Outcome {view} />
            } else {
                <Parts {lang} names={names.clone()} view={model.parts()} onaction={&handlers.zoom} />
            }
            <div class="transport">
                <div class="moving">
                    <Transport {lang} view={model.transport()} has_ends=true onaction={&handlers.transport} />
                    <TextButton label={words::attempt::TRY.get(lang)} onpress={&handlers.try_it} />
                </div>
                <div class="placing">
                    <StepField {lang} view={model.step_field()} onaction={&handlers.field} />
                    <SpeedMenu {lang} view={model.speed()} onaction={&handlers.transport} />
                </div>
            </div>
            // The tool bar is about calls, which a list of moves does not have.
            if model.solution().own_moves().is_none() {
                <ToolBar {lang} names={names.clone()} stepping={model.stepping()} zoom={model.zoom()}
                    ontransport={&handlers.transport} onzoom={&handlers.zoom} onfollow={&handlers.follow}
                    onfullscreen={&handlers.full_screen} />
            }
        </>
    }
}
