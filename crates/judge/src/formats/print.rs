//! Numbers, moves and pegs as the judges print them. Each function adds whole lines to `out`.

use anystep_solver::{Move, Peg, PegNames};

/// The judges' towers all have three pegs.
pub const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// The one character by which a format calls each peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labels(pub [u8; 3]);

impl Labels {
    pub const LETTERS: Labels = Labels(*b"ABC");
    pub const NUMBERS: Labels = Labels(*b"123");

    /// `peg` is one of [`PEGS`].
    pub fn of(self, peg: Peg) -> char {
        char::from(self.0[peg.index()])
    }

    pub fn peg_called(self, name: &str) -> Option<Peg> {
        PEGS.into_iter()
            .find(|peg| name.as_bytes() == [self.0[peg.index()]])
    }

    pub fn names(self) -> PegNames {
        let listed = PEGS.map(|peg| self.of(peg).to_string()).join(",");
        let names = PegNames::parse(&listed, PEGS.len() as u8);
        debug_assert!(names.is_ok(), "labels are distinct letters or digits");
        names.unwrap_or(PegNames::LETTERS)
    }
}

/// A [`Move`] that is known to be a disk's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiskMove {
    pub disk: u32,
    pub from: Peg,
    pub to: Peg,
}

impl DiskMove {
    pub fn of(played: Move) -> Option<DiskMove> {
        match played {
            Move::Disk { disk, from, to } => Some(DiskMove { disk, from, to }),
            Move::Pair { .. } => None,
        }
    }
}

impl From<DiskMove> for Move {
    fn from(DiskMove { disk, from, to }: DiskMove) -> Move {
        Move::Disk { disk, from, to }
    }
}

/// Several times faster than `write!`, which shows over a million cases.
pub fn digits(number: u32, out: &mut Vec<u8>) {
    if number >= 10 {
        digits(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
}

/// `3`
pub fn disk(played: DiskMove, out: &mut Vec<u8>) {
    digits(played.disk, out);
    out.push(b'\n');
}

/// `1 2`, for a move from A to B.
pub fn pegs_of_move(played: DiskMove, out: &mut Vec<u8>) {
    out.extend_from_slice(&[b'1' + played.from.0, b' ', b'1' + played.to.0, b'\n']);
}

/// `3 1 2`
pub fn disk_and_pegs(played: DiskMove, out: &mut Vec<u8>) {
    digits(played.disk, out);
    out.push(b' ');
    pegs_of_move(played, out);
}

/// `move 3 from A to B`
pub fn sentence(played: DiskMove, out: &mut Vec<u8>) {
    let DiskMove { disk, from, to } = played;
    out.extend(format!("move {disk} from {from} to {to}\n").bytes());
}

/// `a->3->b`
pub fn arrows(played: DiskMove, labels: Labels, out: &mut Vec<u8>) {
    out.extend_from_slice(&[labels.0[played.from.index()], b'-', b'>']);
    digits(played.disk, out);
    out.extend_from_slice(&[b'-', b'>', labels.0[played.to.index()], b'\n']);
}

/// A line for each peg: how many disks it has, then the disks.
pub fn stacks(stacks: &[Vec<u32>], out: &mut Vec<u8>) {
    for stack in stacks {
        digits(stack.len() as u32, out);
        for &disk in stack {
            out.push(b' ');
            digits(disk, out);
        }
        out.push(b'\n');
    }
}

/// One line of how many disks each peg has.
pub fn counts(stacks: &[Vec<u32>], out: &mut Vec<u8>) {
    for (index, stack) in stacks.iter().enumerate() {
        if index > 0 {
            out.push(b' ');
        }
        digits(stack.len() as u32, out);
    }
    out.push(b'\n');
}
