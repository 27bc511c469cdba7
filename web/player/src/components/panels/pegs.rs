//! Each peg's disks as text.

use crate::pointing;
use anystep_scene::{Position, runs};
use anystep_solver::{Lang, Peg, PegNames, State};
use yew::prelude::*;

pub(super) fn view(position: &Position, names: &PegNames, lang: Lang) -> Html {
    let stacks = match &position.state {
        State::Towers(towers) => towers.stacks(),
        State::Row(_) => Vec::new(),
    };
    html! {
        <dl>
            for (peg, stack) in (0..).map(Peg).zip(&stacks) {
                <div data-point={pointing::at_peg(peg)}>
                    <dt>{ names.of(peg) }</dt>
                    <dd>{ runs(stack, lang) }</dd>
                </div>
            }
        </dl>
    }
}
