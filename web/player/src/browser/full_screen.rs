//! Showing the player in full screen.

use gloo::utils::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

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
    matches!(element.closest(".anystep:fullscreen"), Ok(Some(_)))
}

pub fn toggle(player: &Element) {
    if holds(player) {
        player
            .owner_document()
            .unwrap_or_else(document)
            .exit_fullscreen();
    } else {
        let player: Enlargeable = player.clone().unchecked_into();
        spawn_local(async move {
            // If the browser refuses, the player stays as it is.
            let _ = player.request_full_screen().await;
        });
    }
}
