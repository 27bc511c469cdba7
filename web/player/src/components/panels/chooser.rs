//! Choosing panels, grouped by the question that they answer.

use super::title;
use crate::handlers::emits;
use anystep_model::PanelAction;
use anystep_solver::{Lang, Panel, Text};
use anystep_words::chooser as words;
use yew::prelude::*;

const QUESTIONS: [(Text, &[Panel]); 3] = [
    (words::HOW, &[Panel::Tree, Panel::Code, Panel::Counts]),
    (words::WHICH, &[Panel::Calls, Panel::Bits]),
    (words::WHERE, &[Panel::Steps, Panel::Map, Panel::Pegs]),
];

#[derive(Properties, PartialEq)]
pub struct ChooserProps {
    pub lang: Lang,
    pub offered: Vec<Panel>,
    pub shown: Vec<Panel>,
    pub onaction: Callback<PanelAction>,
}

#[component]
pub fn Chooser(props: &ChooserProps) -> Html {
    let group = |(question, panels): (Text, &[Panel])| {
        let mut panels = panels.to_vec();
        panels.retain(|panel| props.offered.contains(panel));
        html! {
            if !panels.is_empty() {
                <fieldset>
                    <legend>{ question.get(props.lang) }</legend>
                    for panel in panels {
                        <button type="button" class="switch" aria-pressed={props.shown.contains(&panel).to_string()}
                            onclick={emits(&props.onaction, PanelAction::Toggle(panel))}>
                            { title(panel).get(props.lang) }
                        </button>
                    }
                </fieldset>
            }
        }
    };
    html! { <div class="chooser">{ for QUESTIONS.map(group) }</div> }
}
