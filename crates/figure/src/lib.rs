//! A figure as a picture file, from the same model and scenes as the live view.
//!
//! This crate is internal to anystep. It has no stable interface, and any release may change it.
//!
//! A [`Renderer`] draws one [`AnimationFrame`] of a [`Figure`] as a [`Drawing`]: the board, the caption and each
//! panel as a section of shapes. A [`LayoutBuilder`] measures all the drawings, and gives the [`Layout`] that stacks
//! those sections.

mod animated_section;
mod animated_shape;
mod animation;
mod bounds;
mod caption;
mod drawing;
mod error;
mod figure;
mod file_name;
mod inline;
mod layout;
mod limits;
mod panels;
mod path_data;
mod picture_options;
mod renderer;
mod section_builder;
mod still;
mod text;
mod timing;

pub use animation::Animation;
pub use drawing::Drawing;
pub use error::ExportError;
pub use figure::{Figure, Format};
pub use layout::{Layout, LayoutBuilder, PlacedShape};
pub use limits::{GIF_FRAMES, MOST_MOVES, MOST_STOPS};
pub use path_data::{Segment, segments};
pub use picture_options::{InvalidWidth, PictureOptions};
pub use renderer::Renderer;
pub use timing::AnimationFrame;
