//! What the pegs are called on screen.

use super::caption::plain_text;
use crate::{Error, Field, Peg, Problem, Valid};
use anystep_words as words;
use std::fmt;
use std::rc::Rc;

const LETTERS: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];
const SEPARATORS: [char; 5] = [',', '，', '、', ';', '；'];
/// A name of at most this many characters needs no shortening.
const SHORT_NAME: usize = 2;

/// The pegs' names as shown. Options and the solver's results always use the letters.
///
/// ```
/// use anystep_solver::Peg;
/// use anystep_solver::PegNames;
///
/// let names = PegNames::parse("Source, Spare, Target", 3)?;
/// assert_eq!(names.of(Peg::B), "Spare");
/// assert_eq!(names.short(Peg::B), "Sp");
/// assert_eq!(PegNames::LETTERS.of(Peg::B), "B");
/// # Ok::<(), anystep_solver::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PegNames(Option<Rc<[String]>>);

impl PegNames {
    /// A, B, C and so on.
    pub const LETTERS: PegNames = PegNames(None);
    /// The most characters in a name.
    pub const LONGEST: usize = 16;

    /// Reads a name for each of `pegs` pegs. Names beyond those are passed over.
    ///
    /// # Errors
    /// If one is missing, too long, or the same as another.
    pub fn parse(typed: &str, pegs: u8) -> Result<PegNames, Error> {
        let pegs = usize::from(pegs);
        let mut names = split(&plain_text(typed), pegs);
        names.truncate(pegs);
        let is_repeated = |place: usize| names[..place].contains(&names[place]);
        let problem = if names.len() < pegs || names.iter().any(String::is_empty) {
            Problem::PegWithoutName
        } else if names.iter().any(|name| length(name) > PegNames::LONGEST) {
            Problem::NameTooLong
        } else if (0..pegs).any(is_repeated) {
            Problem::NameTwice
        } else if names.iter().eq(LETTERS.iter().take(pegs)) {
            return Ok(PegNames::LETTERS);
        } else {
            return Ok(PegNames(Some(names.into())));
        };
        let valid = Valid::Advice(words::advice::LABELS);
        Err(Error::new(Field::Labels, problem, typed, valid))
    }

    /// A peg's name. One that no puzzle has is `?`.
    pub fn of(&self, peg: Peg) -> &str {
        let own = self.0.as_ref().and_then(|names| names.get(peg.index()));
        let letter = LETTERS.get(peg.index()).copied();
        own.map(String::as_str).or(letter).unwrap_or("?")
    }

    /// A name for tight spaces: the shortest beginning of the name that is no other's, or else its shortest such end.
    pub fn short(&self, peg: Peg) -> &str {
        let name = self.of(peg);
        let Some(names) = self.0.as_ref().filter(|_| length(name) > SHORT_NAME) else {
            return name;
        };
        let others = || names.iter().filter(|other| *other != name);
        let cuts = || name.char_indices().skip(1).map(|(index, _)| index);
        let mut beginnings = cuts().take(SHORT_NAME).map(|cut| &name[..cut]);
        // "Peg 1" and "Peg 2" differ at their ends.
        let mut ends = name.char_indices().rev().map(|(cut, _)| &name[cut..]);
        beginnings
            .find(|part| !others().any(|other| other.starts_with(part)))
            .or_else(|| ends.find(|part| !others().any(|other| other.ends_with(part))))
            .unwrap_or(name)
    }

    /// The peg that an author has given this name, in either letter case.
    pub fn peg_named(&self, name: &str) -> Option<Peg> {
        let names = self.0.as_ref()?;
        let exact = names.iter().position(|own| own == name);
        let place =
            exact.or_else(|| names.iter().position(|own| own.eq_ignore_ascii_case(name)))?;
        Some(Peg(place as u8))
    }

    /// Our own text, with these names wherever it has a peg's letter as a word.
    pub fn put_into(&self, text: &str) -> String {
        let mut renamed = String::new();
        let is_break = |letter: char| !letter.is_ascii_alphanumeric();
        for piece in text.split_inclusive(is_break) {
            let word = piece.trim_end_matches(is_break);
            match LETTERS.iter().position(|&letter| letter == word) {
                Some(place) => renamed += self.of(Peg(place as u8)),
                None => renamed += word,
            }
            renamed += &piece[word.len()..];
        }
        renamed
    }
}

/// Writes the names as the `labels` option spells them, and nothing for the default letters.
impl fmt::Display for PegNames {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.as_deref().unwrap_or_default().join(","))
    }
}

fn length(name: &str) -> usize {
    name.chars().count()
}

/// `1,2,3`, or without commas `1 2 3` and `左中右`.
fn split(text: &str, pegs: usize) -> Vec<String> {
    if text.contains(SEPARATORS) {
        let names = text.split(SEPARATORS);
        names.map(|name| name.trim().to_owned()).collect()
    } else if length(text) == pegs && !text.contains(' ') {
        text.chars().map(String::from).collect()
    } else {
        text.split(' ').map(str::to_owned).collect()
    }
}
