//! The reader's choices among and within the panels.

use anystep_solver::view::{CodeLanguage, Panel};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Panels {
    /// `None` leaves the choice to the surroundings.
    pub chosen: Option<Vec<Panel>>,
    pub code: CodeLanguage,
    /// How many outer calls the calls panel skips. `None` follows the innermost.
    pub calls_page: Option<u32>,
    /// Which group the bits panel shows. `None` follows the disk that moves.
    pub bits_page: Option<u32>,
}
