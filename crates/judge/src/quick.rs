//! Fast paths for numbers that fit a machine word: reading one, and the classic tower from A to C.
//!
//! They make a million cases take milliseconds. Each is tested against the slow and obvious way.

use crate::print::DiskMove;
use anystep_solver::Peg;
use std::hint::select_unpredictable;

/// The largest n for [`write_pegs`], which reads one bit of m for each disk.
pub const MOST_DISKS: u32 = u64::BITS;

/// Any number of this many digits fits a `u64`.
const MOST_DIGITS: usize = 19;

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

/// A space and a number below 100, padded to a fixed size.
struct Entry {
    padded: [u8; Entry::SIZE],
    length: usize,
}

impl Entry {
    /// One more than the longest needs, so that an entry is copied as one `u32`.
    const SIZE: usize = 4;

    const fn new(number: u8) -> Entry {
        if number < 10 {
            Entry {
                padded: [b' ', b'0' + number, 0, 0],
                length: 2,
            }
        } else {
            Entry {
                padded: [b' ', b'0' + number / 10, b'0' + number % 10, 0],
                length: 3,
            }
        }
    }
}

/// The entry of every disk and count, which spares two divisions each time.
static ENTRIES: [Entry; MOST_DISKS as usize + 1] = {
    let mut entries = [const { Entry::new(0) }; MOST_DISKS as usize + 1];
    let mut number = 0;
    while number < entries.len() {
        entries[number] = Entry::new(number as u8);
        number += 1;
    }
    entries
};

/// One peg's line, built on the stack because its count comes first and is known last.
struct PegLine {
    text: [u8; MOST_DISKS as usize * Entry::SIZE],
    length: usize,
    disks: usize,
}

impl PegLine {
    const EMPTY: PegLine = PegLine {
        text: [0; MOST_DISKS as usize * Entry::SIZE],
        length: 0,
        disks: 0,
    };

    fn push(&mut self, disk: usize) {
        // A copy of a fixed size needs no call and no branch. The next entry overwrites the
        // padding.
        let entry = &ENTRIES[disk];
        self.text[self.length..][..Entry::SIZE].copy_from_slice(&entry.padded);
        self.length += entry.length;
        self.disks += 1;
    }

    fn write(&self, out: &mut Vec<u8>) {
        let count = &ENTRIES[self.disks];
        // The line does not begin with the entry's space.
        out.extend_from_slice(&count.padded[1..count.length]);
        out.extend_from_slice(&self.text[..self.length]);
        out.push(b'\n');
    }
}

/// The three lines of `hdu2184`, for n up to [`MOST_DISKS`].
pub fn write_pegs(n: u32, m: u64, out: &mut Vec<u8>) {
    let mut lines = [PegLine::EMPTY; 3];
    let mut from = Peg::A.index();
    let mut to = Peg::C.index();
    for disk in (1..=n as usize).rev() {
        // The pegs' indexes add up to 3.
        let spare = 3 - from - to;
        // Until a disk has moved, the smaller ones are leaving it for the spare peg, and afterwards
        // they follow it from there. The bits of m are as good as random, so a branch on them would
        // be mispredicted half the time.
        let has_moved = (m >> (disk - 1)) & 1 == 1;
        lines[select_unpredictable(has_moved, to, from)].push(disk);
        from = select_unpredictable(has_moved, spare, from);
        to = select_unpredictable(has_moved, to, spare);
    }
    for line in &lines {
        line.write(out);
    }
}

/// A number, and how many digits it was written with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digits {
    pub value: u64,
    pub length: usize,
}

/// The first word of `text`, if it is a number of up to 19 digits.
#[inline]
pub fn read_number(text: &[u8]) -> Option<Digits> {
    let mut value = 0;
    let mut length = 0;
    let (groups, _) = text.as_chunks::<8>();
    for &group in groups.iter().take(MOST_DIGITS / 8) {
        let Some(group_value) = eight_digits(group) else {
            break;
        };
        value = value * 100_000_000 + group_value;
        length += 8;
    }
    while length < MOST_DIGITS
        && let Some(digit @ b'0'..=b'9') = text.get(length)
    {
        value = value * 10 + u64::from(digit - b'0');
        length += 1;
    }
    let is_whole_word = text.get(length).is_none_or(u8::is_ascii_whitespace);
    (length > 0 && is_whole_word).then_some(Digits { value, length })
}

/// The value of eight digits, worked out side by side in one `u64`. `None` if a byte is no digit.
#[inline]
fn eight_digits(text: [u8; 8]) -> Option<u64> {
    const fn in_every_byte(byte: u8) -> u64 {
        u64::from_le_bytes([byte; 8])
    }
    const EVERY_OTHER_BYTE: u64 = 0x00FF_00FF_00FF_00FF;
    const EVERY_OTHER_16_BITS: u64 = 0x0000_FFFF_0000_FFFF;

    // Each digit becomes its value, with the first in the lowest byte.
    let digits = u64::from_le_bytes(text) ^ in_every_byte(b'0');
    // A byte is from 0 to 9 just if it is below 16 both as it is and with 6 added.
    let with_six_added = digits.wrapping_add(in_every_byte(6));
    if (digits | with_six_added) & in_every_byte(0xF0) != 0 {
        return None;
    }
    // Neighbours are joined into four numbers of two digits, then two of four, then one of eight.
    // The masks drop the sums that straddle two of them.
    let twos = (digits * 10 + (digits >> 8)) & EVERY_OTHER_BYTE;
    let fours = (twos * 100 + (twos >> 16)) & EVERY_OTHER_16_BITS;
    Some((fours & 0xFFFF) * 10_000 + (fours >> 32))
}

#[cfg(test)]
mod tests {
    use super::{Digits, MOST_DIGITS, MOST_DISKS, move_at, read_number, write_pegs};
    use crate::format::Detail;
    use crate::print;
    use crate::step_question::StepQuestion;
    use proptest::collection::vec;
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

    /// Mostly digits. The other bytes start after `+`, which only the standard parser takes.
    fn word() -> impl Strategy<Value = Vec<u8>> {
        let byte = prop_oneof![30 => b'0'..=b'9', 1 => b','..=b'@', 1 => b','..=u8::MAX];
        vec(byte, 1..=MOST_DIGITS + 6)
    }

    fn standard_parse(word: &[u8]) -> Option<Digits> {
        let value = str::from_utf8(word).ok()?.parse().ok()?;
        let length = word.len();
        (length <= MOST_DIGITS).then_some(Digits { value, length })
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

        #[test]
        fn numbers_match_the_standard_parser(word in word()) {
            let followed = [&word[..], b" 12345678"].concat();
            prop_assert_eq!(read_number(&word), standard_parse(&word));
            prop_assert_eq!(read_number(&followed), standard_parse(&word));
        }
    }
}
