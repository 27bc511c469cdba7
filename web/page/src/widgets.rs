//! Small controls that several views use.

use crate::{address, words};
use anystep_player::view::{drawing, option};
use anystep_player::{copy_text, input_value};
use anystep_scene::{Scene, Size, describe_state};
use anystep_solver::{Fields, Lang, State};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// A menu of (choice, its value in the markup, its words).
pub fn menu<T: Copy + PartialEq + 'static>(
    label: &'static str,
    items: &[(T, &'static str, &str)],
    chosen: T,
    onchoose: &Callback<T>,
) -> Html {
    let (choices, onchoose): (Vec<_>, _) = (
        items
            .iter()
            .map(|&(choice, value, _)| (choice, value))
            .collect(),
        onchoose.clone(),
    );
    let onchange = move |event: Event| {
        choices
            .iter()
            .filter(|(_, value)| *value == input_value(&event))
            .for_each(|&(choice, _)| onchoose.emit(choice));
    };
    html! {
        <select aria-label={label} {onchange}>
            {for items.iter().map(|&(choice, value, words)| option(value.into(), words.into(), choice == chosen))}
        </select>
    }
}

/// Handles a click on a link here, unless the reader wants it in a new tab.
pub fn plain_click(follow: Callback<()>) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            follow.emit(());
        }
    })
}

/// A link that opens a puzzle in the player, and brings the player into view.
pub fn opener(label: String, fields: Fields, onopen: &Callback<Fields>) -> Html {
    let href = address::suffix(&fields);
    let onclick = plain_click(onopen.reform(move |()| {
        web_sys::window()
            .into_iter()
            .for_each(|window| window.scroll_to_with_x_and_y(0.0, 0.0));
        fields.clone()
    }));
    html! { <a {href} {onclick}>{label}</a> }
}

pub fn error(id: &'static str, message: Option<String>) -> Html {
    message
        .map(|message| html! { <p {id} class="problem" part="error" role="alert">{message}</p> })
        .unwrap_or_default()
}

/// A board that only shows a position.
pub fn figure(state: &State, scene: &Scene, size: Size, lang: Lang) -> Html {
    html! { <div class="figure" role="img" aria-label={describe_state(state, lang)}>{drawing(&scene.shapes, size)}</div> }
}

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub lang: Lang,
    pub text: AttrValue,
    /// What it copies, for screen readers.
    pub what: &'static str,
}

#[component]
pub fn CopyButton(props: &CopyProps) -> Html {
    let (outcome, timer) = (use_state(|| None), use_mut_ref(|| None));
    let (text, setter) = (props.text.clone(), outcome.setter());
    let onclick = move |_| {
        let (setter, timer) = (setter.clone(), timer.clone());
        copy_text(&text, move |has_copied| {
            let resetter = setter.clone();
            setter.set(Some(has_copied));
            timer.replace(Some(Timeout::new(2500, move || resetter.set(None))));
        });
    };
    let label = outcome.map_or(words::COPY, |has_copied| {
        if has_copied {
            words::COPIED
        } else {
            words::COPY_BY_HAND
        }
    });
    html! {
        <button type="button" aria-live="polite" {onclick}>
            {label.get(props.lang)}<span class="unseen">{" "}{props.what}</span>
        </button>
    }
}
