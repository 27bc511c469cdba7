//! Which puzzle is meant.

use super::number::{evaluate, tidy};
use super::{MAX_TEXT, Reader};
use crate::{
    CATALOGUE, Error, Family, Field, Fields, Kind, Peg, Problem, Puzzle, Span, Towers, Valid,
};
use anystep_words as words;
use std::rc::Rc;

/// A puzzle of the catalogue with valid options.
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
    /// # Errors
    /// The first bad option among those that shape a puzzle.
    pub fn parse(fields: &Fields) -> Result<Spec, Error> {
        let mut reader = Reader {
            fields,
            errors: Vec::new(),
        };
        let spec = Spec::read(&mut reader);
        reader.errors.into_iter().next().map_or(Ok(spec), Err)
    }

    pub(super) fn read(reader: &mut Reader) -> Spec {
        let names: Vec<&str> = CATALOGUE.iter().map(|kind| kind.name).collect();
        let kind = CATALOGUE[reader.choice(Field::Puzzle, &names).unwrap_or(0)];
        let n = reader.read(Field::N, |typed| {
            parse_count(Field::N, typed, kind.family.sizes())
        });
        let mut spec = Spec {
            kind,
            n: n.unwrap_or(5),
            to: Peg::C,
            pegs: 4,
            start: None,
            goal: None,
        };
        let mut size = n;
        for field in [Field::To, Field::Pegs, Field::Start, Field::Goal] {
            reader.read(field, |typed| spec.take(field, typed, &mut size));
        }
        Spec {
            n: size.unwrap_or(spec.n),
            ..spec
        }
    }

    fn take(&mut self, field: Field, typed: &str, size: &mut Option<u32>) -> Result<(), Error> {
        if !self.kind.takes.contains(&field) {
            return self.pass_over(field, typed);
        }
        match field {
            Field::To => self.to = parse_target(typed)?,
            Field::Pegs => self.pegs = parse_count(field, typed, Span::new(4, 8))? as u8,
            Field::Start => self.start = Some(parse_position(field, typed, size)?),
            _ => self.goal = Some(parse_position(field, typed, size)?),
        }
        Ok(())
    }

    /// Ignoring `pegs=5` on a three-peg tower would answer another question than the one asked.
    fn pass_over(&self, field: Field, typed: &str) -> Result<(), Error> {
        let changes_nothing = matches!(
            (field, &*tidy(typed)),
            (Field::To, "c" | "3") | (Field::Pegs, "3")
        ) && !self
            .kind
            .takes
            .iter()
            .any(|&taken| taken == Field::Pegs || taken == Field::Goal && field == Field::To);
        if changes_nothing || self.kind.family == Family::Stones {
            return Ok(());
        }
        let advice = words::advice::REMOVE_OPTION;
        Err(Error::new(
            field,
            Problem::UnusedOption,
            typed,
            Valid::Advice(advice),
        ))
    }

    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// Its disks or pairs.
    pub fn n(&self) -> u32 {
        self.n
    }

    pub fn puzzle(&self) -> Rc<dyn Puzzle> {
        (self.kind.build)(self)
    }

    /// The shortest fields that name this puzzle.
    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default().with(Field::Puzzle, self.kind.name);
        let is_sized = self.start.is_some() || self.goal.is_some();
        fields.set(Field::N, (!is_sized).then(|| self.n.to_string()).as_deref());
        fields.set(Field::To, (self.to == Peg::B).then_some("B"));
        fields.set(
            Field::Pegs,
            self.kind
                .takes
                .contains(&Field::Pegs)
                .then(|| self.pegs.to_string())
                .as_deref(),
        );
        fields.set(
            Field::Start,
            self.start.as_ref().map(Towers::letters).as_deref(),
        );
        fields.set(
            Field::Goal,
            self.goal.as_ref().map(Towers::letters).as_deref(),
        );
        fields
    }
}

fn between(span: Span) -> Valid {
    Valid::Between(span.first.into(), span.last.into())
}

fn parse_count(field: Field, typed: &str, valid: Span) -> Result<u32, Error> {
    let problem = match evaluate(typed, None).map(|count| count.to_u32()) {
        Ok(Some(count)) if valid.contains(count) => return Ok(count),
        Ok(Some(count)) if count < valid.first => Problem::TooSmall,
        Ok(_) => Problem::TooLarge,
        Err(problem) => problem,
    };
    Err(Error::new(field, problem, typed, between(valid)))
}

fn parse_target(typed: &str) -> Result<Peg, Error> {
    match &*tidy(typed) {
        "b" | "2" => Ok(Peg::B),
        "c" | "3" => Ok(Peg::C),
        _ => Err(Error::new(
            Field::To,
            Problem::UnknownValue,
            typed,
            Valid::one_of(&["B", "C"]),
        )),
    }
}

/// The first of `n`, `start` and `goal` sets the size, and the others must agree.
fn parse_position(field: Field, typed: &str, size: &mut Option<u32>) -> Result<Towers, Error> {
    let advice = words::advice::POSITION;
    let refuse = |problem| Error::new(field, problem, typed, Valid::Advice(advice));
    if typed.chars().nth(MAX_TEXT).is_some() {
        return Err(refuse(Problem::TooLong));
    }
    let letters = tidy(typed);
    let places = letters
        .chars()
        .filter(|letter| ![' ', ','].contains(letter))
        .map(|letter| Peg::named(letter, 3));
    let towers = Towers {
        pegs: 3,
        places: places
            .collect::<Option<_>>()
            .ok_or_else(|| refuse(Problem::UnknownValue))?,
    };
    if towers.disks() == 0 {
        return Err(refuse(Problem::UnknownValue));
    }
    if !Family::Towers.sizes().contains(towers.disks()) {
        return Err(refuse(Problem::TooLarge));
    }
    if *size.get_or_insert(towers.disks()) != towers.disks() {
        let advice = words::advice::SAME_SIZE;
        return Err(Error::new(
            field,
            Problem::SizeMismatch,
            typed,
            Valid::Advice(advice),
        ));
    }
    Ok(towers)
}
