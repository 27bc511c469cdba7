//! Small components that several views use.

mod copy_button;
mod error_message;
mod figure;
mod link;
mod menu;
mod themes;

pub use copy_button::{CopyButton, use_copy_outcome};
pub use error_message::ErrorMessage;
pub use figure::BoardFigure;
pub use link::{PuzzleLink, plain_click};
pub use menu::{Choice, Menu};
pub use themes::theme_choices;
