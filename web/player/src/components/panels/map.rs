//! The Sierpiński map of the call in view.

use crate::components::Drawing;
use crate::pointing;
use anystep_model::Solution;
use anystep_scene::{Map, Position, Scene};
use anystep_solver::{Call, Lang, PegNames, Span};
use anystep_words::{self as words, say};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MapPanelProps {
    pub lang: Lang,
    pub names: PegNames,
    pub solution: Solution,
    pub scope: Call,
    pub position: Rc<Position>,
}

#[component]
pub fn MapPanel(props: &MapPanelProps) -> Html {
    let inputs = (
        props.solution.clone(),
        props.scope.clone(),
        props.names.clone(),
    );
    let map = use_memo(inputs, |(solution, scope, names)| {
        Map::new(&**solution, scope, names)
    });
    let (Some(map), Some(towers)) = (&*map, props.position.state.towers()) else {
        return Html::default();
    };
    let mut scene = Scene::default();
    scene.shapes.extend_from_slice(map.backdrop());
    scene.shapes.push(map.dot(towers));
    let disks = say!(props.lang, words::timeline::DISKS, count = map.disks);
    html! {
        <div class="map" data-point={pointing::at_pieces(Span::new(1, map.disks))}>
            <Drawing scene={Rc::new(scene)} size={Map::SIZE} />
            <p class="help">{ say!(props.lang, words::panel::MAP_HELP, disks) }</p>
        </div>
    }
}
