//! Finding the values in a text: whatever could be a peg, a disk or a step.

use crate::review::read::most_frequent;
use crate::review::read::names::Names;
use crate::review::read::vocabulary::{DISK, is_word_letter, words};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Names are looked for in this many of the commonest lines, and this far into each.
const SEARCHED_LINES: usize = 64;
const SEARCHED_TOKENS: usize = 400;
/// The most characters in a name that is written without spaces around it.
const LONGEST_NAME: usize = 4;
const MOST_GUESSES: usize = 3;
/// Names that touch each other or the words around them, as in `AC` and `fromAtoC`.
const GLUED_LETTERS: [&str; 3] = ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abc", "xyz"];
const GLUED_DIGITS: &str = "0123";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Number,
    Name,
}

#[derive(Clone)]
pub struct Value {
    pub kind: Kind,
    pub range: Range<usize>,
}

/// Numbers and lone letters are always values. So are these names, even inside a word.
#[derive(Clone, Default, PartialEq)]
pub struct Lexicon {
    /// The longest comes first.
    names: Vec<String>,
    /// Whether the names are single characters that any word or number may hold by chance.
    pub is_glued: bool,
}

impl Lexicon {
    fn new<T: ToString>(names: impl IntoIterator<Item = T>) -> Lexicon {
        let mut names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        Lexicon {
            names,
            is_glued: false,
        }
    }

    fn glued(names: &str) -> Lexicon {
        Lexicon {
            is_glued: true,
            ..Lexicon::new(names.chars())
        }
    }

    /// The lexicons that are worth trying on these lines, besides the default one.
    pub fn guesses(lines: &[&str]) -> Vec<Lexicon> {
        let numbers = || {
            lines
                .iter()
                .flat_map(|line| line.split(|letter: char| !letter.is_ascii_digit()))
                .filter(|digits| !digits.is_empty())
        };
        let is_pair = |digits: &&str| {
            digits.len() == 2 && digits.chars().all(|digit| GLUED_DIGITS.contains(digit))
        };
        let has_pairs = 2 * numbers().filter(is_pair).count() > numbers().count();
        let lines = most_frequent(lines.iter().map(|line| tokens(line)));
        let lines = &lines[..lines.len().min(SEARCHED_LINES)];
        let mut guesses: Vec<Lexicon> = interchangeable_names(lines)
            .into_iter()
            .map(Lexicon::new)
            .collect();
        guesses.extend(usual_names(lines).map(Lexicon::new));
        guesses.extend(GLUED_LETTERS.map(Lexicon::glued));
        guesses.extend(has_pairs.then(|| Lexicon::glued(GLUED_DIGITS)));
        guesses
    }

    pub fn values(&self, text: &str, line: Range<usize>) -> Vec<Value> {
        let mut values = Vec::new();
        let mut start = line.start;
        while let Some(first) = text[start..line.end].chars().next() {
            let found = self.value_at(&text[line.start..start], &text[start..line.end]);
            let end = start + found.map_or(first.len_utf8(), |(_, length)| length);
            values.extend(found.map(|(kind, _)| Value {
                kind,
                range: start..end,
            }));
            start = end;
        }
        values
    }

    /// The kind and the length of the value that `rest` begins with.
    fn value_at(&self, before: &str, rest: &str) -> Option<(Kind, usize)> {
        if let Some(name) = self
            .names
            .iter()
            .find(|name| rest.starts_with(name.as_str()))
        {
            return Some((Kind::Name, name.len()));
        }
        if let Some(length) = number_length(rest) {
            return Some((Kind::Number, length));
        }
        if !rest.starts_with(is_word_letter) || before.ends_with(is_word_letter) {
            return None;
        }
        let (_, word) = words(rest).next()?;
        let next_word = || words(rest).nth(1).map_or("", |(_, next)| next);
        let is_size = before.ends_with("the ") && DISK.begins(next_word());
        // The T of `T1` is part of the fixed text.
        let is_alone = word.chars().count() == 1 && number_length(&rest[word.len()..]).is_none();
        (is_alone || is_size).then_some((Kind::Name, word.len()))
    }
}

/// The length of the number that a text begins with, which may be an ordinal such as `2nd`.
pub fn number_length(text: &str) -> Option<usize> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let rest = &text[digits..];
    let is_ordinal = matches!(rest.get(..2), Some("st" | "nd" | "rd" | "th"))
        && !rest[2..].starts_with(is_word_letter);
    (digits > 0).then_some(digits + if is_ordinal { 2 } else { 0 })
}

/// A line's words and other characters, with every number as `0`, between two empty tokens.
fn tokens(line: &str) -> Vec<&str> {
    let mut tokens = vec![""];
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next()
        && tokens.len() < SEARCHED_TOKENS
    {
        let word = rest
            .find(|letter| !is_word_letter(letter))
            .unwrap_or(rest.len());
        let length = number_length(rest).unwrap_or(word.max(first.len_utf8()));
        tokens.push(if first.is_ascii_digit() {
            "0"
        } else {
            &rest[..length]
        });
        rest = rest[length..].trim_start();
    }
    tokens.push("");
    tokens
}

/// Pegs' names are the three words that stand for each other between the same neighbours.
fn interchangeable_names(lines: &[(Vec<&str>, usize)]) -> Vec<BTreeSet<String>> {
    let is_sign = |token: &&str| {
        token.starts_with(|letter: char| !letter.is_ascii() && !is_word_letter(letter))
    };
    let mut contexts: BTreeMap<[&str; 2], (BTreeSet<String>, usize)> = BTreeMap::new();
    for (tokens, count) in lines {
        for window in (1..=LONGEST_NAME).flat_map(|length| tokens.windows(length + 2)) {
            let [before, name @ .., after] = window else {
                continue;
            };
            let is_word = matches!(name, [word] if word.starts_with(is_word_letter));
            if is_word || name.iter().all(is_sign) {
                let (names, weight) = contexts.entry([before, after]).or_default();
                names.insert(name.concat());
                *weight += count;
            }
        }
    }
    // Lone letters are values already.
    let is_letter = |name: &String| name.chars().count() == 1 && name.starts_with(is_word_letter);
    let mut sets: Vec<(BTreeSet<String>, usize)> = contexts.into_values().collect();
    sets.retain(|(names, _)| (2..=3).contains(&names.len()) && !names.iter().all(is_letter));
    sets.sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
    sets.truncate(SEARCHED_LINES);

    // In a short list, each place has only two of the names.
    let unions = sets
        .iter()
        .flat_map(|(one, _)| sets.iter().map(move |(other, _)| one | other));
    let triples: BTreeSet<BTreeSet<String>> = unions.filter(|names| names.len() == 3).collect();
    let mut triples = Vec::from_iter(triples);
    triples.sort_by_cached_key(|triple| {
        let within = sets.iter().filter(|(names, _)| names.is_subset(triple));
        std::cmp::Reverse(within.map(|(_, weight)| weight).sum::<usize>())
    });
    triples.truncate(MOST_GUESSES);
    triples
}

/// The words that are usual names of pegs. They serve for a list in which no peg varies.
fn usual_names<'a>(lines: &[(Vec<&'a str>, usize)]) -> Option<BTreeSet<&'a str>> {
    let is_link =
        |word: &str| ["from", "to", "via", "using"].contains(&word.to_lowercase().as_str());
    let tokens = lines.iter().flat_map(|(tokens, _)| tokens.iter().copied());
    let names: BTreeSet<&str> = tokens
        .filter(|word| Names::is_usual(word) && !is_link(word))
        .collect();
    (names.len() > 1).then_some(names)
}
