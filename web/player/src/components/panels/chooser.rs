//! Choosing panels, grouped by the question that they answer.

use super::title;
use crate::handlers::emits;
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
    pub ontoggle: Callback<Panel>,
}

#[component]
pub fn Chooser(props: &ChooserProps) -> Html {
    let group = |(question, panels): (Text, &[Panel])| {
        let mut panels = panels.to_vec();
        panels.retain(|panel| props.offered.contains(panel));
        html! {
            if !panels.is_empty() {
                <div role="group" aria-label={question.get(props.lang)}>
                    <span aria-hidden="true">{ question.get(props.lang) }</span>
                    for panel in panels {
                        <button type="button" class="worded" aria-pressed={props.shown.contains(&panel).to_string()}
                            onclick={emits(&props.ontoggle, panel)}>
                            { title(panel).get(props.lang) }
                        </button>
                    }
                </div>
            }
        }
    };
    html! { <div class="chooser">{ for QUESTIONS.map(group) }</div> }
}
