//! Whole numbers as people type them.

use crate::{Problem, Step};

/// The most characters that an option may have.
pub const MAX_TEXT: usize = 20_000;
const MAX_TERMS: usize = 64;
/// Twice the bits of the largest total, 3^10000.
const MAX_POWER_BITS: u64 = 32_000;

/// The ASCII form of a full-width or typographic character. `None` for an invisible one.
pub fn narrow(letter: char) -> Option<char> {
    match letter {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(letter as u32 - 0xFEE0),
        '−' | '–' | '‐' | '‑' => Some('-'),
        '。' => Some('.'),
        '’' => Some('\''),
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => None,
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    }
}

/// Narrow, in lower case, and without surrounding space.
pub(super) fn tidy(typed: &str) -> String {
    let narrowed: String = typed
        .chars()
        .filter_map(narrow)
        .map(|letter| letter.to_ascii_lowercase())
        .collect();
    narrowed.trim_ascii().to_owned()
}

/// Whether it has the form of a number, whatever its value.
pub(super) fn is_number(typed: &str) -> bool {
    !matches!(
        evaluate(typed, Some(&Step::ZERO)),
        Err(Problem::NotANumber | Problem::Ambiguous)
    )
}

/// The value of a sum of numbers and powers. The word `end` stands for `end`, where there is one.
pub(super) fn evaluate(typed: &str, end: Option<&Step>) -> Result<Step, Problem> {
    if typed.chars().nth(MAX_TEXT).is_some() {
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
    let (mut added, mut taken) = (Step::ZERO, Step::ZERO);
    for (is_negative, term) in terms {
        let sum = if is_negative { &mut taken } else { &mut added };
        *sum = sum.plus(&value(term.trim_ascii(), end)?);
    }
    added.checked_sub(&taken).ok_or(Problem::Negative)
}

/// Spells `2**63` and `2⁶³` as `2^63`.
fn with_carets(text: &str) -> String {
    let mut spelled = String::new();
    let mut is_raised = false;
    for letter in text.chars() {
        let raised = "⁰¹²³⁴⁵⁶⁷⁸⁹"
            .chars()
            .zip('0'..='9')
            .find(|&(small, _)| small == letter);
        if letter == '*' && spelled.ends_with('*') {
            spelled.pop();
            spelled.push('^');
        } else {
            spelled.extend((raised.is_some() && !is_raised).then_some('^'));
            spelled.push(raised.map_or(letter, |(_, digit)| digit));
        }
        is_raised = raised.is_some();
    }
    spelled
}

/// Cuts at each `+` and `-` that is not the sign of an exponent, and says which terms are taken away.
fn terms(text: &str) -> Vec<(bool, &str)> {
    let (mut terms, mut start, mut is_negative) = (Vec::new(), 0, false);
    for (at, sign) in text
        .bytes()
        .enumerate()
        .filter(|(_, byte)| b"+-".contains(byte))
    {
        let term = text.get(start..at).unwrap_or_default();
        if term.ends_with('^') || (term.ends_with('e') && !term.trim_ascii().starts_with("0x")) {
            continue;
        }
        if at > 0 {
            terms.push((is_negative, term));
        }
        (start, is_negative) = (at + 1, sign == b'-');
    }
    terms.push((is_negative, text.get(start..).unwrap_or_default()));
    terms
}

fn value(term: &str, end: Option<&Step>) -> Result<Step, Problem> {
    if term == "end" {
        return end.cloned().ok_or(Problem::NotANumber);
    }
    for (prefix, radix) in [("0x", 16), ("0b", 2)] {
        if let Some(digits) = term.strip_prefix(prefix) {
            let digits: String = digits
                .chars()
                .filter(|letter| !['_', ' '].contains(letter))
                .collect();
            return Step::from_digits(&digits, radix).ok_or(Problem::NotANumber);
        }
    }
    if let Some((base, exponent)) = term.split_once('^') {
        let (base, exponent) = (
            plain(base.trim_ascii())?,
            parse_exponent(exponent.trim_ascii())?,
        );
        return raise(
            1u32.into(),
            base.to_u32().ok_or(Problem::TooLarge)?,
            exponent,
        );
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

fn raise(factor: Step, base: u32, exponent: i64) -> Result<Step, Problem> {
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
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(Problem::NotANumber);
    }
    let significant = digits.trim_end_matches('0');
    let Some(factor) = Step::from_digits(significant, 10) else {
        return Ok(Step::ZERO);
    };
    raise(
        factor,
        10,
        places + whole.len() as i64 - significant.len() as i64,
    )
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
    let in_threes = (1..=3).contains(&groups[0].len())
        && !text.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    match marks[..] {
        [] => Ok(value),
        ['.'] if in_threes => Err(Problem::Ambiguous),
        ['.'] => shift_point(text, 0),
        _ if groups.contains(&"") => Err(Problem::NotANumber),
        [mark, ..] if marks.iter().all(|&other| other == mark) && (in_threes || mark == '_') => {
            Ok(value)
        }
        _ if marks.contains(&',') || marks.contains(&'.') => Err(Problem::Ambiguous),
        _ => Err(Problem::NotANumber),
    }
}
