//! Each peg's disks as text.

use crate::pointing;
use anystep_scene::{Position, runs};
use anystep_solver::{Lang, Peg, PegNames, State};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PegsPanelProps {
    pub lang: Lang,
    pub names: PegNames,
    pub position: Rc<Position>,
}

#[component]
pub fn PegsPanel(
    PegsPanelProps {
        lang,
        names,
        position,
    }: &PegsPanelProps,
) -> Html {
    let stacks = match &position.state {
        State::Towers(towers) => towers.stacks(),
        State::Row(_) => Vec::new(),
    };
    html! {
        <dl>
            for (peg, stack) in (0..).map(Peg).zip(&stacks) {
                <div data-point={pointing::at_peg(peg)}>
                    <dt>{ names.of(peg) }</dt>
                    <dd>{ runs(stack, *lang) }</dd>
                </div>
            }
        </dl>
    }
}
