//! Small components that several views use.

mod copy_button;
mod figure;
mod link;
mod menu;
mod problem;

pub use copy_button::CopyButton;
pub use figure::Figure;
pub use link::{PuzzleLink, plain_click};
pub use menu::{Choice, Menu};
pub use problem::Problem;
