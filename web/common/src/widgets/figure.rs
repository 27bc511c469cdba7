//! A board that only shows a position.

use anystep_player::Drawing;
use anystep_scene::{Scene, Size, describe_state};
use anystep_solver::{Lang, PegNames, State};
use std::rc::Rc;
use yew::prelude::*;

/// `state` is what the scene shows, for screen readers.
pub fn board_figure(scene: Scene, size: Size, state: &State, names: &PegNames, lang: Lang) -> Html {
    html! {
        <div class="figure" role="img" aria-label={describe_state(state, names, lang)}>
            <Drawing scene={Rc::new(scene)} {size} />
        </div>
    }
}
