//! The reader, against programs whose moves are known.
#![allow(clippy::unwrap_used)]

mod corpus;
mod program;
mod properties;
mod reading;
mod samples;
mod stones;
