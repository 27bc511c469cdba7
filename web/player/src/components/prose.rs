//! Text that a browser may translate.
//!
//! Translation replaces text nodes, and Yew would go on writing to the old ones. So the player as a whole is marked
//! as not to be translated, and this lets single sentences through.

use yew::prelude::*;

/// Other words get another element, whatever has become of the last one's content.
pub(super) fn translatable(text: &str) -> Html {
    html! { <span key={text} translate="yes">{ text }</span> }
}

/// The same, except while the words race, when a translation could only flicker.
pub(super) fn translatable_unless(is_racing: bool, text: &str) -> Html {
    if is_racing {
        html! { <span>{ text }</span> }
    } else {
        translatable(text)
    }
}
