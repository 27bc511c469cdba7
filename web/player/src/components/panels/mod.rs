//! The explanations under the player, put together from the model.

mod bits;
mod calls;
mod chooser;
mod code;
mod code_frames;
mod code_tools;
mod code_trace;
mod counts;
mod levels;
mod map;
mod pegs;
mod steps;
mod tree;

pub use chooser::{CHOOSER, Chooser};
pub(super) use code::coloured_code;
pub(super) use code_tools::CopyProgram;
pub(super) use tree::state_name;

use super::PlayerProps;
use crate::handlers::Handlers;
use anystep_model::Model;
use anystep_solver::{Panel, Text, Ui};
use anystep_words::panel as words;
use bits::BitsPanel;
use calls::CallsPanel;
use code::CodePanel;
use counts::CountsPanel;
use map::MapPanel;
use std::rc::Rc;
use steps::StepsPanel;
use tree::TreePanel;
use yew::prelude::*;

/// The player reaches the panels only through these, so a host that does not name [`PANEL_VIEWS`] has none of their
/// code in its wasm.
pub struct PanelViews {
    /// The tree, in place of the row of parts.
    pub(super) under_slider: fn(&Model, &Handlers) -> Html,
    /// The steps, after the controls.
    pub(super) end_of_stage: fn(&Model, &Handlers) -> Html,
    /// The panels that stand apart from the board.
    pub(super) beside_stage: fn(&Model, &PlayerProps, &Handlers) -> Html,
    /// `mode=write` or `mode=predict`, in place of the stage.
    pub(super) exercise: fn(&Model, &PlayerProps, &Rc<Handlers>) -> Html,
}

pub static PANEL_VIEWS: PanelViews = PanelViews {
    under_slider: tree_panel,
    end_of_stage,
    beside_stage,
    exercise: super::exercise::view,
};

impl PartialEq for PanelViews {
    fn eq(&self, other: &PanelViews) -> bool {
        std::ptr::eq(self, other)
    }
}

pub fn title(panel: Panel) -> Text {
    match panel {
        Panel::Tree => words::TREE,
        Panel::Steps => words::STEPS,
        Panel::Calls => words::CALLS,
        Panel::Code => words::CODE,
        Panel::Bits => words::BITS,
        Panel::Counts => words::COUNTS,
        Panel::Map => words::MAP,
        Panel::Pegs => words::PEGS,
    }
}

pub(super) fn tree_panel(model: &Model, handlers: &Handlers) -> Html {
    let lang = model.lang();
    html! {
        <div class="tree" data-panel="tree" role="group" aria-label={words::TREE.get(lang)}>
            <TreePanel {lang} names={model.peg_names().clone()} view={model.tree()} onaction={&handlers.zoom} />
        </div>
    }
}

fn end_of_stage(model: &Model, handlers: &Handlers) -> Html {
    html! {
        if model.panels().contains(&Panel::Steps) {
            <StepsPanel view={model.steps()} onaction={&handlers.zoom} />
        }
    }
}

fn beside_stage(model: &Model, props: &PlayerProps, handlers: &Handlers) -> Html {
    // An embedded player has reserved the room of every panel, but the page can do without those that an attempt lacks.
    let offered = model.offered_panels();
    let is_shown = |panel: &Panel| !props.is_page() || offered.contains(panel);
    let panels: Vec<Panel> = model.side_panels().filter(is_shown).collect();
    if panels.is_empty() {
        return Html::default();
    }
    let lang = model.lang();
    html! {
        <div class="explanations">
            <div class="panels">
                for panel in panels {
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
        Panel::Pegs => pegs::view(&*model.position()?, &names, lang),
        // The remaining panels explain the solution, which the reader's own moves are not.
        _ if model.attempt().is_some() => {
            html! { <p class="help">{ words::WATCH_ONLY.get(lang) }</p> }
        }
        Panel::Tree | Panel::Steps => Html::default(),
        Panel::Calls => {
            let rows = props.call_rows;
            let view = match model.look().ui {
                // One more call fits in the pager's room.
                Ui::None => model.calls_without_pager(rows + 1, rows),
                Ui::Minimal | Ui::Full => model.calls(rows),
            };
            html! {
                <CallsPanel {lang} solution={model.solution().clone()} {view} onpage={&handlers.panel} onzoom={&handlers.zoom} />
            }
        }
        Panel::Code => html! {
            <CodePanel {lang} {names} solution={model.solution().clone()} view={model.code()} onaction={&handlers.panel} />
        },
        Panel::Counts => {
            html! { <CountsPanel {lang} {names} spec={model.solution().spec().clone()} /> }
        }
        Panel::Bits => {
            html! { <BitsPanel {lang} {names} view={model.bits()} is_still={model.is_still_figure()} onaction={&handlers.panel} /> }
        }
    })
}
