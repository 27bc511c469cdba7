//! Choosing a panel.

use super::title;
use crate::handlers::emits;
use anystep_model::PanelAction;
use anystep_solver::Lang;
use anystep_solver::view::Panel;
use anystep_words::panel as words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TabsProps {
    pub lang: Lang,
    pub offered: Vec<Panel>,
    pub shown: Vec<Panel>,
    pub onaction: Callback<PanelAction>,
}

#[component]
pub fn Tabs(props: &TabsProps) -> Html {
    html! {
        <div class="tabs" role="group" aria-label={words::EXPLANATIONS.get(props.lang)}>
            for &panel in &props.offered {
                <button type="button" aria-pressed={props.shown.contains(&panel).to_string()}
                    onclick={emits(&props.onaction, PanelAction::Toggle(panel))}>
                    { title(panel).get(props.lang) }
                </button>
            }
        </div>
    }
}
