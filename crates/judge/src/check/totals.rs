//! Why a total is wrong.

use super::integer::WIDTHS;
use super::{Certainty, Explanation, Finding};
use anystep_solver::Step;

/// C and C++ print a float to six significant digits unless told otherwise.
pub const PRINTED_FLOAT_TOLERANCE: f64 = 1e-5;

/// The causes that turn the line `right` into `yours`.
pub fn findings(yours: &[u8], right: &[u8]) -> Vec<Finding> {
    let yours = String::from_utf8_lossy(yours);
    let Some(right) = Step::from_digits(&String::from_utf8_lossy(right), 10) else {
        return Vec::new();
    };
    let explanations = explanations(&yours, &right);
    let certainty = match explanations.len() {
        1 => Certainty::Sure,
        _ => Certainty::Possible,
    };
    let finding = |explanation| Finding::new(explanation, certainty);
    explanations.into_iter().map(finding).collect()
}

fn explanations(yours: &str, right: &Step) -> Vec<Explanation> {
    let n = right.bits();
    let is_of_whole_tower = n > 0 && *right == Step::ones(n);
    if is_of_whole_tower && yours == Step::power_of_two(n).to_string() {
        return vec![if n > f64::MANTISSA_DIGITS {
            Explanation::MinusOneLost
        } else {
            Explanation::MinusOneMissing
        }];
    }
    if is_printed_float(yours, right) {
        return vec![Explanation::Float];
    }
    let Some(yours) = yours.parse().ok().filter(|_| is_of_whole_tower) else {
        return Vec::new();
    };
    let widths = WIDTHS.into_iter();
    widths
        .filter(|&width| is_overflowed(yours, n, width))
        .map(Explanation::Overflow)
        .collect()
}

fn is_printed_float(yours: &str, right: &Step) -> bool {
    let (Ok(value), Ok(truth)) = (yours.parse::<f64>(), right.to_string().parse::<f64>()) else {
        return false;
    };
    let is_close = (value - truth).abs() <= truth * PRINTED_FLOAT_TOLERANCE;
    // Without an exponent every digit is printed, so `1048576.0` is no rounding of 1048575.
    let is_written_out = value == truth
        && (yours.contains('.') || right.bits() > f64::MANTISSA_DIGITS && yours.ends_with('0'));
    is_close && (yours.contains(['e', 'E']) || is_written_out)
}

/// Whether `yours` is what becomes of 2^n − 1 in an integer of `width` bits.
fn is_overflowed(yours: i128, n: u32, width: u32) -> bool {
    let modulus = 1i128 << width;
    // `pow(2, n) - 1` cast to a signed type on x86. Rounding takes 2^63 − 1 out of range too.
    if yours == -modulus / 2 {
        return n + 1 >= width;
    }
    let outcomes = [
        // It wraps to all ones, unsigned or signed.
        modulus - 1,
        -1,
        // `(1 << n) - 1`, whose count processors take modulo the width.
        (1 << (n % width)) - 1,
        // The cast on Arm, or on x86 before the subtraction.
        modulus / 2 - 1,
    ];
    n >= width && outcomes.contains(&yours)
}
