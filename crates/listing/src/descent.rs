//! The descent to one move or one position as a reader follows it, and the line at which each level stops.

use crate::listing::{find, narrow_lines, pseudo_lines};
use crate::template::DescentSource;
use crate::tokens::{SourceLine, Vocabulary};
use crate::{find_move, find_state};
use anystep_solver::{CodeLanguage, Lang, ListingKind};
use std::cmp::Ordering;

/// Its lines are counted from 0.
pub struct DescentListing {
    pub lines: Vec<SourceLine>,
    /// The parameters in their order, and then the one local variable.
    pub variables: [&'static str; 6],
    /// The lines for an m that is less than half, equal to it and greater.
    stops: [Option<usize>; 3],
}

impl DescentListing {
    /// `None` for the listing that makes every move.
    pub fn new(kind: ListingKind, language: CodeLanguage, lang: Lang) -> Option<DescentListing> {
        let source = source_of(kind)?;
        let (lines, stops) = match source.program(language) {
            Some(program) => (
                narrow_lines(program, lang),
                source.stops.map(|role| find(program, role)),
            ),
            None => (
                pseudo_lines(source.pseudo, lang),
                source.pseudo_stops.map(Some),
            ),
        };
        let [from, to, spare] = Vocabulary::of(language, lang).roles;
        Some(DescentListing {
            lines,
            variables: ["n", from, to, spare, "m", "half"],
            stops,
        })
    }

    /// The line that a level runs when m compares so with half.
    pub fn line_for(&self, m_to_half: Ordering) -> Option<usize> {
        let [less, equal, greater] = self.stops;
        match m_to_half {
            Ordering::Less => less,
            Ordering::Equal => equal,
            Ordering::Greater => greater,
        }
    }
}

pub(crate) fn source_of(kind: ListingKind) -> Option<&'static DescentSource> {
    match kind {
        ListingKind::Solve => None,
        ListingKind::Move => Some(&find_move::DESCENT),
        ListingKind::State => Some(&find_state::DESCENT),
    }
}
