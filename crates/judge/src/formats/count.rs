//! The questions whose answer is one count.

use anystep_solver::{Field, Fields, Panel, Step, four_peg_moves};

/// What a format asks to be counted for n disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// The fewest moves on four pegs.
    FourPegs,
    /// The moves between neighbouring pegs.
    Adjacent,
    /// The same, if the largest disk may lie on the others.
    AdjacentLargestOnTop,
    /// The moves of disk k in the classic tower.
    DiskMoves,
    /// The legal positions on three pegs.
    Positions,
}

/// A [`Count`], with the k that [`Count::DiskMoves`] needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountQuestion {
    pub count: Count,
    pub k: Option<u32>,
}

impl CountQuestion {
    pub fn answer(self, n: u32) -> Step {
        let power_of_three = |exponent| Step::from(1u32).scaled(3, exponent);
        match self.count {
            Count::FourPegs => four_peg_moves(n),
            Count::Adjacent => power_of_three(n).less(1),
            Count::AdjacentLargestOnTop if n == 0 => Step::ZERO,
            // The others go to B, the largest crosses over them in two moves, and they follow it.
            Count::AdjacentLargestOnTop => power_of_three(n - 1).more(1),
            Count::DiskMoves => Step::power_of_two(self.doublings(n)),
            Count::Positions => power_of_three(n),
        }
    }

    /// How many disks are larger than disk k. Each of them doubles its moves.
    pub fn doublings(self, n: u32) -> u32 {
        self.k.map_or(0, |k| n.saturating_sub(k))
    }

    /// The options of the puzzle that comes nearest to it, with the panel that explains the count.
    pub fn fields(self, n: u32) -> Fields {
        let (puzzle, panel) = match self.count {
            Count::FourPegs => ("hanoi-multipeg", Panel::Counts),
            Count::Adjacent | Count::AdjacentLargestOnTop => ("hanoi-adjacent", Panel::Counts),
            Count::DiskMoves => ("hanoi", Panel::Counts),
            Count::Positions => ("hanoi", Panel::Map),
        };
        let mut fields = Fields::default()
            .with(Field::Puzzle, puzzle)
            .with(Field::N, &n.to_string())
            .with(Field::Panels, panel.name());
        fields.set(Field::Follow, self.k.map(|k| k.to_string()).as_deref());
        fields
    }
}
