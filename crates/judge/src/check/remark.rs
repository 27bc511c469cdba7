//! What is worth saying of an output besides its mistake.

use crate::Limit;
use anystep_solver::{Lang, Peg, PegNames, Step};
use anystep_words::{mistake as words, say};

/// Something that a [`Report`](super::Report) mentions, and that does not decide its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// The program asks for its input. The answers were compared without it.
    Prompt {
        /// Counted from 1.
        line: u32,
        /// What it says.
        text: String,
    },
    /// A console's own line was passed over.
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
    OnlyBeginning(Limit),
    /// The solution reaches the position that the failing case asks about.
    Reached {
        /// When it does.
        step: Step,
    },
    /// The solution never reaches that position.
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
            Remark::Prompt { line, text } => say!(lang, words::PROMPT_LINE, line, text),
            Remark::OnlyBeginning(limit) => {
                say!(lang, words::ONLY_BEGINNING, limit = limit.message(lang))
            }
            Remark::Reached { step } => say!(lang, words::REACHED, step = step.brief(lang)),
            Remark::NeverReached { disk, peg, .. } => {
                say!(lang, words::NEVER_REACHED, disk, peg = names.of(*peg))
            }
        }
    }
}
