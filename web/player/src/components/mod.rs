//! One component to a file. Each takes plain values, and reports through callbacks of its own kind of action.

mod attempt;
mod block_size;
mod board;
mod brief;
mod buttons;
mod captions;
mod controls;
mod crumbs;
mod drawer;
mod drawing;
mod exercise;
mod follower;
mod icons;
mod menu_item;
mod outcome;
mod panels;
mod parts;
mod player;
mod prose;
mod slider;
mod speed_menu;
mod spots;
mod stage;
mod status;
mod step_field;
mod toolbar;
mod transport;

pub(crate) use drawer::Drawer;
pub use drawing::Drawing;
pub use menu_item::MenuItem;
pub use panels::{CHOOSER, Chooser, PANEL_VIEWS, PanelViews, title as panel_title};
pub(crate) use player::PlayerMsg;
pub use player::{Player, PlayerProps};

/// The element that says what is wrong with the options or the step.
const ERROR_ID: &str = "anystep-error";

/// The value of an ARIA state that is false when absent.
fn aria(is_true: bool) -> Option<&'static str> {
    is_true.then_some("true")
}
