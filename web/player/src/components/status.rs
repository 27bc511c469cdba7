//! What an attempt or an exercise says to the reader.

use super::prose::translatable;
use crate::browser::reveal_below;
use anystep_model::view::{StatusMessage, StatusTone};
use yew::prelude::*;

/// An answer further below the screen than this is no longer being looked for.
const ANSWER_REACH: f64 = 300.0;

fn tone_class(tone: StatusTone) -> Option<&'static str> {
    match tone {
        StatusTone::Plain => None,
        StatusTone::Notice => Some("notice"),
        StatusTone::Refusal => Some("refusal"),
        StatusTone::Praise => Some("praise"),
    }
}

#[derive(Properties, PartialEq)]
pub struct StatusProps {
    pub class: &'static str,
    /// The element stays when there is none, so that a screen reader announces the next one.
    pub message: Option<StatusMessage>,
    /// What follows the text, such as the buttons that it offers.
    #[prop_or_default]
    pub children: Html,
}

/// A message. It is scrolled into view when it is an answer that the reader should not miss.
#[component]
pub fn Status(props: &StatusProps) -> Html {
    let message = props.message.as_ref();
    let tone = message.map_or(StatusTone::Plain, |message| message.tone);
    let node = use_node_ref();
    let has_been_drawn = use_mut_ref(|| false);
    use_effect_with(props.message.clone(), {
        let node = node.clone();
        move |_| {
            if has_been_drawn.replace(true)
                && tone != StatusTone::Plain
                && let Some(answer) = node.cast()
            {
                reveal_below(&answer, ANSWER_REACH);
            }
        }
    });
    html! {
        <div ref={node} class={classes!(props.class, tone_class(tone))}>
            <p class="note" part={(tone == StatusTone::Refusal).then_some("error")} role="status">
                { message.map(|message| translatable(&message.text)).unwrap_or_default() }
            </p>
            { props.children.clone() }
        </div>
    }
}
