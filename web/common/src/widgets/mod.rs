//! Small components that several views use.

mod copy_button;
mod error_message;
mod figure;
mod link;
mod menu;
mod themes;

pub use copy_button::{CopyButton, use_copy_outcome};
pub use error_message::error_message;
pub use figure::board_figure;
pub use link::{plain_click, puzzle_link};
pub use menu::{Choice, menu};
pub use themes::theme_choices;
