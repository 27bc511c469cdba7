//! What is worth saying of an output besides its mistake.

use anystep_solver::view::PegNames;
use anystep_solver::{Lang, Peg, Step};
use anystep_words::{mistake as words, say};

/// Something that a [`Report`](crate::Report) mentions, and that does not decide its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// A console's own line, or a prompt, was passed over.
    ConsoleLine {
        /// Counted from 1.
        line: u32,
        /// What it says.
        text: String,
    },
    /// Some lines end with space.
    TrailingSpace {
        /// The first of them, counted from 1.
        line: u32,
    },
    /// The output ran away, and only its beginning was read.
    OnlyBeginning,
    /// The solution reaches the position that the failing case asks about.
    Reached {
        /// When it does.
        step: Step,
    },
    /// It never does.
    NeverReached {
        /// The largest disk that stands where the solution cannot have it.
        disk: u32,
        /// Where it stands.
        peg: Peg,
        /// The step that agrees with the position on the most large disks.
        nearest: Step,
    },
}

impl Remark {
    /// The remark in a sentence or two.
    pub fn message(&self, names: &PegNames, lang: Lang) -> String {
        match self {
            Remark::ConsoleLine { line, text } => say!(lang, words::CONSOLE_LINE, line, text),
            Remark::TrailingSpace { line } => say!(lang, words::TRAILING_SPACE, line),
            Remark::OnlyBeginning => words::ONLY_BEGINNING.get(lang).to_owned(),
            Remark::Reached { step } => say!(lang, words::REACHED, step = step.brief(lang)),
            Remark::NeverReached { disk, peg, .. } => {
                say!(lang, words::NEVER_REACHED, disk, peg = names.of(*peg))
            }
        }
    }
}
