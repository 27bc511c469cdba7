//! The textbook's recursion, with any order of pegs in its two calls.

use crate::print::{DiskMove, PEGS};
use anystep_solver::{Peg, Step, Towers};

/// Which of a call's source, target and spare it hands on as each of those.
pub type Order = [usize; 3];

pub const UNCHANGED: Order = [0, 1, 2];
pub const ORDERS: [Order; 6] = [
    UNCHANGED,
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

#[derive(Clone, Copy, PartialEq)]
pub struct Recursion {
    pub first_call: Order,
    pub second_call: Order,
}

/// The pegs of one call.
#[derive(Clone, Copy)]
struct Roles {
    from: Peg,
    to: Peg,
    spare: Peg,
}

impl Roles {
    fn towards(to: Peg) -> Roles {
        Roles {
            from: Peg::A,
            to,
            spare: Peg::A.third(to),
        }
    }
}

impl Recursion {
    pub const RIGHT: Recursion = Recursion {
        first_call: [0, 2, 1],
        second_call: [2, 1, 0],
    };

    /// The pegs of the call for the smaller disks, before or after the largest one's move.
    fn inner(self, roles: Roles, has_moved: bool) -> Roles {
        let order = if has_moved {
            self.second_call
        } else {
            self.first_call
        };
        let [from, to, spare] = order.map(|role| [roles.from, roles.to, roles.spare][role]);
        Roles { from, to, spare }
    }

    /// Each peg's disks, bottom first. Each bit of the step says whether a disk has moved.
    pub fn stacks(self, n: u32, target: Peg, step: &Step) -> Vec<Vec<u32>> {
        let mut stacks = vec![Vec::new(); PEGS.len()];
        let mut roles = Roles::towards(target);
        for disk in (1..=n).rev() {
            let has_moved = step.bit(disk - 1);
            let peg = if has_moved { roles.to } else { roles.from };
            stacks[peg.index()].push(disk);
            roles = self.inner(roles, has_moved);
        }
        stacks
    }

    /// `None` for move 0.
    pub fn move_at(self, n: u32, target: Peg, number: &Step) -> Option<DiskMove> {
        let disk = number.trailing_zeros()? + 1;
        let larger_bits = (disk..n).rev();
        let Roles { from, to, .. } = larger_bits.fold(Roles::towards(target), |roles, bit| {
            self.inner(roles, number.bit(bit))
        });
        Some(DiskMove { disk, from, to })
    }

    pub fn reaches(self, target: Peg, position: &Towers) -> bool {
        let mut roles = Roles::towards(target);
        for &peg in position.places().iter().rev() {
            if peg == roles.spare {
                return false;
            }
            roles = self.inner(roles, peg == roles.to);
        }
        true
    }
}
