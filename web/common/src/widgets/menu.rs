//! A menu of typed choices.

use anystep_player::MenuItem;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Choice<T> {
    pub item: T,
    /// Its `value` in the markup.
    pub value: &'static str,
    pub label: &'static str,
}

pub fn menu<T: Copy + PartialEq + 'static>(
    label: &'static str,
    choices: Vec<Choice<T>>,
    chosen: T,
    onchoose: Callback<T>,
) -> Html {
    let items = choices.iter().map(|choice| {
        html! { <MenuItem value={choice.value} label={choice.label} is_selected={choice.item == chosen} /> }
    });
    let items: Html = items.collect();
    let onchange = move |event: Event| {
        let value = event.target_unchecked_into::<HtmlSelectElement>().value();
        if let Some(choice) = choices.iter().find(|choice| choice.value == value) {
            onchoose.emit(choice.item);
        }
    };
    html! { <select aria-label={label} {onchange}>{ items }</select> }
}
