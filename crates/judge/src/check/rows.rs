//! Finding the stones in a line, whatever prefix and spacing a program gave them.

use crate::text::cursor::Cursor;
use crate::text::words::without_space;

/// How far into a line the end of a prefix is looked for.
const LONGEST_PREFIX: usize = 48;

fn is_cell(byte: u8) -> bool {
    matches!(byte, b'o' | b'*' | b'-')
}

/// The row of a line, without prefix or spaces.
pub fn row_of(line: &[u8]) -> Vec<u8> {
    let prefix_length = if let Some(colon) = line.iter().position(|&byte| byte == b':') {
        colon + 1
    } else if line.starts_with(b"step") {
        line.iter().take_while(|&&byte| !is_cell(byte)).count()
    } else {
        0
    };
    without_space(&line[prefix_length..])
}

/// Reads a row after any prefix, and says whether it is `row`.
pub fn read_row(cursor: &mut Cursor, row: &[u8]) -> bool {
    cursor.skip_space();
    skip_prefix(cursor);
    for &cell in row {
        cursor.take_while(|byte| byte == b' ' || byte == b'\t');
        if !cursor.rest().starts_with(&[cell]) {
            return false;
        }
        cursor.take(1);
    }
    true
}

fn skip_prefix(cursor: &mut Cursor) {
    // Before a colon, an `o` is a letter, as in `move 1:`, and not a white stone.
    let colon = cursor
        .rest()
        .iter()
        .take(LONGEST_PREFIX)
        .take_while(|byte| !matches!(byte, b'\n' | b'*' | b'-'))
        .position(|&byte| byte == b':');
    if let Some(colon) = colon {
        cursor.take(colon);
    }
    let near = cursor.rest().iter().take(LONGEST_PREFIX);
    cursor.take(
        near.take_while(|&&byte| !is_cell(byte) && byte != b'\n')
            .count(),
    );
}

/// Whether `yours` is `right` with its gap moved from the left end to the right.
pub fn has_gap_on_right(yours: &[u8], right: &[u8]) -> bool {
    match (yours.strip_suffix(b"--"), right.strip_prefix(b"--")) {
        (Some(your_stones), Some(right_stones)) => your_stones == right_stones,
        _ => false,
    }
}
