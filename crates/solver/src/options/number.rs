//! Whole numbers as people type them.

use super::tidy::{is_too_long, tidy};
use crate::{Problem, Step};

/// The most numbers in a sum.
const MAX_TERMS: usize = 64;
/// Twice the bits of the largest total, 3^10000.
const MAX_POWER_BITS: u64 = 32_000;

/// Whether it has the form of a number, whatever its value.
pub(super) fn is_number(typed: &str) -> bool {
    !matches!(
        evaluate(typed, Some(&Step::ZERO)),
        Err(Problem::NotANumber | Problem::Ambiguous)
    )
}

/// The value of a sum of numbers and powers. The word `end` stands for `end`, where there is one.
pub(super) fn evaluate(typed: &str, end: Option<&Step>) -> Result<Step, Problem> {
    if is_too_long(typed) {
        return Err(Problem::TooLong);
    }
    // Programs send bare digits, thousands of them at a time.
    if let Some(value) = Step::from_digits(typed, 10) {
        return Ok(value);
    }
    let text = with_carets(&tidy(typed));
    if text.is_empty() {
        return Err(Problem::Empty);
    }
    let terms = terms(&text);
    if terms.len() > MAX_TERMS {
        return Err(Problem::TooLong);
    }
    let mut added = Step::ZERO;
    let mut taken = Step::ZERO;
    for term in terms {
        let value = term_value(term.text.trim(), end)?;
        if term.is_negative {
            taken.increase_by(&value);
        } else {
            added.increase_by(&value);
        }
    }
    added.checked_sub(&taken).ok_or(Problem::Negative)
}

/// Spells `2**63` and `2⁶³` as `2^63`.
fn with_carets(text: &str) -> String {
    let mut spelled = String::new();
    let mut is_in_exponent = false;
    for letter in text.replace("**", "^").chars() {
        let digit = superscript_digit(letter);
        if digit.is_some() && !is_in_exponent {
            spelled.push('^');
        }
        spelled.push(digit.unwrap_or(letter));
        is_in_exponent = digit.is_some();
    }
    spelled
}

/// The ordinary digit for a raised one.
fn superscript_digit(letter: char) -> Option<char> {
    let value = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|raised| raised == letter)?;
    char::from_digit(value as u32, 10)
}

/// One number of a sum.
struct Term<'a> {
    is_negative: bool,
    text: &'a str,
}

/// Cuts at each `+` and `-` that is not the sign of an exponent.
fn terms(sum: &str) -> Vec<Term<'_>> {
    let mut terms = Vec::new();
    let mut start = 0;
    let mut is_negative = false;
    for (at, sign) in sum.match_indices(['+', '-']) {
        let text = &sum[start..at];
        if awaits_exponent(text) {
            continue;
        }
        // A sum may begin with a sign.
        if at > 0 {
            terms.push(Term { is_negative, text });
        }
        start = at + sign.len();
        is_negative = sign == "-";
    }
    let text = &sum[start..];
    terms.push(Term { is_negative, text });
    terms
}

fn awaits_exponent(text: &str) -> bool {
    // In hexadecimal, `e` is a digit.
    text.ends_with('^') || (text.ends_with('e') && !text.trim().starts_with("0x"))
}

fn term_value(term: &str, end: Option<&Step>) -> Result<Step, Problem> {
    if term == "end" {
        return end.cloned().ok_or(Problem::NotANumber);
    }
    for (prefix, radix) in [("0x", 16), ("0b", 2)] {
        if let Some(digits) = term.strip_prefix(prefix) {
            let digits = digits.replace(['_', ' '], "");
            return Step::from_digits(&digits, radix).ok_or(Problem::NotANumber);
        }
    }
    if let Some((base, exponent)) = term.split_once('^') {
        let base = plain(base.trim())?;
        let exponent = parse_exponent(exponent.trim())?;
        let base = base.to_u32().ok_or(Problem::TooLarge)?;
        return times_power(1u32.into(), base, exponent);
    }
    match term.split_once('e') {
        Some((mantissa, exponent)) => shift_point(mantissa, parse_exponent(exponent)?),
        None => plain(term),
    }
}

fn parse_exponent(text: &str) -> Result<i64, Problem> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    // Spaces do not group here, so that `2^63+100` in an address is not read as 2^63100.
    if digits.contains(' ') {
        return Err(Problem::NotANumber);
    }
    let size = i64::from(plain(digits)?.to_u32().ok_or(Problem::TooLarge)?);
    Ok(if text.starts_with('-') { -size } else { size })
}

/// `factor` × `base`^`exponent`, unless that would take too long to work out.
fn times_power(factor: Step, base: u32, exponent: i64) -> Result<Step, Problem> {
    let exponent = u32::try_from(exponent).map_err(|_| Problem::NotWhole)?;
    if u64::from(exponent) * u64::from(base.max(2).ilog2()) > MAX_POWER_BITS {
        return Err(Problem::TooLarge);
    }
    Ok(factor.scaled(base, exponent))
}

/// A decimal such as `1.5`, times 10^`places`.
pub(super) fn shift_point(decimal: &str, places: i64) -> Result<Step, Problem> {
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_ascii_digit()) {
        return Err(Problem::NotANumber);
    }
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(Step::ZERO);
    }
    let factor = Step::from_digits(significant, 10).ok_or(Problem::NotANumber)?;
    let exponent = places + whole.len() as i64 - significant.len() as i64;
    times_power(factor, 10, exponent)
}

/// Decimal digits, perhaps in groups.
fn plain(text: &str) -> Result<Step, Problem> {
    const SEPARATORS: [char; 5] = [',', '.', ' ', '_', '\''];
    let groups: Vec<&str> = text.split(SEPARATORS).collect();
    let value = Step::from_digits(&groups.concat(), 10).ok_or(Problem::NotANumber)?;
    let marks: Vec<char> = text
        .chars()
        .filter(|letter| SEPARATORS.contains(letter))
        .collect();
    let is_in_threes = (1..=3).contains(&groups[0].len())
        && !text.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let is_grouped_by =
        |mark| marks.iter().all(|&other| other == mark) && (is_in_threes || mark == '_');
    match marks[..] {
        [] => Ok(value),
        // `1.000` is one in some countries and a thousand in others.
        ['.'] if is_in_threes => Err(Problem::Ambiguous),
        ['.'] => shift_point(text, 0),
        _ if groups.contains(&"") => Err(Problem::NotANumber),
        [mark, ..] if is_grouped_by(mark) => Ok(value),
        _ if text.contains([',', '.']) => Err(Problem::Ambiguous),
        _ => Err(Problem::NotANumber),
    }
}
