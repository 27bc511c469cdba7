//! How many moves a solution has, and how they add up. Nothing here plays a move.

use crate::towers::multipeg;
use crate::{Family, Field, Peg, Spec, Step};

/// The moves for one size, as the sum of its recursive calls and its own moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    /// All the moves.
    pub moves: Step,
    /// The moves of each call and of each run of single moves, in the order in which they are played.
    pub terms: Vec<Step>,
}

/// The fewest moves that carry a tower of `disks` disks on four pegs. The caller bounds their number.
pub fn four_peg_moves(disks: u32) -> Step {
    multipeg::moves_for(disks, 4)
}

/// The counts of a puzzle that has no positions of its own, and of its smaller sizes.
///
/// ```
/// use anystep_solver::{Counts, Fields, Spec, Step};
///
/// let spec = Spec::parse(&Fields::from_query("puzzle=hanoi-adjacent&n=5"))?;
/// let counts = Counts::of(&spec).unwrap();
/// assert_eq!(counts.sum(3).terms, [8u32, 1, 8, 1, 8].map(Step::from));
/// assert_eq!(counts.of_disk(4), Some(6u32.into()));
/// # Ok::<(), anystep_solver::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Counts(Spec);

impl Counts {
    /// `None` for a puzzle whose moves depend on more than its size.
    pub fn of(spec: &Spec) -> Option<Counts> {
        (!spec.kind().takes.contains(&Field::Start)).then(|| Counts(spec.clone()))
    }

    /// The counts of the same tower on its way to the other peg, if it may go to either.
    pub fn to_other_peg(&self) -> Option<(Peg, Counts)> {
        let mut spec = self.0.clone();
        spec.to = Peg::A.third(spec.to);
        let has_choice = spec.kind().takes.contains(&Field::To);
        has_choice.then_some((spec.to, Counts(spec)))
    }

    /// The sum for a size, or for the nearest that the puzzle has up to its own.
    pub fn sum(&self, n: u32) -> Sum {
        let mut spec = self.0.clone();
        spec.n = n.clamp(spec.kind().family.sizes().first, spec.n);
        let puzzle = spec.puzzle();
        let mut parts = puzzle.split(puzzle.root());
        parts.retain(|part| !part.moves.is_zero());
        let runs = parts.chunk_by(|one, next| one.played().is_some() && next.played().is_some());
        Sum {
            moves: puzzle.total().clone(),
            terms: runs.map(crate::Part::total_moves).collect(),
        }
    }

    /// How often a disk moves. `None` if there is no such disk.
    pub fn of_disk(&self, disk: u32) -> Option<Step> {
        let n = self.0.n;
        if self.0.kind().family != Family::Towers || !(1..=n).contains(&disk) {
            return None;
        }
        Some(match self.pegs() {
            Some(pegs) => multipeg::moves_of_disk(n, pegs, disk),
            // On three pegs the larger disks move as if the smaller ones were not there.
            None => self
                .sum(n - disk + 1)
                .moves
                .since(&self.sum(n - disk).moves),
        })
    }

    /// How many disks the solution parks for a size. `None` unless there are four pegs or more, and disks to park.
    pub fn parked(&self, n: u32) -> Option<u32> {
        let pegs = self.pegs().filter(|_| (2..=self.0.n).contains(&n))?;
        Some(multipeg::disks_to_park(n, pegs))
    }

    /// The sum if `k` disks were parked, and all smaller towers moved as well as they can be.
    pub fn if_parked(&self, k: u32) -> Option<Sum> {
        let pegs = self.pegs().filter(|_| (1..self.0.n).contains(&k))?;
        let top = multipeg::moves_for(k, pegs);
        let rest = multipeg::moves_for(self.0.n - k, pegs - 1);
        Some(Sum {
            moves: top.plus(&rest).plus(&top),
            terms: vec![top.clone(), rest, top],
        })
    }

    /// `None` for three pegs.
    fn pegs(&self) -> Option<u32> {
        let has_more = self.0.kind().takes.contains(&Field::Pegs);
        has_more.then_some(self.0.pegs.into())
    }
}
