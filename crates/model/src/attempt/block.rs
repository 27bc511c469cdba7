//! An attempt in which the smaller tower is one piece.
//!
//! Such an attempt is played on a smaller puzzle, whose disk 1 is the block. This translates between the two.

use crate::{Solution, resized};
use anystep_scene::{Hit, Position, Touched};
use anystep_solver::{Illegal, Move, Spec, State, Step, Towers};

/// How many of the smallest disks move as one. With 1, nothing is translated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BlockSize(pub u32);

impl BlockSize {
    pub const NONE: BlockSize = BlockSize(1);

    /// The block that `wanted` asks for at a step. There is none in mid-hop, nor where a tower cannot hop anywhere.
    pub fn at(solution: &Solution, step: &Step, wanted: u32) -> BlockSize {
        let spec = solution.spec();
        let size = BlockSize(wanted.min(spec.n().saturating_sub(1)).max(1));
        let is_whole = |step: &Step| step.trailing_zeros().is_none_or(|zeros| zeros >= size.0);
        let applies = spec.kind().is_classic() && solution.own_moves().is_none();
        if applies && (is_whole(step) || is_whole(&step.more(1))) {
            size
        } else {
            BlockSize::NONE
        }
    }

    pub fn smaller_solution(self, solution: &Solution) -> Option<Solution> {
        if self == BlockSize::NONE {
            return Some(solution.clone());
        }
        let n = solution.spec().n() + 1 - self.0;
        let spec = Spec::parse(&resized(solution.spec().fields(), n)).ok()?;
        Some(Solution::new(spec.clone(), spec.puzzle()))
    }

    /// Each hop is one move of the smaller puzzle.
    pub fn smaller_step(self, step: &Step) -> Step {
        step.shifted_down(self.0 - 1)
    }

    pub fn smaller_state(self, state: &State) -> Option<State> {
        let State::Towers(towers) = state else {
            return Some(state.clone());
        };
        let places = towers.places().get(self.0 as usize - 1..)?;
        Towers::new(towers.pegs(), places.to_vec()).map(State::Towers)
    }

    pub fn smaller_hit(self, hit: Hit) -> Hit {
        let touched = match hit.touched {
            Touched::Disk(disk) => Touched::Disk(disk.saturating_sub(self.0) + 1),
            other => other,
        };
        Hit { touched, ..hit }
    }

    pub fn real_hit(self, hit: Hit) -> Hit {
        let touched = match hit.touched {
            Touched::Disk(disk) => Touched::Disk(self.real_disk(disk)),
            other => other,
        };
        Hit { touched, ..hit }
    }

    /// The block counts as its top disk.
    pub fn real_disk(self, disk: u32) -> u32 {
        if disk > 1 { disk + self.0 - 1 } else { disk }
    }

    pub fn real_move(self, played: Move) -> Move {
        match played {
            Move::Disk { disk, from, to } => Move::Disk {
                disk: self.real_disk(disk),
                from,
                to,
            },
            Move::Pair { .. } => played,
        }
    }

    pub fn real_refusal(self, rule: Illegal) -> Illegal {
        match rule {
            Illegal::NotOnTop { disk, peg } => Illegal::NotOnTop {
                disk: self.real_disk(disk),
                peg,
            },
            Illegal::OnSmaller { disk, below } => Illegal::OnSmaller {
                disk: self.real_disk(disk),
                below,
            },
            other => other,
        }
    }

    pub fn real_position(self, mut position: Position) -> Option<Position> {
        if self != BlockSize::NONE {
            let towers = position.state.towers()?;
            let mut places = vec![towers.peg_of(1)?; self.0 as usize - 1];
            places.extend(towers.places());
            position.state = State::Towers(Towers::new(towers.pegs(), places)?);
            position.played = position.played.map(|played| self.real_move(played));
        }
        Some(position)
    }
}
