//! What is worth saying about a run, and does not change its verdict.

use anystep_solver::Lang;
use anystep_words::{self as words, say};

/// More kinds will come: show them through [`Remark::message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The tower ends on B, which the program calls this, and no target was chosen.
    EndsOnMiddle { peg: String },
}

impl Remark {
    /// A stable name for programs.
    pub fn code(&self) -> &'static str {
        match self {
            Remark::EndsOnMiddle { .. } => "ends-on-middle",
        }
    }

    pub fn message(&self, lang: Lang) -> String {
        match self {
            Remark::EndsOnMiddle { peg } => say!(lang, words::review::ENDS_ON_MIDDLE, peg),
        }
    }
}
