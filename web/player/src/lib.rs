//! The player that both the page and the `<any-step>` element show. **Internal: it has no stable interface.**
//!
//! [`Player`] reads a [`Store`]'s model and hands each of its components the plain values that it shows. So a
//! component whose values have not changed is not drawn again.

mod browser;
mod components;
mod handlers;
pub mod heights;
mod keys;
mod palette;
mod pointing;
mod store;

pub use browser::{copy_text, pointer_at, show_diagnostics, use_size, use_touch_claim};
pub use components::{
    CHOOSER, Chooser, Drawing, MenuItem, PANEL_VIEWS, PanelViews, Player, PlayerProps, panel_title,
};
pub use keys::{handle_key, handle_key_as};
pub use palette::palette_css;
pub use store::Store;
