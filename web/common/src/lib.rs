//! What the page, Share and the checkers have in common. **Internal: it has no stable interface.**
//!
//! Each of the three is a wasm file of its own, and they talk through the [`bridge`].

pub mod address;
pub mod assignment;
pub mod attempt;
pub mod bridge;
pub mod files;
pub mod preferences;
pub mod session;
pub mod task;
pub mod widgets;
