//! A blank in a line of code, which the learner fills from a menu.

use crate::components::MenuItem;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const UNFILLED: &str = "?";

#[derive(Properties, PartialEq)]
pub struct BlankProps {
    /// What it asks for.
    pub label: AttrValue,
    pub choices: Vec<String>,
    pub chosen: Option<usize>,
    /// The class of the chosen text.
    #[prop_or_default]
    pub class: Option<&'static str>,
    pub onchoose: Callback<Option<usize>>,
}

/// The menu is the browser's own, laid unseen over the text. So the blank is only as wide as what it holds.
#[component]
pub fn Blank(props: &BlankProps) -> Html {
    let onchange = props.onchoose.reform(|event: Event| {
        let menu: HtmlSelectElement = event.target_unchecked_into();
        usize::try_from(menu.selected_index() - 1).ok()
    });
    let text = props.chosen.and_then(|chosen| props.choices.get(chosen));
    html! {
        <span class={classes!("blank", text.is_none().then_some("unfilled"))}>
            <span class={props.class} aria-hidden="true">{ text.map_or(UNFILLED, String::as_str) }</span>
            <select aria-label={&props.label} {onchange}>
                <MenuItem value="" label={UNFILLED} is_selected={text.is_none()} />
                for (place, choice) in props.choices.iter().enumerate() {
                    <MenuItem value={choice.clone()} label={choice.clone()} is_selected={props.chosen == Some(place)} />
                }
            </select>
        </span>
    }
}
