//! The explanations under the player, put together from the model.

mod bits;
mod calls;
mod chooser;
mod code;
mod code_frames;
mod code_tools;
mod map;
mod pegs;
pub(super) mod steps;
pub(super) mod tree;

use super::PlayerProps;
use crate::handlers::Handlers;
use anystep_model::Model;
use anystep_solver::Text;
use anystep_solver::view::Panel;
use anystep_words::panel as words;
use bits::BitsPanel;
use calls::CallsPanel;
use chooser::Chooser;
use code::CodePanel;
use map::MapPanel;
use pegs::PegsPanel;
use yew::prelude::*;

pub fn title(panel: Panel) -> Text {
    match panel {
        Panel::Tree => words::TREE,
        Panel::Steps => words::STEPS,
        Panel::Calls => words::CALLS,
        Panel::Code => words::CODE,
        Panel::Bits => words::BITS,
        Panel::Map => words::MAP,
        Panel::Pegs => words::PEGS,
    }
}

pub(super) fn view(model: &Model, props: &PlayerProps, handlers: &Handlers) -> Html {
    let lang = model.lang();
    html! {
        <div class="explanations">
            if props.has_chooser {
                <Chooser {lang} kind={model.solution().spec().kind()} shown={model.panels().to_vec()}
                    onaction={&handlers.panel} />
            }
            <div class="panels">
                for panel in model.side_panels() {
                    <div key={panel.name()} class="panel" data-panel={panel.name()} role="group"
                        aria-label={title(panel).get(lang)} tabindex="0">
                        { content(panel, model, props, handlers) }
                    </div>
                }
            </div>
        </div>
    }
}

fn content(panel: Panel, model: &Model, props: &PlayerProps, handlers: &Handlers) -> Option<Html> {
    let lang = model.lang();
    let names = model.peg_names().clone();
    Some(match panel {
        Panel::Map => html! {
            <MapPanel {lang} {names} solution={model.solution().clone()} scope={model.scope().clone()}
                position={model.position()?} />
        },
        Panel::Pegs => html! { <PegsPanel {lang} {names} position={model.position()?} /> },
        // The others explain the solution, which the reader's own moves are not.
        _ if model.attempt().is_some() => {
            html! { <p class="help">{ words::WATCH_ONLY.get(lang) }</p> }
        }
        Panel::Tree | Panel::Steps => Html::default(),
        Panel::Calls => html! {
            <CallsPanel {lang} view={model.calls(props.call_rows)} onpage={&handlers.panel} onzoom={&handlers.zoom} />
        },
        Panel::Code => html! {
            <CodePanel {lang} {names} solution={model.solution().clone()} view={model.code()} onaction={&handlers.panel} />
        },
        Panel::Bits => {
            html! { <BitsPanel {lang} {names} view={model.bits()} onaction={&handlers.panel} /> }
        }
    })
}
