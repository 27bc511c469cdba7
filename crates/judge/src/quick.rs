//! The classic tower, from A to C, for steps that fit a machine word. Tested against the solver.

use anystep_solver::{Move, Peg};

/// `m` is a move of the puzzle.
pub fn move_at(n: u32, m: u64) -> Move {
    let disk = m.trailing_zeros() + 1;
    let stride = if (n ^ disk) & 1 == 0 { 2 } else { 1 };
    let from = (m.checked_shr(disk).unwrap_or(0) % 3) as u8 * stride % 3;
    Move::Disk {
        disk,
        from: Peg(from),
        to: Peg((from + stride) % 3),
    }
}

/// The three lines of `hdu2184`, for n up to 64.
pub fn write_pegs(n: u32, m: u64, out: &mut Vec<u8>) {
    // Each entry is copied whole and the line grows by the part that counts, which avoids a branch on its length.
    let entry = |number: u8| match number {
        ..10 => ([b' ', b'0' + number, 0], 2),
        _ => ([b' ', b'0' + number / 10, b'0' + number % 10], 3),
    };
    let (mut lines, mut lengths, mut counts) = ([[0u8; 200]; 3], [0; 3], [0u8; 3]);
    let (mut from, mut to) = (0, 2);
    for disk in (1..=n as u8).rev() {
        let (has_moved, spare) = (m >> (disk - 1) & 1 == 1, 3 - from - to);
        let peg = if has_moved { to } else { from };
        (from, to) = (
            if has_moved { spare } else { from },
            if has_moved { to } else { spare },
        );
        let (text, length) = entry(disk);
        lines[peg][lengths[peg]..][..3].copy_from_slice(&text);
        lengths[peg] += length;
        counts[peg] += 1;
    }
    for peg in 0..3 {
        let (text, length) = entry(counts[peg]);
        out.extend_from_slice(&text[1..length]);
        out.extend_from_slice(&lines[peg][..lengths[peg]]);
        out.push(b'\n');
    }
}

/// The value and length of a number of up to 19 digits that `text` begins with, if space or the end follows it.
#[inline]
pub fn read_number(text: &[u8]) -> Option<(u64, usize)> {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let (mut value, mut length) = (0, 0);
    // Eight digits at a time, as one word.
    for &eight in text.as_chunks::<8>().0.iter().take(2) {
        let digits = u64::from_le_bytes(eight) ^ (ONES * u64::from(b'0'));
        if (digits | digits.wrapping_add(ONES * 6)) & (ONES * 0xF0) != 0 {
            break;
        }
        let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
        let fours = (pairs.wrapping_mul(100) + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
        (value, length) = (
            value * 100_000_000 + (fours & 0xFFFF) * 10_000 + (fours >> 32),
            length + 8,
        );
    }
    while let Some(digit @ b'0'..=b'9') = text.get(length).filter(|_| length < 19) {
        (value, length) = (value * 10 + u64::from(digit - b'0'), length + 1);
    }
    (length > 0 && text.get(length).is_none_or(u8::is_ascii_whitespace)).then_some((value, length))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::case::{Case, Number};
    use crate::format::Asks;

    #[test]
    fn answers_match_the_solver() {
        let mut random = fastrand::Rng::with_seed(5);
        for n in (1..=70).flat_map(|n| [n; 40]) {
            let last = u64::MAX >> (64 - n.min(64));
            let m = [random.u64(1..=last), last, 1 << random.u32(..n.min(64))][random.usize(..3)];
            for asks in [Asks::Pegs, Asks::Move, Asks::Disk] {
                let (case, mut out) = (
                    Case {
                        number: 1,
                        n,
                        asks,
                        m: Number::Word(m),
                        positions: Vec::new(),
                    },
                    Vec::new(),
                );
                case.write(&mut out);
                assert_eq!(Some(out), case.answer_at(&m.into(), false), "{n} {m}");
            }
        }
    }

    #[test]
    fn digits_match_the_standard_parser() {
        let mut random = fastrand::Rng::with_seed(6);
        for _ in 0..20_000 {
            let byte = |random: &mut fastrand::Rng| {
                if random.u8(..30) == 0 {
                    random.u8(b','..)
                } else {
                    random.u8(b'0'..=b'9')
                }
            };
            let text: Vec<u8> = (0..random.usize(1..=19))
                .map(|_| byte(&mut random))
                .collect();
            let truth = str::from_utf8(&text)
                .ok()
                .and_then(|text| Some((text.parse().ok()?, text.len())));
            assert_eq!(
                (
                    read_number(&text),
                    read_number(&[&text, &b" 12345678"[..]].concat())
                ),
                (truth, truth)
            );
        }
    }
}
