//! Causes in a program's printing, which show in the text alone.

use super::Cause;
use super::integer::WIDTHS;
use super::passage::LOOKAHEAD;
use super::text::{without_space, words};
use anystep_solver::Step;

/// How many lines must agree after a missing or extra one, unless the output ends first.
const FEWEST_AGREEING_LINES: usize = LOOKAHEAD / 2;
/// C and C++ print a float to six significant digits unless told otherwise.
const PRINTED_FLOAT_TOLERANCE: f64 = 1e-5;

/// Whether two runs of lines, which differ in their first, agree but for a missing or an extra
/// line. A whole answer of `answer_lines` lines may be missing, too.
pub fn line_shift(yours: &[Vec<u8>], right: &[Vec<u8>], answer_lines: usize) -> Option<Cause> {
    if yours.is_empty()
        || agrees_after_skipping(right, 1, yours)
        || agrees_after_skipping(right, answer_lines, yours)
    {
        Some(Cause::MissingLine)
    } else if right.is_empty() || agrees_after_skipping(yours, 1, right) {
        Some(Cause::ExtraLine)
    } else {
        None
    }
}

/// Whether `longer`, without its first `skipped` lines, goes on as `shorter` does.
fn agrees_after_skipping(longer: &[Vec<u8>], skipped: usize, shorter: &[Vec<u8>]) -> bool {
    let rest = &longer[skipped.min(longer.len())..];
    if longer.len() < LOOKAHEAD {
        return rest == shorter;
    }
    // The lookahead cut it short, so where it ends means nothing.
    let shared = rest.len().min(shorter.len());
    shared >= FEWEST_AGREEING_LINES && rest[..shared] == shorter[..shared]
}

/// The causes that account for every difference between the words of two texts.
pub fn in_words(yours: &[u8], right: &[u8]) -> Vec<Cause> {
    let your_count = words(yours).count();
    let right_count = words(right).count();
    if your_count < right_count && without_space(yours) == without_space(right) {
        return vec![Cause::SpacesLeftOut];
    }
    if your_count != right_count {
        return Vec::new();
    }
    let mut causes_by_word = words(yours)
        .zip(words(right))
        .filter(|(yours, right)| yours != right)
        .map(|(yours, right)| in_number(yours, right));
    match causes_by_word.next() {
        Some(first) if causes_by_word.all(|causes| causes == first) => first,
        _ => Vec::new(),
    }
}

/// Why one word may have been printed for a number.
fn in_number(yours: &[u8], right: &[u8]) -> Vec<Cause> {
    let yours = String::from_utf8_lossy(yours);
    let Some(right) = Step::from_digits(&String::from_utf8_lossy(right), 10) else {
        return Vec::new();
    };
    if is_printed_float(&yours, &right) {
        return vec![Cause::Float];
    }
    let Ok(yours) = yours.parse() else {
        return Vec::new();
    };
    WIDTHS
        .into_iter()
        .filter(|&width| is_overflowed_total(yours, &right, width))
        .map(Cause::Overflow)
        .collect()
}

fn is_printed_float(yours: &str, right: &Step) -> bool {
    let (Ok(value), Ok(truth)) = (yours.parse::<f64>(), right.to_string().parse::<f64>()) else {
        return false;
    };
    let is_close = (value - truth).abs() <= truth * PRINTED_FLOAT_TOLERANCE;
    let looks_like_float = yours.contains(['.', 'e', 'E']);
    let is_rounded = right.bits() > f64::MANTISSA_DIGITS && yours == format!("{truth:.0}");
    is_close && (looks_like_float || is_rounded)
}

/// Whether `yours` is what becomes of `right` in an integer of `width` bits. Only a total is large
/// enough to overflow, so `right` is 2^n − 1.
fn is_overflowed_total(yours: i128, right: &Step, width: u32) -> bool {
    let n = right.bits();
    if n < width {
        return false;
    }
    let modulus = 1i128 << width;
    let outcomes = [
        // It wraps to all ones, unsigned or signed.
        modulus - 1,
        -1,
        // `(1 << n) - 1`, whose count processors take modulo the width.
        (1 << (n % width)) - 1,
        // `pow(2, n) - 1` cast to a signed type, on Arm and on x86.
        modulus / 2 - 1,
        -modulus / 2,
    ];
    outcomes.contains(&yours)
}
