//! The fixed text around the values of a move. Spacing is no part of it, since programs pad and indent.

use super::lexicon::Token;
use std::ops::Range;

/// The most values in a template.
pub const MOST_SLOTS: usize = 14;

/// How much of a line a template must fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Line,
    /// A prompt may come first.
    LineEnd,
    Anywhere,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    /// From the line's first letter to the first value.
    lead: Vec<u8>,
    /// Between the values. A line break is kept.
    joints: Vec<Vec<u8>>,
    /// From the last value to the line's last letter.
    trail: Vec<u8>,
    is_number: Vec<bool>,
    pub fit: Fit,
}

fn is_space(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

fn without_spaces(text: &str) -> impl DoubleEndedIterator<Item = u8> {
    text.bytes().filter(|&byte| !is_space(byte))
}

fn is_decoration(letter: char) -> bool {
    letter != '\n' && !letter.is_alphanumeric()
}

impl Template {
    /// That of a line with these tokens, of which there is at least one.
    pub fn of_line(text: &str, line: Range<usize>, tokens: &[Token]) -> Template {
        let lead = text[line.start..tokens[0].start].trim_start_matches(is_decoration);
        let trail = text[tokens[tokens.len() - 1].end.min(line.end)..line.end]
            .trim_end_matches(is_decoration);
        Template {
            lead: without_spaces(lead).collect(),
            trail: without_spaces(trail).collect(),
            fit: Fit::Line,
            ..Template::of_window(text, tokens)
        }
    }

    /// That of these tokens and what is between them, wherever they stand.
    pub fn of_window(text: &str, tokens: &[Token]) -> Template {
        let joint = |pair: &[Token]| without_spaces(&text[pair[0].end..pair[1].start]).collect();
        Template {
            lead: Vec::new(),
            joints: tokens.windows(2).map(joint).collect(),
            trail: Vec::new(),
            is_number: tokens.iter().map(|token| token.is_number()).collect(),
            fit: Fit::Anywhere,
        }
    }

    pub fn with_fit(&self, fit: Fit) -> Template {
        Template {
            fit,
            ..self.clone()
        }
    }

    /// Whether it repeats itself, and so reaches over several lines of one form or several items of a list.
    pub fn is_several_moves(&self) -> bool {
        let is_repeated = |(index, joint): (usize, &Vec<u8>)| self.joints[..index].contains(joint);

        let is_two_pairs = matches!(&self.joints[..], [first, second, third, ..] if first == third && first != second);
        is_two_pairs || (self.has_break() && self.joints.iter().enumerate().any(is_repeated))
    }

    pub fn has_break(&self) -> bool {
        self.joints.iter().any(|joint| joint.contains(&b'\n'))
    }

    pub fn slots(&self) -> usize {
        self.is_number.len()
    }

    /// The bytes that it covers, if `tokens` begin with it.
    pub fn find(&self, text: &str, tokens: &[Token]) -> Option<Range<usize>> {
        let tokens = tokens.get(..self.slots())?;
        if !tokens
            .iter()
            .zip(&self.is_number)
            .all(|(token, &is_number)| token.is_number() == is_number)
        {
            return None;
        }
        for (pair, joint) in tokens.windows(2).zip(&self.joints) {
            if !without_spaces(&text[pair[0].end..pair[1].start]).eq(joint.iter().copied()) {
                return None;
            }
        }
        let first = tokens.first()?.start;
        let last = tokens.last()?.end;
        let mut start = first - length_of(self.lead.iter().rev(), text[..first].bytes().rev())?;
        let mut end = last + length_of(self.trail.iter(), text[last..].bytes())?;
        if self.fit == Fit::Anywhere {
            return Some(start..end);
        }
        let after = text.get(end..)?.trim_start_matches(is_decoration);
        if !after.is_empty() && !after.starts_with('\n') {
            return None;
        }
        end = text.len() - after.len();
        let before = text.get(..start)?.trim_end_matches(is_decoration);
        if before.is_empty() || before.ends_with('\n') {
            start = before.len();
        } else if self.fit == Fit::Line {
            return None;
        }
        Some(start..end)
    }
}

/// How many of `bytes` spell `wanted`, spaces included. `None` if they spell something else.
fn length_of<'a>(
    wanted: impl Iterator<Item = &'a u8>,
    mut bytes: impl Iterator<Item = u8>,
) -> Option<usize> {
    let mut length = 0;
    for &wanted in wanted {
        let found = bytes.find(|&byte| {
            length += 1;
            !is_space(byte)
        });
        if found != Some(wanted) {
            return None;
        }
    }
    Some(length)
}

/// One occurrence of a template.
#[derive(Clone, Debug)]
pub struct Match {
    /// Which template.
    pub form: usize,
    /// The index of its first token.
    pub token: usize,
    pub range: Range<usize>,
}

/// Visits the matches that begin before token `limit`, none overlapping, and tells at which token to go on.
pub fn each_match(
    templates: &[Template],
    text: &str,
    tokens: &[Token],
    limit: usize,
    mut visit: impl FnMut(Match),
) -> usize {
    let mut token = 0;
    while token < limit {
        let mut forms = templates.iter().enumerate();
        let found =
            forms.find_map(|(form, template)| Some((form, template.find(text, &tokens[token..])?)));
        match found {
            Some((form, range)) => {
                visit(Match { form, token, range });
                token += templates[form].slots();
            }
            None => token += 1,
        }
    }
    token
}
