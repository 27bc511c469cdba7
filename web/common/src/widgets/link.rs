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

/// Opens a puzzle in the player, and brings the player into view.
pub fn puzzle_link(label: &str, fields: Fields, onopen: &Callback<Fields>) -> Html {
    let href = address::suffix(&fields);
    let onclick = plain_click(onopen.reform(move |()| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        fields.clone()
    }));
    html! { <a {href} {onclick}>{ label }</a> }
}
