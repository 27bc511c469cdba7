//! The projector view.

use gloo::utils::document;
use web_sys::Element;

/// An iPhone has no full screen for pages, and a frame has it only with its host's leave.
pub fn is_allowed() -> bool {
    document().fullscreen_enabled()
}

/// Whether an element is, or lies in, a player that fills the screen. A slide show that does so is not one.
pub fn holds(element: &Element) -> bool {
    matches!(element.closest(".anystep:fullscreen"), Ok(Some(_)))
}

pub fn toggle(player: &Element) {
    if holds(player) {
        document().exit_fullscreen();
    } else {
        // If the browser refuses, the player stays as it is.
        let _ = player.request_fullscreen();
    }
}
