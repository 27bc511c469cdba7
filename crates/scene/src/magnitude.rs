//! Numbers in a few characters, however large they are.

use anystep_solver::{Lang, Step};
use anystep_words::{self as words, say};

/// Below this, every digit is written.
const FULL_LIMIT: u32 = 1_000_000;
/// A number is near another if they differ by less than this.
const NEAR_LIMIT: u32 = 1000;
const LOG2_OF_THREE: f64 = 1.584_962_500_721_156;
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// A long number is doubled, and divided by ten, this many times at once. Their effects about cancel.
const DOUBLINGS_AT_ONCE: u32 = 30;
const TENS_AT_ONCE: u32 = 9;

/// "7 moves", or rounded, "4.6×10¹⁸ moves".
pub(crate) fn moves(count: &Step, lang: Lang) -> String {
    match count.to_u32() {
        Some(count) if count < FULL_LIMIT => say!(lang, words::tree::MOVES, count = count),
        _ => say!(lang, words::tree::MANY_MOVES, rounded = scientific(count)),
    }
}

/// "22", or if it is long, exactly as "2⁶³ + 1" or else rounded as "≈7.8×10¹⁷".
pub fn short_number(number: &Step) -> String {
    exact_number(number).unwrap_or_else(|| format!("≈{}", scientific(number)))
}

/// `None` for a long number that has no short form.
pub(crate) fn exact_number(number: &Step) -> Option<String> {
    if number.to_u32().is_some_and(|small| small < FULL_LIMIT) {
        return Some(number.grouped());
    }
    near_power_of_two(number)
        .or_else(|| power_of_three(number))
        .or_else(|| power_of_ten(number))
}

/// A long number that is near another differs from it only at its end, so it is written as "…5807". `None` for any
/// other that has no short form.
pub(crate) fn number_beside(number: &Step, other: &Step) -> Option<String> {
    let is_near = is_small(&number.since(other)) && is_small(&other.since(number));
    exact_number(number).or_else(|| is_near.then(|| format!("…{:04}", number.remainder(10_000))))
}

fn is_small(difference: &Step) -> bool {
    difference.to_u32().is_some_and(|small| small < NEAR_LIMIT)
}

fn near_power_of_two(number: &Step) -> Option<String> {
    let bits = number.bits();
    let excess = number.since(&Step::power_of_two(bits - 1));
    let shortfall = Step::power_of_two(bits).since(number);
    if excess.is_zero() {
        Some(power(2, bits - 1))
    } else if is_small(&excess) {
        Some(format!("{} + {excess}", power(2, bits - 1)))
    } else {
        is_small(&shortfall).then(|| format!("{} − {shortfall}", power(2, bits)))
    }
}

/// A call of the adjacent pegs has its own moves at such a power and at twice that.
fn power_of_three(number: &Step) -> Option<String> {
    const THREE_TO_THE_TWELFTH: u32 = 531_441;
    if number.remainder(THREE_TO_THE_TWELFTH) != 0 {
        return None;
    }
    let (factor, prefix) = if number.bit(0) { (1, "") } else { (2, "2×") };
    // One power of three at most has this many bits.
    let bits = number.bits() + 1 - factor;
    let exponent = (f64::from(bits) / LOG2_OF_THREE) as u32;
    (Step::from(factor).scaled(3, exponent) == *number)
        .then(|| prefix.to_owned() + &power(3, exponent))
}

fn power_of_ten(number: &Step) -> Option<String> {
    // Ten to the k has k factors of two, and between 3k and 4k bits.
    let exponent = number.trailing_zeros()?;
    let may_be = (3 * exponent..=4 * exponent).contains(&number.bits());
    (may_be && Step::from(1u32).scaled(10, exponent) == *number).then(|| power(10, exponent))
}

fn power(base: u32, exponent: u32) -> String {
    let mut text = base.to_string();
    for digit in exponent.to_string().bytes() {
        text.push(SUPERSCRIPTS[usize::from(digit - b'0')]);
    }
    text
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
    format!(
        "{}.{}×{}",
        two_digits / 10,
        two_digits % 10,
        power(10, tens + 1)
    )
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

    #[test]
    fn a_long_number_is_exact_where_it_can_be_and_otherwise_says_that_it_is_not() {
        let scaled = |factor: u32, base, exponent| Step::from(factor).scaled(base, exponent);
        let cases = [
            (Step::from(999_999u32), "999,999"),
            (scaled(1, 2, 63), "2⁶³"),
            (scaled(1, 2, 63).more(22), "2⁶³ + 22"),
            (Step::ones(10_000), "2¹⁰⁰⁰⁰ − 1"),
            (scaled(1, 2, 63).more(1000), "≈9.2×10¹⁸"),
            (scaled(1, 10, 19), "10¹⁹"),
            (scaled(3, 10, 19), "≈3.0×10¹⁹"),
            (scaled(4, 3, 20), "≈1.4×10¹⁰"),
        ];
        for (number, expected) in cases {
            assert_eq!(short_number(&number), expected);
        }
        for exponent in (13..200).chain([9999]) {
            let written = power(3, exponent);
            assert_eq!(short_number(&scaled(1, 3, exponent)), written);
            assert_eq!(
                short_number(&scaled(2, 3, exponent)),
                format!("2×{written}")
            );
        }
        let round = scaled(1, 10, 19);
        assert_eq!(number_beside(&round.more(2), &round).unwrap(), "…0002");
        assert_eq!(number_beside(&round.more(2000), &round), None);
    }
}
