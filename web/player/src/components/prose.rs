//! Text that a browser may translate.
//!
//! Translation replaces text nodes, and Yew would go on writing to the old ones. So the player as a whole is marked
//! as not to be translated, and this lets single sentences through.

use yew::prelude::*;

/// Lets a browser translate the text. A new text gets a new element, as the old one's content may be replaced.
pub(super) fn translatable(text: &str) -> Html {
    html! { <span key={text} translate="yes">{ text }</span> }
}

/// Lets a browser translate the text, except while it changes so fast that a translation could only flicker.
pub(super) fn translatable_unless(is_racing: bool, text: &str) -> Html {
    if is_racing {
        html! { <span>{ text }</span> }
    } else {
        translatable(text)
    }
}
