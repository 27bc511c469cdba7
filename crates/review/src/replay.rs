//! Three pegs as bit sets, on which a million moves take a few milliseconds.

use anystep_solver::{Illegal, Peg};

/// For each peg, a bit for each of its disks. The lowest bit is disk 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pegs(pub [u64; 3]);

impl Pegs {
    /// `n` is at most 64.
    pub fn tower(n: u32, on: Peg) -> Pegs {
        let mut pegs = [0; 3];
        pegs[on.index()] = shortest_length(n);
        Pegs(pegs)
    }

    pub fn top(&self, peg: Peg) -> Option<u32> {
        let disks = self.0.get(peg.index()).filter(|&&disks| disks != 0)?;
        Some(disks.trailing_zeros() + 1)
    }

    /// Makes the move if it is legal, and gives its disk.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<u32, Illegal> {
        let (Some(&source), Some(&target)) = (self.0.get(from.index()), self.0.get(to.index()))
        else {
            return Err(Illegal::NotOnBoard);
        };
        if from == to {
            return Err(Illegal::SamePeg(from));
        }
        if source == 0 {
            return Err(Illegal::EmptyPeg(from));
        }
        let disk = source.trailing_zeros() + 1;
        let below = target.trailing_zeros() + 1;
        if below < disk {
            return Err(Illegal::OnSmaller { disk, below });
        }
        self.0[from.index()] ^= 1 << (disk - 1);
        self.0[to.index()] ^= 1 << (disk - 1);
        Ok(disk)
    }
}

/// 2^n − 1, for n up to 64.
pub fn shortest_length(n: u32) -> u64 {
    1u64.checked_shl(n).map_or(u64::MAX, |power| power - 1)
}

/// The source and the target of move `number` of the shortest way from A. `None` after its end.
pub fn shortest_move(n: u32, target: Peg, number: u64) -> Option<[Peg; 2]> {
    if number == 0 || number > shortest_length(n) {
        return None;
    }
    // The formula takes an odd tower to the third peg, and an even one to the second.
    let order = match (n % 2 == 1) == (target == Peg::C) {
        true => [Peg::A, Peg::B, Peg::C],
        false => [Peg::A, Peg::C, Peg::B],
    };
    let from = (number & (number - 1)) % 3;
    let to = ((number | (number - 1)) % 3 + 1) % 3;
    Some([order[from as usize], order[to as usize]])
}
