//! Everything between the solver and the screen that needs no DOM: time, geometry, captions and SVG files.

mod board;
mod canvas;
mod caption;
pub mod export;
mod frame;
mod map;
mod palette;
mod shape;

pub use board::{Held, Marks, Picture, Scene, Spot, Target};
pub use caption::{Caption, count, describe_move, describe_state, runs};
pub use frame::Frame;
pub use map::Map;
pub use palette::{Colour, Shade};
pub use shape::{Area, Form, Name, Piece, Point, Shape, Size, length};
