//! The fixed text and the slots of a move, and matching them against a text.

use super::lexicon::{Kind, number_length};
use super::roles::{Roles, Wording};
use super::table::Table;
use crate::review::read::names::Names;
use crate::review::read::vocabulary::{is_word_letter, words};
use crate::review::{Piece, Role};
use anystep_solver::Peg;

#[derive(Clone)]
enum Part {
    /// It has no spaces, as any amount of space matches.
    Text(String),
    Slot(Role, Kind),
}

#[derive(Clone)]
pub struct Template {
    parts: Vec<Part>,
    spans_lines: bool,
    pub wording: Wording,
    /// A statement of the text, cut at its slots.
    pub example: Vec<Piece>,
}

/// What stands in a slot for a peg.
#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    Peg(Peg),
    /// A word or a number that is none of the three names.
    Stray,
}

/// A statement that fits a template.
#[derive(Default)]
pub struct Statement<'a> {
    pub length: usize,
    pub source: Option<Named>,
    pub target: Option<Named>,
    pub disk: Option<&'a str>,
    pub step: Option<&'a str>,
}

impl Template {
    pub fn new(table: &Table, roles: &Roles, text: &str) -> Template {
        let mut example: Vec<Piece> = Vec::new();
        let mut parts = Vec::new();
        let mut fixed = String::new();
        for (column, value) in table.example.1.iter().enumerate() {
            fixed += table.text_before(column);
            let cell = &text[value.range.clone()];
            let Some(role) = roles.columns[column] else {
                fixed += cell;
                continue;
            };
            let squeezed = squeezed(&fixed);
            let is_first = parts.is_empty();
            parts.push(Part::Text(if is_first {
                squeezed.trim_start_matches(is_mark).to_owned()
            } else {
                squeezed
            }));
            parts.push(Part::Slot(role, value.kind));
            example.push(Piece::new(&std::mem::take(&mut fixed), None));
            example.push(Piece::new(cell, Some(role)));
        }
        fixed += table.text_before(table.width());
        parts.push(Part::Text(
            squeezed(&fixed).trim_end_matches(is_mark).to_owned(),
        ));
        example.push(Piece::new(&fixed, None));
        example.retain(|piece| !piece.text.is_empty());
        Template {
            parts,
            spans_lines: table.spans_lines(),
            wording: roles.wording,
            example,
        }
    }

    /// The words of its fixed text.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let fixed = self.example.iter().filter(|piece| piece.role.is_none());
        fixed
            .flat_map(|piece| words(&piece.text))
            .map(|(_, word)| word)
    }

    /// The statement that `text` begins with.
    pub fn read<'a>(&self, text: &'a str, names: &Names) -> Option<Statement<'a>> {
        let bytes = text.as_bytes();
        let mut statement = Statement::default();
        let mut at = 0;
        for part in &self.parts {
            match *part {
                Part::Text(ref fixed) => {
                    for &byte in fixed.as_bytes() {
                        at = self.after_space(bytes, at);
                        (bytes.get(at) == Some(&byte)).then_some(())?;
                        at += 1;
                    }
                }
                Part::Slot(role, kind) => {
                    at = self.after_space(bytes, at);
                    let rest = text.get(at..)?;
                    let (named, length) = value(rest, role, kind, names)?;
                    match role {
                        Role::Source => statement.source = Some(named),
                        Role::Target => statement.target = Some(named),
                        Role::Disk => statement.disk = Some(&rest[..length]),
                        Role::Step => statement.step = Some(&rest[..length]),
                        Role::Position | Role::Other => {}
                    }
                    at += length;
                }
            }
        }
        // `A Cat` does not begin with the pegs A and C.
        let ends_in_word =
            text[..at].ends_with(is_word_letter) && text[at..].starts_with(char::is_lowercase);
        statement.length = at;
        (!ends_in_word || self.wording == Wording::Directed).then_some(statement)
    }

    fn after_space(&self, bytes: &[u8], mut at: usize) -> usize {
        while matches!(bytes.get(at), Some(b' ' | b'\t'))
            || (self.spans_lines && bytes.get(at) == Some(&b'\n'))
        {
            at += 1;
        }
        at
    }
}

/// The peg, if any, and the length of the value that `text` begins with.
fn value(text: &str, role: Role, kind: Kind, names: &Names) -> Option<(Named, usize)> {
    let own_length = match kind {
        Kind::Number => Some(number_length(text)?),
        Kind::Name => None,
    };
    let mut found: Option<(Named, usize)> = None;
    if !matches!(role, Role::Disk | Role::Step) {
        for (peg, name) in (0..).map(Peg).zip(&names.names) {
            let is_longest = found.is_none_or(|(_, length)| name.len() > length);
            if text.starts_with(name.as_str())
                && own_length.is_none_or(|length| length == name.len())
                && is_longest
            {
                found = Some((Named::Peg(peg), name.len()));
            }
        }
    }
    // In a script without spaces, one character is a word.
    let word_length = || match text.chars().next() {
        Some(first) if first.is_alphabetic() && !is_word_letter(first) => first.len_utf8(),
        _ => text
            .find(|letter| !is_word_letter(letter))
            .unwrap_or(text.len()),
    };
    found.or_else(|| {
        Some((Named::Stray, own_length.unwrap_or_else(word_length)))
            .filter(|&(_, length)| length > 0)
    })
}

pub fn is_mark(letter: char) -> bool {
    !letter.is_alphanumeric()
}

fn squeezed(text: &str) -> String {
    text.split_ascii_whitespace().collect()
}
