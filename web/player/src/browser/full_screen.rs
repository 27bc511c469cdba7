//! Showing the player in full screen.

use gloo::utils::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlElement};

// web-sys drops the promise, and a refusal would reach the host page as an error.
#[wasm_bindgen]
extern "C" {
    type Enlargeable;

    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    async fn request_full_screen(this: &Enlargeable) -> Result<(), JsValue>;
}

/// An iPhone has no full screen for pages, and a frame has it only with its host's leave.
pub fn is_allowed() -> bool {
    document().fullscreen_enabled()
}

/// Whether an element is, or lies in, a player that fills the screen. A slide show that does so is not one.
pub fn holds(element: &Element) -> bool {
    matches!(element.closest(".anystep-screen:fullscreen"), Ok(Some(_)))
}

/// `screen` is the player's wrapper. The element that fills the screen cannot be scaled, but its child can.
pub fn toggle(screen: &HtmlElement) {
    if holds(screen) {
        screen
            .owner_document()
            .unwrap_or_else(document)
            .exit_fullscreen();
    } else {
        note_board_height(screen);
        let screen: Enlargeable = screen.clone().unchecked_into();
        spawn_local(async move {
            // If the browser refuses, the player stays as it is.
            let _ = screen.request_full_screen().await;
        });
    }
}

/// Tells the style sheet how tall the board is now, so that it is no shorter in full screen.
fn note_board_height(screen: &HtmlElement) {
    if let Ok(Some(board)) = screen.query_selector(".scene") {
        let height = format!("{}px", board.client_height());
        // Unlike a `style` attribute, this is allowed under a strict CSP.
        let _ = screen.style().set_property("--_board-before", &height);
    }
}
