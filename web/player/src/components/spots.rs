//! During an attempt, a button over each peg or cell. They share one tab stop.

use crate::browser::focus_in_place;
use anystep_model::AttemptAction;
use anystep_model::view::labels;
use anystep_scene::{Position, Spot, Target, runs};
use anystep_solver::{Lang, Peg, PegNames, State};
use anystep_words::{self as words, say};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SpotsProps {
    pub lang: Lang,
    pub names: PegNames,
    pub frame: Rc<Position>,
    pub targets: Vec<Target>,
    pub cursor: Spot,
    /// The focus goes to the cursor whenever this changes, unless to 0.
    pub focus_requests: u32,
    pub onaction: Callback<AttemptAction>,
}

fn label(spot: Spot, state: &State, names: &PegNames, lang: Lang) -> Option<String> {
    Some(match state {
        State::Towers(towers) => {
            let peg = Peg(spot.try_into().ok()?);
            let disks = runs(towers.stacks().get(peg.index())?, lang);
            say!(lang, words::attempt::PEG_SPOT, peg = names.of(peg), disks)
        }
        State::Row(row) => {
            let content = labels::of_cell(row.cell(spot)?, lang);
            say!(lang, words::attempt::CELL_SPOT, cell = spot, content)
        }
    })
}

#[component]
pub fn Spots(props: &SpotsProps) -> Html {
    let group = use_node_ref();
    use_effect_with(props.focus_requests, {
        let group = group.clone();
        move |&focus_requests| {
            if let Some(group) = group.cast::<Element>().filter(|_| focus_requests > 0)
                && let Ok(Some(cursor)) = group.query_selector("[tabindex='0']")
            {
                focus_in_place(&cursor);
            }
        }
    });
    let button = |Target { spots, area }: &Target| {
        let spot = spots.middle();
        let onaction = props.onaction.clone();
        let onclick = move |event: MouseEvent| {
            // The board serves pointers. A screen reader clicks without one.
            if event.detail() == 0 {
                onaction.emit(AttemptAction::Choose(spot));
            }
        };
        let length = |length: f32| (length.round() as i32).to_string();
        html! {
            <rect key={spot} class="spot" role="button" data-spot={spot.to_string()} {onclick}
                aria-label={label(spot, &props.frame.state, &props.names, props.lang)}
                tabindex={if spot == props.cursor { "0" } else { "-1" }}
                x={length(area.x)} y={length(area.y)} width={length(area.width)} height={length(area.height)} />
        }
    };
    html! { <g ref={group}>{ for props.targets.iter().map(button) }</g> }
}
