//! Reads fields one by one, and collects what is wrong with them.

use super::tidy::tidy;
use super::view::{OptionName, Refusal};
use crate::{Error, Fields, Problem, Valid};

/// What a switch may say, besides its own name.
const OFF: [&str; 4] = ["false", "off", "no", "0"];
const ON: [&str; 4] = ["true", "on", "yes", "1"];

pub(super) struct Reader<'a> {
    fields: &'a Fields,
    pub refusals: Vec<Refusal>,
}

impl<'a> Reader<'a> {
    pub fn new(fields: &'a Fields) -> Reader<'a> {
        Reader {
            fields,
            refusals: Vec::new(),
        }
    }

    /// `None` if the option is bad or absent. A blank value counts as absent, as templates and forms leave it.
    pub fn read<T>(
        &mut self,
        name: impl Into<OptionName>,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Option<T> {
        let name = name.into();
        let typed = self.fields.text(name).filter(|typed| !is_blank(typed))?;
        match parse(typed) {
            Ok(value) => Some(value),
            Err(error) => {
                self.refusals.push(Refusal { name, error });
                None
            }
        }
    }

    /// The one of `choices` that the option names.
    pub fn choice<T: Copy>(
        &mut self,
        option: impl Into<OptionName>,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Option<T> {
        let option = option.into();
        self.read(option, |typed| choose(option, typed, choices, name))
    }

    /// As in HTML, an option is on if it has no value, or its own name as the value. `None` if it is bad or absent.
    pub fn switch(&mut self, option: impl Into<OptionName>) -> Option<bool> {
        let option = option.into();
        if self.fields.text(option).is_some_and(is_blank) {
            return Some(true);
        }
        let values = [&OFF[..], &ON, &[option.name()]].concat();
        let value = self.choice(option, &values, |value| value)?;
        Some(!OFF.contains(&value))
    }

    pub fn has_refused(&self, is_wanted: impl Fn(OptionName) -> bool) -> bool {
        self.refusals.iter().any(|refusal| is_wanted(refusal.name))
    }
}

fn is_blank(typed: &str) -> bool {
    typed.trim().is_empty()
}

/// The one of `choices` whose name was typed.
pub(super) fn choose<T: Copy>(
    option: OptionName,
    typed: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, Error> {
    let wanted = tidy(typed);
    let found = choices.iter().find(|&&choice| name(choice) == wanted);
    found.copied().ok_or_else(|| {
        let names: Vec<&str> = choices.iter().copied().map(name).collect();
        option.refuse(Problem::UnknownValue, typed, Valid::one_of(&names))
    })
}
