//! The line under the board.

use super::prose::translatable_unless;
use anystep_model::view::longest_hop_caption;
use anystep_model::{Model, Solution};
use anystep_scene::Caption;
use anystep_solver::{Captioning, Lang, PegNames};
use yew::prelude::*;

/// An unseen caption that none of the real ones is longer than. It holds the height steady.
#[derive(Clone, PartialEq)]
pub enum Spacer {
    LongestOf(Solution, PegNames, Lang),
    LongestHopOf(Solution, PegNames, Lang),
    Given(Caption),
}

/// The player's own caption, or what the author has put in its place.
pub(super) fn view(model: &Model, caption: Caption, spacer: Spacer) -> Html {
    match model.captioning() {
        Captioning::Move => html! { <Captions {caption} {spacer} is_racing={model.is_busy()} /> },
        Captioning::Own(text) if model.shows_board() => own(text),
        Captioning::Own(_) | Captioning::None => Html::default(),
    }
}

pub(super) fn own(text: &str) -> Html {
    // The key gives a new text a new element, since translation may have replaced the old text node.
    html! { <p key={text} class="own-caption" part="caption" dir="auto" translate="yes">{ text }</p> }
}

#[derive(Properties, PartialEq)]
struct CaptionsProps {
    caption: Caption,
    spacer: Spacer,
    is_racing: bool,
}

#[component]
fn Captions(
    CaptionsProps {
        caption,
        spacer,
        is_racing,
    }: &CaptionsProps,
) -> Html {
    // The spacer's words are attributes, so that they are neither found nor copied.
    let ghost = use_memo(spacer.clone(), |spacer| {
        let longest = match spacer {
            Spacer::LongestOf(solution, names, lang) => Caption::longest(&**solution, names, *lang),
            Spacer::LongestHopOf(solution, names, lang) => {
                longest_hop_caption(solution, names, *lang)
            }
            Spacer::Given(caption) => caption.clone(),
        };
        html! {
            <p class="ghost">
                <span class="lead" data-text={longest.lead} />
                <span class="action" data-text={longest.action} />
            </p>
        }
    });
    html! {
        <div class="captions">
            <p part="caption">
                <span class="lead">{ translatable_unless(*is_racing, &caption.lead) }</span>
                <span class="action">{ translatable_unless(*is_racing, &caption.action) }</span>
            </p>
            { (*ghost).clone() }
        </div>
    }
}
