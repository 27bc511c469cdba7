//! The `{name}` blanks of a wording.

use std::fmt::{Display, Write};

/// A blank's name, and what to put there.
pub type Filling<'a> = (&'a str, &'a dyn Display);

/// Braces within a value stay as they are.
pub fn fill<'a>(wording: &str, value_of: impl Fn(&str) -> Option<&'a dyn Display>) -> String {
    let mut filled = String::with_capacity(wording.len());
    let mut rest = wording;
    while let Some((before, after)) = rest.split_once('{')
        && let Some((name, after)) = after.split_once('}')
    {
        filled.push_str(before);
        if let Some(value) = value_of(name) {
            // Writing to a string cannot fail.
            let _ = write!(filled, "{value}");
        }
        rest = after;
    }
    filled + rest
}

pub fn find<'a>(fillings: &[Filling<'a>], wanted: &str) -> Option<&'a dyn Display> {
    let (_, value) = fillings.iter().find(|(name, _)| *name == wanted)?;
    Some(*value)
}

/// Whether `names` are exactly the blanks of `wording`. It runs at compile time, hence the plain loops.
pub const fn has_blanks(wording: &str, names: &[&str]) -> bool {
    let mut named = 0;
    let mut index = 0;
    while index < names.len() {
        let uses = count_uses(wording, names[index]);
        if uses == 0 {
            return false;
        }
        named += uses;
        index += 1;
    }
    named == count_blanks(wording)
}

pub const fn count_blanks(wording: &str) -> usize {
    let mut count = 0;
    let mut rest = wording.as_bytes();
    while let [first, after @ ..] = rest {
        if *first == b'{' {
            count += 1;
        }
        rest = after;
    }
    count
}

/// How often `{name}` occurs.
pub const fn count_uses(wording: &str, name: &str) -> usize {
    let mut count = 0;
    let mut rest = wording.as_bytes();
    while let [first, after @ ..] = rest {
        if *first == b'{' && is_closed_name(after, name.as_bytes()) {
            count += 1;
        }
        rest = after;
    }
    count
}

/// Whether `text` begins with `name` and a closing brace.
const fn is_closed_name(text: &[u8], name: &[u8]) -> bool {
    match (text, name) {
        ([b'}', ..], []) => true,
        ([left, text @ ..], [right, name @ ..]) => *left == *right && is_closed_name(text, name),
        _ => false,
    }
}
