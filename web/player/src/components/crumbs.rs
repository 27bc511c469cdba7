//! The breadcrumb of zooms.

use super::aria;
use crate::handlers::emits;
use anystep_model::ZoomAction;
use anystep_model::view::{Crumb, labels};
use anystep_solver::{Lang, PegNames, Range};
use anystep_words::timeline as words;
use yew::prelude::*;

/// The last crumb is the call in view.
pub(super) fn view(
    crumbs: &[Crumb],
    names: &PegNames,
    lang: Lang,
    onaction: &Callback<ZoomAction>,
) -> Html {
    html! {
        <div class="crumbs" role="group" aria-label={words::BREADCRUMB.get(lang)}>
            for item in crumbs {
                { crumb(item, crumbs.last() == Some(item), names, lang, onaction) }
            }
        </div>
    }
}

fn crumb(
    crumb: &Crumb,
    is_in_view: bool,
    names: &PegNames,
    lang: Lang,
    onaction: &Callback<ZoomAction>,
) -> Html {
    let label = labels::of_task(crumb.call.task, names, lang);
    let steps = Range {
        first: crumb.call.start.clone(),
        last: crumb.call.last(),
    };
    let tooltip = label.with_moves(&steps, lang);
    html! {
        <button type="button" class={if crumb.follows_gap { "crumb after-gap" } else { "crumb" }}
            aria-label={tooltip.clone()} title={tooltip} aria-disabled={aria(is_in_view)}
            onclick={emits(onaction, ZoomAction::LeaveTo(crumb.depth))}>
            <span class="name">{ label.name }</span>
            { " " }
            <span class="detail">{ label.detail }</span>
        </button>
    }
}
