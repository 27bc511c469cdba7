//! What the messages of an attempt and of the exercises share.

use crate::browser::reveal_below;
use anystep_model::view::{StatusMessage, StatusTone};
use yew::prelude::*;

/// An answer further below the screen than this is no longer being looked for.
const ANSWER_REACH: f64 = 300.0;

pub(super) fn tone_class(tone: StatusTone) -> Option<&'static str> {
    match tone {
        StatusTone::Plain => None,
        StatusTone::Notice => Some("notice"),
        StatusTone::Refusal => Some("refusal"),
        StatusTone::Praise => Some("praise"),
    }
}

/// The element of a message. It is scrolled into view when it gets an answer that the reader should not miss.
#[hook]
pub(super) fn use_revealed(status: Option<StatusMessage>) -> NodeRef {
    let node = use_node_ref();
    let has_been_drawn = use_mut_ref(|| false);
    use_effect_with((status, node.clone()), move |(status, node)| {
        if has_been_drawn.replace(true)
            && status
                .as_ref()
                .is_some_and(|status| status.tone != StatusTone::Plain)
            && let Some(answer) = node.cast()
        {
            reveal_below(&answer, ANSWER_REACH);
        }
    });
    node
}
