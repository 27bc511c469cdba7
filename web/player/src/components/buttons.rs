//! The kinds of button. A disabled one stays focusable, so that the keyboard is not thrown out.

use super::aria;
use super::icons::Icon;
use super::prose::translatable;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct IconButtonProps {
    pub icon: Icon,
    pub label: AttrValue,
    #[prop_or("tool")]
    pub class: &'static str,
    #[prop_or(true)]
    pub is_enabled: bool,
    pub onpress: Callback<()>,
}

#[component]
pub fn IconButton(props: &IconButtonProps) -> Html {
    html! {
        <button type="button" class={props.class} aria-label={&props.label} title={&props.label}
            aria-disabled={aria(!props.is_enabled)} onclick={props.is_enabled.then(|| props.onpress.reform(|_| ()))}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={props.icon.0} /></svg>
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct TextButtonProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub help: Option<&'static str>,
    #[prop_or_default]
    pub part: Option<&'static str>,
    #[prop_or("worded")]
    pub class: &'static str,
    #[prop_or(true)]
    pub is_enabled: bool,
    /// Unless this is set, a double click is one press: the first click may have put another button in its place.
    #[prop_or_default]
    pub repeats: bool,
    pub onpress: Callback<()>,
}

#[component]
pub fn TextButton(props: &TextButtonProps) -> Html {
    let repeats = props.repeats;
    let onpress = props.onpress.clone();
    let press = move |event: MouseEvent| {
        if repeats || event.detail() <= 1 {
            onpress.emit(());
        }
    };
    html! {
        <button type="button" class={props.class} part={props.part} title={props.help} aria-disabled={aria(!props.is_enabled)}
            onclick={props.is_enabled.then_some(press)}>
            { translatable(&props.label) }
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
        <button type="button" class="worded" title={help} aria-pressed={is_on.to_string()} {onclick}>
            { translatable(label) }
        </button>
    }
}
