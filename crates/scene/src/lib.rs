//! What anystep draws, without a DOM: the board and the map as shapes, captions, and SVG files.
//!
//! This crate is internal to anystep. It has no stable interface, and any release may change it.
//!
//! A [`Position`] holds the solver's answers for one step. A [`Picture`] adds the fraction of a move and the [`Marks`], and
//! draws a [`Scene`]: a flat list of [`Shape`]s, which the live view and [`svg`] both turn into SVG elements.
//!
//! A few words recur. A *fold* is one shape that stands for many disks, cells or steps that have no room. A *pitch* is
//! the distance from one peg, line or row to the next. A *share* is a fraction, from 0 to 1. A *spot* is a peg or a cell.

mod board;
mod canvas;
mod caption;
mod comparison;
mod geometry;
mod magnitude;
mod map;
mod palette;
mod path;
mod position;
mod role;
mod shape;
pub mod steps;
mod stone;
pub mod svg;
mod tenths;
mod text_width;
mod tone;
mod tree;

pub use board::{
    Block, Held, Hit, Marks, Picture, Remainder, Remainders, Scene, Spot, Target, Touched, Unsolved,
};
pub use canvas::{Canvas, Key};
pub use caption::{Caption, count, describe_move, describe_state, runs};
pub use comparison::{Comparison, Sought};
pub use geometry::{Area, Point, Size};
pub use magnitude::short_number;
pub use map::Map;
pub use palette::{Blend, Colour, Shade};
pub use path::Path;
pub use position::Position;
pub use role::role_underline;
pub use shape::{Anchor, Attribute, Font, Geometry, Piece, Shape, Stroke, Value};
pub use text_width::{is_full_width, text_width};
pub use tone::Tone;
pub use tree::{Tree, TreeDirection, TreeDrawing, TreeNode};
