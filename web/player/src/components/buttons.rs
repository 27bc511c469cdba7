//! The kinds of button. A disabled one stays focusable, so that the keyboard is not thrown out.

use super::aria;
use super::icons::Icon;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct IconButtonProps {
    pub icon: Icon,
    pub label: &'static str,
    #[prop_or("tool")]
    pub class: &'static str,
    #[prop_or(true)]
    pub is_enabled: bool,
    pub onpress: Callback<()>,
}

#[component]
pub fn IconButton(props: &IconButtonProps) -> Html {
    html! {
        <button type="button" class={props.class} aria-label={props.label} title={props.label}
            aria-disabled={aria(!props.is_enabled)} onclick={listener(props.is_enabled, &props.onpress)}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={props.icon.0} /></svg>
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct TextButtonProps {
    pub label: &'static str,
    #[prop_or(true)]
    pub is_enabled: bool,
    pub onpress: Callback<()>,
}

#[component]
pub fn TextButton(props: &TextButtonProps) -> Html {
    html! {
        <button type="button" class="worded" aria-disabled={aria(!props.is_enabled)}
            onclick={listener(props.is_enabled, &props.onpress)}>
            { props.label }
        </button>
    }
}

/// A worded button that stays pressed.
pub fn switch(
    label: &'static str,
    help: &'static str,
    is_on: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class="switch" title={help} aria-pressed={is_on.to_string()} {onclick}>{ label }</button>
    }
}

fn listener(is_enabled: bool, onpress: &Callback<()>) -> Option<Callback<MouseEvent>> {
    is_enabled.then(|| onpress.reform(|_| ()))
}
