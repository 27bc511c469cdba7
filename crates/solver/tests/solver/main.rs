//! The solver against independent truths: simulation, search and published figures.
#![allow(clippy::unwrap_used)]

mod counts;
mod descent;
mod display_options;
mod laws;
mod navigation;
mod options;
mod own_moves;
mod query;
mod recursive;
mod rules;
mod search;
mod shortest;
mod support;
mod walk;
