//! The line under the board.

use anystep_model::Solution;
use anystep_model::view::longest_hop_caption;
use anystep_scene::Caption;
use anystep_solver::Lang;
use anystep_solver::view::PegNames;
use yew::prelude::*;

/// An unseen caption that none of the real ones is longer than. It holds the height steady.
#[derive(Clone, PartialEq)]
pub enum Spacer {
    LongestOf(Solution, PegNames, Lang),
    LongestHopOf(Solution, PegNames, Lang),
    Given(Caption),
}

#[derive(Properties, PartialEq)]
pub struct CaptionsProps {
    pub caption: Caption,
    pub spacer: Spacer,
}

#[component]
pub fn Captions(CaptionsProps { caption, spacer }: &CaptionsProps) -> Html {
    // Its words are attributes, so that they are neither found nor copied.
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
                <span class="lead">{ &caption.lead }</span>
                <span class="action">{ &caption.action }</span>
            </p>
            { (*ghost).clone() }
        </div>
    }
}
