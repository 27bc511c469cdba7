//! Fast paths for numbers that fit a machine word: the classic tower from A to C.
//!
//! They make a million cases take milliseconds. Each is tested against the slow and obvious way.

use crate::formats::print::{self, DiskMove};
use anystep_solver::Peg;

/// The largest n for [`write_pegs`], which reads one bit of m for each disk.
pub const MOST_DISKS: u32 = u64::BITS;

/// Move `m`, which is from 1 to 2^n − 1.
pub fn move_at(n: u32, m: u64) -> DiskMove {
    // Disk d makes the moves whose number is an odd multiple of 2^(d−1). So the lowest set bit of m
    // names the disk, and the bits above it count that disk's earlier moves.
    let zeros = m.trailing_zeros();
    let disk = zeros + 1;
    let earlier_moves = (m >> zeros) / 2;
    // Each disk keeps going round the pegs one way. The largest goes from A to C, two pegs on, and
    // each smaller one goes the other way from the last.
    let stride = if n % 2 == disk % 2 { 2 } else { 1 };
    let from = (earlier_moves % 3) as u8 * stride % 3;
    DiskMove {
        disk,
        from: Peg(from),
        to: Peg((from + stride) % 3),
    }
}

/// The three lines of `hdu2184`, for n up to [`MOST_DISKS`].
pub fn write_pegs(n: u32, m: u64, out: &mut Vec<u8>) {
    // Bit d − 1 of a peg's set stands for disk d.
    let mut sets = [0u64; 3];
    let mut from = Peg::A;
    let mut to = Peg::C;
    for bit in (0..n).rev() {
        let spare = Peg(3 - from.0 - to.0);
        // Until a disk has moved, the smaller ones are leaving it for the spare peg. Afterwards they follow it from there.
        let has_moved = (m >> bit) & 1 == 1;
        sets[if has_moved { to } else { from }.index()] |= 1 << bit;
        from = if has_moved { spare } else { from };
        to = if has_moved { to } else { spare };
    }
    for mut disks in sets {
        print::digits(disks.count_ones(), out);
        while let Some(largest) = disks.checked_ilog2() {
            out.push(b' ');
            print::digits(largest + 1, out);
            disks ^= 1 << largest;
        }
        out.push(b'\n');
    }
}

#[cfg(test)]
mod tests {
    use super::{MOST_DISKS, move_at, write_pegs};
    use crate::formats::format::Detail;
    use crate::formats::print;
    use crate::formats::step_question::StepQuestion;
    use proptest::prelude::{Just, ProptestConfig, Strategy, prop_assert_eq, prop_oneof, proptest};
    use proptest::test_runner::RngSeed;

    /// n, and a move of that tower: any, the last, or a disk's first.
    fn tower_and_move(most_disks: u32) -> impl Strategy<Value = (u32, u64)> {
        (1..=most_disks).prop_flat_map(|n| {
            let bits = n.min(u64::BITS);
            let last = u64::MAX >> (u64::BITS - bits);
            let first_of_a_disk = (0..bits).prop_map(|bit| 1u64 << bit);
            (Just(n), prop_oneof![1..=last, Just(last), first_of_a_disk])
        })
    }

    fn solver_answer(detail: Detail, n: u32, m: u64) -> Vec<u8> {
        let m = m.into();
        StepQuestion { detail, n, m }.answer().unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000,
            rng_seed: RngSeed::Fixed(5),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn moves_match_the_solver((n, m) in tower_and_move(MOST_DISKS + 6)) {
            let mut out = Vec::new();
            print::disk_and_pegs(move_at(n, m), &mut out);
            prop_assert_eq!(out, solver_answer(Detail::Move, n, m));
        }

        #[test]
        fn pegs_match_the_solver((n, m) in tower_and_move(MOST_DISKS)) {
            let mut out = Vec::new();
            write_pegs(n, m, &mut out);
            prop_assert_eq!(out, solver_answer(Detail::Pegs, n, m));
        }
    }
}
