//! Links within the page.

use crate::address;
use anystep_solver::Fields;
use yew::prelude::*;

/// Handles a click on a link here, unless the reader wants it in a new tab.
pub fn plain_click(follow: Callback<()>) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            follow.emit(());
        }
    })
}

#[derive(Properties, PartialEq)]
pub struct PuzzleLinkProps {
    pub label: AttrValue,
    pub fields: Fields,
    pub onopen: Callback<Fields>,
}

/// Opens a puzzle in the player, and brings the player into view.
#[component]
pub fn PuzzleLink(props: &PuzzleLinkProps) -> Html {
    let fields = props.fields.clone();
    let onclick = plain_click(props.onopen.reform(move |()| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        fields.clone()
    }));
    html! { <a href={address::suffix(&props.fields)} {onclick}>{ &props.label }</a> }
}
