//! A figure as a picture file, from the same model and scenes as the live view.
//!
//! This crate is internal to anystep. It has no stable interface, and any release may change it.
//!
//! A [`Camera`] takes a model of the [`Figure`] to a [`Shot`], and returns a [`Drawing`]: the board, the caption and each
//! panel as a section of shapes. A [`Survey`] of all the drawings gives the [`Layout`] that stacks those sections.

mod animation;
mod bounds;
mod camera;
mod caption;
mod drawing;
mod error;
mod figure;
mod file_name;
mod inline;
mod layout;
mod outline;
mod panels;
mod reel;
mod sheet;
mod storyboard;
mod text;
mod track;

pub use animation::Animation;
pub use camera::Camera;
pub use drawing::Drawing;
pub use error::ExportError;
pub use figure::{Figure, Format};
pub use inline::MOST_INLINE_BYTES;
pub use layout::{Layout, Placed, Survey};
pub use outline::{Segment, segments};
pub use storyboard::{MOST_MOVES, MOST_STOPS, Shot};
