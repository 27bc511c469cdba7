//! A blank in a line of code, which the learner fills from a menu.

use crate::components::MenuItem;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const UNFILLED: &str = "?";

pub struct Blank {
    /// What it asks for.
    pub label: String,
    pub choices: Vec<String>,
    pub chosen: Option<usize>,
    /// The class of the chosen text.
    pub class: Option<&'static str>,
    pub onchoose: Callback<Option<usize>>,
}

impl Blank {
    /// The menu is the browser's own, laid unseen over the text. So the blank is only as wide as what it holds.
    pub fn view(self) -> Html {
        let onchange = self.onchoose.reform(|event: Event| {
            let menu: HtmlSelectElement = event.target_unchecked_into();
            usize::try_from(menu.selected_index() - 1).ok()
        });
        let text = self.chosen.and_then(|chosen| self.choices.get(chosen));
        html! {
            <span class={classes!("blank", text.is_none().then_some("unfilled"))}>
                <span class={self.class} aria-hidden="true">{ text.map_or(UNFILLED, String::as_str) }</span>
                <select aria-label={self.label} {onchange}>
                    <MenuItem value="" label={UNFILLED} is_selected={text.is_none()} />
                    for (place, choice) in self.choices.iter().enumerate() {
                        <MenuItem value={choice.clone()} label={choice.clone()} is_selected={self.chosen == Some(place)} />
                    }
                </select>
            </span>
        }
    }
}
