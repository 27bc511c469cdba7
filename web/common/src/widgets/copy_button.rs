//! A button that copies a text, and says whether it could.

use anystep_player::copy_text;
use anystep_solver::Lang;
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

#[component]
pub fn CopyButton(props: &CopyButtonProps) -> Html {
    let label = use_state(|| words::COPY);
    let timer = use_mut_ref(|| None);
    let text = props.text.clone();
    let set_label = label.setter();
    let onclick = move |_| {
        let text = text.clone();
        let set_label = set_label.clone();
        let timer = timer.clone();
        yew::platform::spawn_local(async move {
            let has_copied = copy_text(&text).await;
            set_label.set(if has_copied {
                words::COPIED
            } else {
                words::COPY_BY_HAND
            });
            timer.replace(Some(Timeout::new(OUTCOME_MILLIS, move || {
                set_label.set(words::COPY)
            })));
        });
    };
    html! {
        <button type="button" aria-live="polite" disabled={props.is_disabled} {onclick}>
            { label.get(props.lang) }<span class="unseen">{ " " }{ props.what }</span>
        </button>
    }
}
