//! Which puzzle is meant.

use super::number::evaluate;
use super::reader::Reader;
use super::tidy::{is_too_long, tidy};
use crate::towers::hanoi;
use crate::{
    CATALOGUE, Error, Family, Field, Fields, Kind, Peg, Problem, Puzzle, Span, Towers, Valid,
};
use anystep_words as words;
use std::rc::Rc;

const DEFAULT_KIND: &Kind = &hanoi::KIND;
const DEFAULT_N: u32 = 5;
const DEFAULT_TARGET: Peg = Peg::C;
const DEFAULT_PEGS: u8 = 4;
/// The values that `pegs` may take.
const PEG_COUNTS: Span = Span::new(4, 8);

/// A puzzle of the catalogue with valid options.
///
/// ```
/// use anystep_solver::{Fields, Spec};
///
/// let spec = Spec::parse(&Fields::from_query("puzzle=hanoi-multipeg&n=64"))?;
/// assert_eq!(spec.puzzle().total().to_string(), "18433");
/// assert!(Spec::parse(&Fields::from_query("puzzle=hanoi&pegs=5")).is_err());
/// # Ok::<(), anystep_solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    kind: &'static Kind,
    pub(crate) n: u32,
    pub(crate) to: Peg,
    pub(crate) pegs: u8,
    pub(crate) start: Option<Towers>,
    pub(crate) goal: Option<Towers>,
}

impl Spec {
    /// Reads the options that shape a puzzle, and passes over the others.
    ///
    /// # Errors
    /// The first bad option among those that it reads.
    pub fn parse(fields: &Fields) -> Result<Spec, Error> {
        let mut reader = Reader::new(fields);
        let spec = Spec::read(&mut reader);
        reader.finish(spec)
    }

    /// Reads what it can of those options. Each bad one gets its default and an error.
    pub fn parse_lenient(fields: &Fields) -> (Spec, Vec<Error>) {
        let mut reader = Reader::new(fields);
        (Spec::read(&mut reader), reader.errors)
    }

    pub(super) fn read(reader: &mut Reader) -> Spec {
        let kind = reader.choice(Field::Puzzle, CATALOGUE, |kind| kind.name);
        let kind = kind.unwrap_or(DEFAULT_KIND);
        let mut size = reader.read(Field::N, |typed| {
            parse_count(Field::N, typed, kind.family.sizes())
        });
        let to = read_if_taken(reader, kind, Field::To, parse_target);
        let pegs = read_if_taken(reader, kind, Field::Pegs, parse_pegs);
        let mut position = |field| {
            read_if_taken(reader, kind, field, |typed| {
                parse_position(field, typed, &mut size)
            })
        };
        let start = position(Field::Start);
        let goal = position(Field::Goal);
        Spec {
            kind,
            n: size.unwrap_or(DEFAULT_N),
            to: to.unwrap_or(DEFAULT_TARGET),
            pegs: pegs.unwrap_or(DEFAULT_PEGS),
            start,
            goal,
        }
    }

    /// Its entry in the catalogue.
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// Its disks or pairs.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// Builds the puzzle. Keep it for further queries, since that works out its total.
    pub fn puzzle(&self) -> Rc<dyn Puzzle> {
        (self.kind.build)(self)
    }

    /// The shortest fields that name this puzzle.
    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        let mut give = |field, value: &str| fields.set(field, Some(value));
        give(Field::Puzzle, self.kind.name);
        // A position already says how many disks there are.
        if self.start.is_none() && self.goal.is_none() {
            give(Field::N, &self.n.to_string());
        }
        if self.to != DEFAULT_TARGET {
            give(Field::To, &self.to.to_string());
        }
        if self.kind.takes.contains(&Field::Pegs) {
            give(Field::Pegs, &self.pegs.to_string());
        }
        if let Some(start) = &self.start {
            give(Field::Start, &start.letters());
        }
        if let Some(goal) = &self.goal {
            give(Field::Goal, &goal.letters());
        }
        fields
    }
}

/// Reads an option that only some puzzles take.
fn read_if_taken<T>(
    reader: &mut Reader,
    kind: &Kind,
    field: Field,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Option<T> {
    if kind.takes.contains(&field) {
        return reader.read(field, parse);
    }
    reader.read(field, |typed| check_unused(kind, field, typed));
    None
}

/// Ignoring `pegs=5` on a three-peg tower would answer another question than the one asked.
fn check_unused(kind: &Kind, field: Field, typed: &str) -> Result<(), Error> {
    let is_harmless = match kind.family {
        Family::Towers => is_already_so(kind, field, typed),
        Family::Stones => true,
    };
    if is_harmless {
        return Ok(());
    }
    let valid = Valid::Advice(words::advice::REMOVE_OPTION);
    Err(Error::new(field, Problem::UnusedOption, typed, valid))
}

/// Whether an option that a tower puzzle does not take only says what is true of it anyway.
fn is_already_so(kind: &Kind, field: Field, typed: &str) -> bool {
    let has_three_pegs = !kind.takes.contains(&Field::Pegs);
    let always_ends_on_c = has_three_pegs && !kind.takes.contains(&Field::Goal);
    match field {
        Field::To => always_ends_on_c && parse_target(typed) == Ok(Peg::C),
        Field::Pegs => has_three_pegs && tidy(typed) == "3",
        _ => false,
    }
}

pub(super) fn parse_count(field: Field, typed: &str, counts: Span) -> Result<u32, Error> {
    let problem = match evaluate(typed, None).map(|count| count.to_u32()) {
        Ok(Some(count)) if counts.contains(count) => return Ok(count),
        Ok(Some(count)) if count < counts.first => Problem::TooSmall,
        Ok(_) => Problem::TooLarge,
        Err(problem) => problem,
    };
    let valid = Valid::Between(counts.first.into(), counts.last.into());
    Err(Error::new(field, problem, typed, valid))
}

fn parse_pegs(typed: &str) -> Result<u8, Error> {
    Ok(parse_count(Field::Pegs, typed, PEG_COUNTS)? as u8)
}

fn parse_target(typed: &str) -> Result<Peg, Error> {
    match tidy(typed).as_str() {
        "b" | "2" => Ok(Peg::B),
        "c" | "3" => Ok(Peg::C),
        _ => {
            let valid = Valid::one_of(&["B", "C"]);
            Err(Error::new(Field::To, Problem::UnknownValue, typed, valid))
        }
    }
}

/// The first of `n`, `start` and `goal` sets the size, and the others must agree.
fn parse_position(field: Field, typed: &str, size: &mut Option<u32>) -> Result<Towers, Error> {
    let refuse = |problem, advice| Error::new(field, problem, typed, Valid::Advice(advice));
    let towers =
        parse_letters(typed).map_err(|problem| refuse(problem, words::advice::POSITION))?;
    if *size.get_or_insert(towers.disks()) != towers.disks() {
        return Err(refuse(Problem::SizeMismatch, words::advice::SAME_SIZE));
    }
    Ok(towers)
}

/// A peg for each disk, smallest first.
fn parse_letters(typed: &str) -> Result<Towers, Problem> {
    const PEGS: u8 = 3;

    if is_too_long(typed) {
        return Err(Problem::TooLong);
    }
    let mut places = Vec::new();
    for letter in tidy(typed).replace([' ', ','], "").chars() {
        places.push(Peg::named(letter, PEGS).ok_or(Problem::UnknownValue)?);
    }
    if places.is_empty() {
        return Err(Problem::UnknownValue);
    }
    if !Family::Towers.sizes().contains(places.len() as u32) {
        return Err(Problem::TooLarge);
    }
    Ok(Towers { pegs: PEGS, places })
}
