//! A figure as a picture file, from the same model and scenes as the live view.
//!
//! This crate is internal to anystep. It has no stable interface, and any release may change it.

mod animation;
mod error;
mod figure;
mod storyboard;
mod track;

pub use animation::Animation;
pub use error::ExportError;
pub use figure::{Figure, Format};
pub use storyboard::{Shot, storyboard};

/// The most moves in an animation.
pub const MOST_MOVES: u32 = 512;
