//! The puzzle's goal and its rule.

use super::prose::translatable;
use anystep_model::Solution;
use anystep_model::view::RulesView;
use anystep_solver::{Lang, PegNames};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BriefProps {
    pub lang: Lang,
    pub names: PegNames,
    pub solution: Solution,
    /// Where the reader took over, in words.
    #[prop_or_default]
    pub takeover: Option<String>,
}

#[component]
pub fn Brief(props: &BriefProps) -> Html {
    let RulesView { goal, rule } = RulesView::of(props.solution.rules(), &props.names, props.lang);
    html! {
        <p class="brief">
            <b>{ translatable(&goal) }</b>
            { " " }
            if let Some(takeover) = &props.takeover {
                <b>{ translatable(takeover) }</b>
                { " " }
            }
            { translatable(rule) }
        </p>
    }
}
