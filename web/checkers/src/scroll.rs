//! Bringing a verdict into view.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::NodeRef;

/// What is left above something that was scrolled to, in pixels.
const HEADROOM: f64 = 12.0;

/// Scrolls as little as it takes to show an element, or else its top.
pub fn reveal(node: &NodeRef) {
    let window = window();
    let height = window
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64());
    let Some((element, height)) = node.cast::<Element>().zip(height) else {
        return;
    };
    let bounds = element.get_bounding_client_rect();
    // The reader has gone to another view.
    if bounds.width() == 0.0 {
        return;
    }
    let hidden_below = (bounds.bottom() - height).max(0.0);
    let room_above = bounds.top() - HEADROOM;
    window.scroll_by_with_x_and_y(0.0, hidden_below.min(room_above));
}

/// A phone's keyboard would cover the verdict.
pub fn put_keyboard_away() {
    let is_touched =
        matches!(window().match_media("(pointer: coarse)"), Ok(Some(list)) if list.matches());
    if let Some(focused) = document().active_element().filter(|_| is_touched)
        && let Some(area) = focused.dyn_ref::<web_sys::HtmlTextAreaElement>()
    {
        let _ = area.blur();
    }
}
