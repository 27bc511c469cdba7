//! Counts in a few characters, however large they are.

use anystep_solver::{Lang, Step};
use anystep_words::{self as words, say};

/// Below this, every digit is written.
const FULL_LIMIT: u32 = 1_000_000;
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// A long number is doubled, and divided by ten, this many times at once. Their effects about cancel.
const DOUBLINGS_AT_ONCE: u32 = 30;
const TENS_AT_ONCE: u32 = 9;

/// "7 moves", or rounded, "4.6×10¹⁸ moves".
pub(super) fn moves(count: &Step, lang: Lang) -> String {
    match count.to_u32() {
        Some(count) if count < FULL_LIMIT => say!(lang, words::tree::MOVES, count = count),
        _ => say!(lang, words::tree::MANY_MOVES, rounded = scientific(count)),
    }
}

/// Writes a number of at least 10 as "4.6×10¹⁸".
fn scientific(number: &Step) -> String {
    // Throughout, number ≈ leading × 2^doublings × 10^tens.
    let mut doublings = number.bits().saturating_sub(u64::BITS);
    let mut leading = 0.0;
    for &word in number.shifted_down(doublings).words().iter().rev() {
        leading = leading * (1u64 << u32::BITS) as f64 + f64::from(word);
    }
    let mut tens = 0;
    while doublings >= DOUBLINGS_AT_ONCE {
        leading *= f64::from(1u32 << DOUBLINGS_AT_ONCE) / f64::from(10u32.pow(TENS_AT_ONCE));
        doublings -= DOUBLINGS_AT_ONCE;
        tens += TENS_AT_ONCE;
    }
    leading *= f64::from(1u32 << doublings);
    while leading + 0.5 >= 100.0 {
        leading /= 10.0;
        tens += 1;
    }

    let two_digits = (leading + 0.5) as u32;
    let mut text = format!("{}.{}×10", two_digits / 10, two_digits % 10);
    for digit in (tens + 1).to_string().bytes() {
        text.push(SUPERSCRIPTS[usize::from(digit - b'0')]);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_exact_or_rounded_to_two_digits() {
        let cases = [
            (Step::from(1u32), "1 move"),
            (Step::from(999_999u32), "999,999 moves"),
            (Step::from(1_000_000u32), "1.0×10⁶ moves"),
            (Step::from(9_960_000u32), "1.0×10⁷ moves"),
            (Step::ones(62), "4.6×10¹⁸ moves"),
            (Step::ones(100), "1.3×10³⁰ moves"),
            (Step::ones(10_000), "2.0×10³⁰¹⁰ moves"),
            (Step::from(1u32).scaled(3, 10_000), "1.6×10⁴⁷⁷¹ moves"),
        ];
        for (count, expected) in cases {
            assert_eq!(moves(&count, Lang::En), expected);
        }
    }
}
