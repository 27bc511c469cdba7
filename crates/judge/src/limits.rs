//! How much is read.

/// The largest input or output that is read, in bytes.
pub const MAX_BYTES: usize = 256 << 20;

/// The most cases that an input may have.
pub const MAX_CASES: u32 = 10_000_000;
