//! A position, perhaps in mid-move, as a flat list of shapes.
//!
//! Each family has a layout, which says where things go, and painters, which say how they look.

mod differences;
mod drag;
mod draw;
mod marks;
mod picture;
mod refusal;
mod remainder;
mod row;
mod scene;
mod style;
mod towers;

pub use marks::{Block, Held, Marks, Spot};
pub use picture::Picture;
pub use remainder::{Remainder, Remainders, Unsolved};
pub use scene::{Hit, Scene, Target, Touched};
