//! The reader, against programs whose moves are known.
#![allow(clippy::unwrap_used)]

mod assignments;
mod corpus;
mod flaws;
mod problems;
mod program;
mod properties;
mod reading;
mod samples;
mod spoilt;
mod stones;
mod summaries;
