//! The reader's choices among and within the panels.

use anystep_solver::{CodeLanguage, Panel};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Panels {
    /// `None` leaves the choice to the surroundings.
    pub chosen: Option<Vec<Panel>>,
    pub code: CodeLanguage,
    /// The first call that the calls panel shows, from 1. `None` is the outermost too.
    pub first_level: Option<u32>,
    /// How often the reader has asked the code panel for more of the open calls.
    pub frame_batches: u32,
    /// A disk of the group that the bits panel shows. `None` follows the disk that moves.
    pub shown_bit: Option<u32>,
}
