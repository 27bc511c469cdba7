//! Plural rules in the notation of Unicode's CLDR, for whole numbers: `n % 10 = 2..4 and n % 100 != 12..14`.

/// The rule as a Rust condition on `n: u64`. `None` if it is not a rule.
pub fn to_rust(rule: &str) -> Option<String> {
    let alternatives = rule.split(" or ").map(|alternative| {
        let relations: Option<Vec<String>> = alternative.split(" and ").map(relation).collect();
        Some(relations?.join(" && "))
    });
    Some(alternatives.collect::<Option<Vec<_>>>()?.join(" || "))
}

/// One comparison, such as `n % 100 != 11,13..19`.
fn relation(text: &str) -> Option<String> {
    let text = text.replace(' ', "");
    let (left, values) = text.split_once('=')?;
    let negation = if left.ends_with('!') { "!" } else { "" };
    let operand = match left.trim_end_matches('!').strip_prefix('n')? {
        "" => "n".to_owned(),
        modulus => format!("n % {}", number(modulus.strip_prefix('%')?)?),
    };
    let patterns: Option<Vec<String>> = values.split(',').map(pattern).collect();
    let patterns = patterns?.join(" | ");
    Some(format!("{negation}matches!({operand}, {patterns})"))
}

fn pattern(values: &str) -> Option<String> {
    Some(match values.split_once("..") {
        Some((first, last)) => format!("{}..={}", number(first)?, number(last)?),
        None => number(values)?.to_string(),
    })
}

fn number(digits: &str) -> Option<u64> {
    digits.parse().ok()
}
