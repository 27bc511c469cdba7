//! The two pegs of a move.

use anystep_solver::Peg;

/// The source and the target of a move, which are different pegs.
#[derive(Clone, Copy)]
pub struct PegPair {
    pub from: Peg,
    pub to: Peg,
}

impl PegPair {
    /// `None` unless these are two different pegs out of `pegs`.
    pub fn between(from: Peg, to: Peg, pegs: usize) -> Option<PegPair> {
        (from != to && from.max(to).index() < pegs).then_some(PegPair { from, to })
    }

    pub fn skips_a_peg(self) -> bool {
        self.from.0.abs_diff(self.to.0) > 1
    }
}
