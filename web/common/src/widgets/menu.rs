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

#[derive(Properties, PartialEq)]
pub struct MenuProps<T: PartialEq> {
    pub label: &'static str,
    pub choices: Vec<Choice<T>>,
    pub chosen: T,
    pub onchoose: Callback<T>,
}

#[component]
pub fn Menu<T: Copy + PartialEq + 'static>(props: &MenuProps<T>) -> Html {
    let choices = props.choices.clone();
    let onchoose = props.onchoose.clone();
    let onchange = move |event: Event| {
        let value = event.target_unchecked_into::<HtmlSelectElement>().value();
        if let Some(choice) = choices.iter().find(|choice| choice.value == value) {
            onchoose.emit(choice.item);
        }
    };
    html! {
        <select aria-label={props.label} {onchange}>
            for choice in &props.choices {
                <MenuItem value={choice.value} label={choice.label} is_selected={choice.item == props.chosen} />
            }
        </select>
    }
}
