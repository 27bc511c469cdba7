//! A button that copies a text, and says whether it could.

use anystep_player::copy_text;
use anystep_solver::{Lang, Text};
use anystep_words::page as words;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

const OUTCOME_MILLIS: u32 = 2500;

#[derive(Properties, PartialEq)]
pub struct CopyButtonProps {
    pub lang: Lang,
    pub text: AttrValue,
    /// What it copies, for screen readers.
    pub what: &'static str,
    #[prop_or_default]
    pub is_disabled: bool,
}

/// Returns a copy button's label, and the callback to tell whether a copy has worked. The label says so for a moment.
#[hook]
pub fn use_copy_outcome(usual: Text, failed: Text) -> (Text, Callback<bool>) {
    let label = use_state(|| usual);
    let timer = use_mut_ref(|| None);
    let set_label = label.setter();
    let onoutcome = Callback::from(move |has_copied| {
        set_label.set(if has_copied { words::COPIED } else { failed });
        let set_label = set_label.clone();
        timer.replace(Some(Timeout::new(OUTCOME_MILLIS, move || {
            set_label.set(usual)
        })));
    });
    (*label, onoutcome)
}

#[component]
pub fn CopyButton(props: &CopyButtonProps) -> Html {
    let (label, onoutcome) = use_copy_outcome(words::COPY, words::COPY_BY_HAND);
    let text = props.text.clone();
    let onclick = move |_| {
        let (text, onoutcome) = (text.clone(), onoutcome.clone());
        yew::platform::spawn_local(async move { onoutcome.emit(copy_text(&text).await) });
    };
    html! {
        <button type="button" aria-live="polite" disabled={props.is_disabled} {onclick}>
            { label.get(props.lang) }<span class="unseen">{ " " }{ props.what }</span>
        </button>
    }
}
