//! Choosing panels, grouped by the question that they answer.

use super::title;
use crate::handlers::{Handlers, emits};
use anystep_model::Model;
use anystep_solver::{Panel, Text};
use anystep_words::chooser as words;
use yew::prelude::*;

const QUESTIONS: [(Text, &[Panel]); 3] = [
    (words::HOW, &[Panel::Tree, Panel::Code, Panel::Counts]),
    (words::WHICH, &[Panel::Calls, Panel::Bits]),
    (words::WHERE, &[Panel::Steps, Panel::Map, Panel::Pegs]),
];

/// The player reaches the chooser only through this, so a host that does not name [`CHOOSER`] has none of its code.
pub struct Chooser {
    pub(crate) view: fn(&Model, &Handlers) -> Html,
}

pub static CHOOSER: Chooser = Chooser { view };

impl PartialEq for Chooser {
    fn eq(&self, other: &Chooser) -> bool {
        std::ptr::eq(self, other)
    }
}

fn view(model: &Model, handlers: &Handlers) -> Html {
    let lang = model.lang();
    let offered = model.offered_panels();
    let group = |(question, panels): (Text, &[Panel])| {
        let mut panels = panels.to_vec();
        panels.retain(|panel| offered.contains(panel));
        html! {
            if !panels.is_empty() {
                <div role="group" aria-label={question.get(lang)}>
                    <span aria-hidden="true">{ question.get(lang) }</span>
                    for panel in panels {
                        <button type="button" class="worded" aria-pressed={model.panels().contains(&panel).to_string()}
                            onclick={emits(&handlers.toggle_panel, panel)}>
                            { title(panel).get(lang) }
                        </button>
                    }
                </div>
            }
        }
    };
    html! { <div class="chooser">{ for QUESTIONS.map(group) }</div> }
}
