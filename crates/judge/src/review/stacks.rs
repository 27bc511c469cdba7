//! Three pegs, for playing millions of moves quickly.

use anystep_solver::{Illegal, Peg};

/// The tallest tower that is judged.
pub const MAX_DISKS: u32 = anystep_diagnosis::MAX_DISKS;

/// For each peg the set of its disks, in which bit d − 1 stands for disk d.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stacks([u64; 3]);

impl Stacks {
    /// `n` is from 1 to [`MAX_DISKS`].
    pub fn tower(n: u32, peg: Peg) -> Stacks {
        let mut sets = [0; 3];
        sets[peg.index()] = shortest_length(n);
        Stacks(sets)
    }

    pub fn top(&self, peg: Peg) -> Option<u32> {
        let set = self.0[peg.index()];
        (set != 0).then(|| set.trailing_zeros() + 1)
    }

    /// Whether disks 1 to `n`, and no others, are on a peg.
    pub fn has_tower(&self, n: u32, peg: Peg) -> bool {
        self.0[peg.index()] == shortest_length(n)
    }

    /// Moves the top disk of `from` if that is legal, and returns it.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<u32, Illegal> {
        if from == to {
            return Err(Illegal::SamePeg(from));
        }
        let disk = self.top(from).ok_or(Illegal::EmptyPeg(from))?;
        if let Some(below) = self.top(to).filter(|&below| below < disk) {
            return Err(Illegal::OnSmaller { disk, below });
        }
        self.0[from.index()] ^= 1 << (disk - 1);
        self.0[to.index()] ^= 1 << (disk - 1);
        Ok(disk)
    }
}

/// 2^n − 1, for n from 1 to [`MAX_DISKS`].
pub fn shortest_length(n: u32) -> u64 {
    u64::MAX >> (u64::BITS - n)
}

/// The n whose shortest way has this many moves, if there is one.
pub fn disks_for_length(length: u64) -> Option<u32> {
    (length > 0 && length.trailing_ones() == length.count_ones()).then(|| length.count_ones())
}

/// The pegs of move `number`, from 1, on the shortest way from A to `target`. `None` past its end.
pub fn shortest_move(n: u32, target: Peg, number: u64) -> Option<[Peg; 2]> {
    if number > shortest_length(n) {
        return None;
    }
    let played = crate::formats::quick::move_at(n, number);
    // The way to B is the way to C with those two pegs exchanged.
    let renamed = |peg: Peg| match peg {
        Peg::B | Peg::C if target == Peg::B => Peg::A.third(peg),
        _ => peg,
    };
    Some([played.from, played.to].map(renamed))
}
