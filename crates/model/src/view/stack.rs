//! A stack of calls with its middle left out.

use super::FrameRow;

/// A row for each of some of the open calls, outermost first.
#[derive(Clone, Debug, PartialEq)]
pub struct Frames<Row = FrameRow> {
    /// The outermost call, unless there is room for only one.
    pub outermost: Option<Row>,
    pub left_out: u32,
    pub innermost: Vec<Row>,
    /// The reader has asked for more than have room.
    pub is_expanded: bool,
}

impl<Row: Clone> Frames<Row> {
    /// `rows` are the outermost and the innermost of `depth` open calls.
    pub(super) fn new(mut rows: Vec<Row>, depth: u32) -> Frames<Row> {
        Frames {
            left_out: depth - rows.len() as u32,
            outermost: (rows.len() > 1).then(|| rows.remove(0)),
            innermost: rows,
            is_expanded: false,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.outermost.iter().chain(&self.innermost)
    }

    /// Keeps at most `room` rows. The innermost always stays, and the outermost does if there is room for two.
    pub fn fitted(&self, room: usize) -> Frames<Row> {
        let mut rows: Vec<Row> = self.rows().cloned().collect();
        let depth = rows.len() as u32 + self.left_out;
        let excess = rows.len().saturating_sub(room.max(1));
        if excess == 0 {
            return self.clone();
        }
        let first_left_out = usize::from(room > 1);
        rows.drain(first_left_out..first_left_out + excess);
        Frames::new(rows, depth)
    }
}
