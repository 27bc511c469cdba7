//! Comparing lines exactly, spacing and all.

use super::mistake::Difference;
use crate::text::cursor::Cursor;
use crate::text::words::lines;

/// The first line after `start` that is not exactly the line of `right` in its place.
///
/// `start` is the start of the output, or the end of what was read before.
pub fn first_difference<'a>(start: Cursor<'a>, right: &'a [u8]) -> Option<Difference<'a>> {
    let right = right.trim_ascii_end();
    // Nearly every piece is tidy, and one comparison shows it.
    if let Some(next_line) = start.rest().strip_prefix(b"\n")
        && let Some(after) = next_line.strip_prefix(right)
        && after.starts_with(b"\n")
    {
        return None;
    }
    let skipped = if start.is_at_start() {
        // Blank lines before the whole output do not count.
        lines(start.rest())
            .take_while(|line| line.is_empty())
            .count()
    } else {
        // What is left of the line before.
        1
    };
    let your_lines = lines(start.rest()).enumerate().skip(skipped);
    for ((offset, yours), right) in your_lines.zip(lines(right)) {
        if yours != right {
            return Some(Difference {
                line: start.line_number() + offset as u32,
                yours: Some(yours),
                right: Some(right),
            });
        }
    }
    None
}
