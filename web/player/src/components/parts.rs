//! The parts of the call in view, under the slider.

use super::aria;
use crate::browser::use_size;
use crate::handlers::emits;
use crate::pointing;
use anystep_model::view::PartsView;
use anystep_model::view::labels::{self, Label};
use anystep_model::{Segment, ZoomAction};
use anystep_solver::{Lang, Node, PegNames};
use anystep_words as words;
use yew::prelude::*;

/// The style sheet has a rule for each share of the row, since a strict CSP forbids `style` attributes.
const SHARES: u32 = 8;
/// The row has this width until it has been measured.
const FIRST_WIDTH: f32 = 260.0;

#[derive(Properties, PartialEq)]
pub struct PartsProps {
    pub lang: Lang,
    pub names: PegNames,
    pub view: PartsView,
    pub onaction: Callback<ZoomAction>,
}

#[component]
pub fn Parts(props: &PartsProps) -> Html {
    let PartsProps {
        view, names, lang, ..
    } = props;
    let row = use_node_ref();
    let width = use_size(&row).map_or(FIRST_WIDTH, |size| size.width);
    let shown = view.labels(width, names, *lang);
    html! {
        <div ref={row} class="parts" role="group" aria-label={words::timeline::TIMELINE.get(*lang)}>
            for (place, (segment, shown)) in view.segments.iter().zip(shown).enumerate() {
                { part(segment, shown, view.current == Some(place), props) }
            }
        </div>
    }
}

fn part(segment: &Segment, shown: Option<Label>, is_current: bool, props: &PartsProps) -> Html {
    let steps = &segment.steps;
    let label = labels::of_node(&segment.node, &props.names, props.lang);
    let tooltip = label.with_moves(steps, props.lang);
    let (class, action) = match &segment.node {
        Node::Call(call) => ("part call", ZoomAction::Enter(call.clone())),
        Node::Move(_) => ("part", ZoomAction::GoTo(steps.last.clone())),
    };
    let half_shares = steps.moves().share_of(&props.view.moves, 2 * SHARES);
    html! {
        <button type="button" {class} aria-label={tooltip.clone()} title={tooltip} aria-current={aria(is_current)}
            data-share={half_shares.div_ceil(2).to_string()} data-point={pointing::at_pieces(segment.pieces())}
            onclick={emits(&props.onaction, action)}>
            if let Some(Label { name, detail }) = shown {
                <span class="name">{ name }</span>
                { " " }
                <span class="detail">{ detail }</span>
            }
        </button>
    }
}
