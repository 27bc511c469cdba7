//! How long an animation may be.

/// The most moves in an animation. A block's hop counts as one.
pub const MOST_MOVES: u32 = 512;

/// The most stops, with those at calls and returns. Nine disks by call fit.
pub const MOST_STOPS: u32 = 2048;

/// A GIF keeps to this many frames where it can, as WeChat refuses more.
pub const GIF_FRAMES: u32 = 300;
