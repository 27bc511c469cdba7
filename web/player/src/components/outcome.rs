//! How someone's own moves end, in place of the solution's parts.

use super::prose::translatable;
use anystep_model::view::OutcomeView;
use yew::prelude::*;

pub(super) fn view(view: &OutcomeView) -> Html {
    html! {
        <p class={if view.is_refusal { "note outcome refusal" } else { "note outcome" }}
            part={view.is_refusal.then_some("error")} role="status">
            { translatable(&view.text) }
        </p>
    }
}
