//! How much is read. What goes on beyond a limit is judged by its beginning.

/// The most bytes of a file that are read. A caller need not fetch more than this and one byte.
pub const MAX_BYTES: usize = anystep_judge::MAX_BYTES;

/// The tallest tower that is judged.
pub const MAX_DISKS: u32 = 64;

/// The most moves that are read from one output: enough for 24 disks.
pub const MAX_MOVES: usize = 1 << 24;

/// The most runs that are told apart in one output.
pub const MAX_RUNS: usize = 1000;
