//! A board that only shows a position.

use anystep_player::Drawing;
use anystep_scene::{Scene, Size, describe_state};
use anystep_solver::{Lang, PegNames, State};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BoardFigureProps {
    pub lang: Lang,
    /// What the scene shows, for screen readers.
    pub state: State,
    #[prop_or_default]
    pub names: PegNames,
    pub scene: Rc<Scene>,
    pub size: Size,
}

#[component]
pub fn BoardFigure(props: &BoardFigureProps) -> Html {
    html! {
        <div class="figure" role="img" aria-label={describe_state(&props.state, &props.names, props.lang)}>
            <Drawing scene={&props.scene} size={props.size} />
        </div>
    }
}
