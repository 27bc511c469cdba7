//! The player that both the page and the `<any-step>` element show.

mod browser;
mod keys;
mod model;
mod player;
mod store;
pub mod view;
mod words;

pub use browser::{copy_text, input_value, palette_css, pointer_at};
pub use keys::handle_key;
pub use model::{Action, Host, Model};
pub use player::{Player, PlayerProps};
pub use store::Store;
