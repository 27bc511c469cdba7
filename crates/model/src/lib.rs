//! The player's state and actions. **Internal: it has no stable interface.**

mod attempt;
mod playhead;
pub mod slider;
mod timeline;

pub use attempt::{Advice, Attempt};
pub use playhead::{Command, Playhead};
pub use timeline::{Segment, Timeline};
