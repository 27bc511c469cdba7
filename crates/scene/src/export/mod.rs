//! Pictures as files, from the same scene as the live view.

mod animation;
mod error;
mod figure;
#[cfg(test)]
mod snapshots;
mod storyboard;
mod svg;
mod track;

pub use animation::Animation;
pub use error::ExportError;
pub use figure::Figure;
pub use storyboard::{Shot, storyboard};
pub use svg::escape;

/// The most moves in an animation.
pub const MOST_MOVES: u32 = 512;
