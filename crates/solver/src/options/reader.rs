//! Reads fields one by one, and collects what is wrong with them.

use super::tidy::tidy;
use crate::{Error, Field, Fields, Problem, Valid};

/// What a switch may say, besides its own name.
const OFF: [&str; 4] = ["false", "off", "no", "0"];
const ON: [&str; 4] = ["true", "on", "yes", "1"];

pub(super) struct Reader<'a> {
    fields: &'a Fields,
    pub errors: Vec<Error>,
}

impl<'a> Reader<'a> {
    pub fn new(fields: &'a Fields) -> Reader<'a> {
        Reader {
            fields,
            errors: Vec::new(),
        }
    }

    /// `None` if the option is bad or absent. A blank value counts as absent, as templates and forms leave it.
    pub fn read<T>(
        &mut self,
        field: Field,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Option<T> {
        let typed = self.fields.get(field).filter(|typed| !is_blank(typed))?;
        match parse(typed) {
            Ok(value) => Some(value),
            Err(error) => {
                self.errors.push(error);
                None
            }
        }
    }

    /// The one of `choices` that the option names.
    pub fn choice<T: Copy>(
        &mut self,
        field: Field,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Option<T> {
        self.read(field, |typed| choose(field, typed, choices, name))
    }

    /// Reads a boolean option. It is on if it has no value, or its own name as the value, as in HTML. `None` if it is
    /// bad or absent.
    pub fn switch(&mut self, field: Field) -> Option<bool> {
        if self.fields.get(field).is_some_and(is_blank) {
            return Some(true);
        }
        let values = [&OFF[..], &ON, &[field.name()]].concat();
        let value = self.choice(field, &values, |value| value)?;
        Some(!OFF.contains(&value))
    }

    pub fn has_error(&self, is_wanted: impl Fn(Field) -> bool) -> bool {
        self.errors
            .iter()
            .any(|error| error.field.is_some_and(&is_wanted))
    }

    /// What was read, or else the first error.
    pub fn finish<T>(self, value: T) -> Result<T, Error> {
        self.errors.into_iter().next().map_or(Ok(value), Err)
    }
}

fn is_blank(typed: &str) -> bool {
    typed.trim().is_empty()
}

/// The one of `choices` whose name was typed.
pub(super) fn choose<T: Copy>(
    field: Field,
    typed: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, Error> {
    let wanted = tidy(typed);
    let found = choices.iter().find(|&&choice| name(choice) == wanted);
    found.copied().ok_or_else(|| {
        let names: Vec<&str> = choices.iter().copied().map(name).collect();
        Error::new(field, Problem::UnknownValue, typed, Valid::one_of(&names))
    })
}
