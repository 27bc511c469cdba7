//! What anystep draws, without a DOM: the board and the map as shapes, captions, and SVG files.
//!
//! This crate is internal to anystep. It has no stable interface, and any release may change it.
//!
//! A [`Frame`] holds the solver's answers for one step. A [`Picture`] adds the fraction of a move and the [`Marks`], and
//! draws a [`Scene`]: a flat list of [`Shape`]s, which the live view and [`svg`] both turn into SVG elements.

mod board;
mod canvas;
mod caption;
mod frame;
mod geometry;
mod map;
mod palette;
mod path;
mod shape;
pub mod steps;
mod stone;
pub mod svg;
mod tenths;
mod tone;
mod tree;

pub use board::{
    Aim, Block, Held, Marks, Picture, Remainder, Remainders, Scene, Spot, Target, Touched, Unsolved,
};
pub use canvas::{Canvas, Key};
pub use caption::{Caption, count, describe_move, describe_state, runs};
pub use frame::Frame;
pub use geometry::{Area, Point, Size};
pub use map::Map;
pub use palette::{Colour, Shade};
pub use path::Path;
pub use shape::{Anchor, Attribute, Face, Form, Piece, Shape, Stroke, Value, text_width};
pub use tone::{Blend, Tone};
pub use tree::{Heading, Tree, TreeDrawing, TreeNode};
