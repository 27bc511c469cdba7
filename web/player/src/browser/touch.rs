//! Keeping a touch from scrolling the page.

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::Element;
use yew::prelude::*;

/// A touch that begins in the element scrolls the page, unless `is_claimed` once its `pointerdown` has been drawn.
/// With `None` nothing listens.
///
/// `touch-action` would not do: Safari ignores it on SVG shapes, and a finger reaches further than a thin disk does.
#[hook]
pub fn use_touch_claim(node: &NodeRef, is_claimed: Option<bool>) {
    let latest = use_mut_ref(|| false);
    latest.replace(is_claimed == Some(true));
    use_effect_with((node.clone(), is_claimed.is_some()), |(node, listens)| {
        let listener = node.cast::<Element>().filter(|_| *listens).map(|element| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&element, "touchstart", options, move |event| {
                if *latest.borrow() && event.cancelable() {
                    event.prevent_default();
                }
            })
        });
        move || drop(listener)
    });
}
