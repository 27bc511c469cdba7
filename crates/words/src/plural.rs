//! Messages with a `{count}`, whose wording depends on it.

use crate::Lang;
use crate::blanks::{self, Filling};
use std::fmt::Display;

/// A number that can stand in the blank `{count}`.
pub trait Count {
    /// The number that plural rules see. For one too large for that, a large number with the same last digits.
    fn for_plural_rules(&self) -> u64;

    /// The number as readers see it.
    fn spell(&self, lang: Lang) -> String;
}

impl Count for u32 {
    fn for_plural_rules(&self) -> u64 {
        (*self).into()
    }

    fn spell(&self, _: Lang) -> String {
        group_digits(&self.to_string())
    }
}

impl<T: Count> Count for &T {
    fn for_plural_rules(&self) -> u64 {
        (*self).for_plural_rules()
    }

    fn spell(&self, lang: Lang) -> String {
        (*self).spell(lang)
    }
}

/// `1234567` as `1,234,567`.
pub fn group_digits(digits: &str) -> String {
    let mut grouped = String::with_capacity(digits.len() * 4 / 3);
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// One message in every language and every plural form.
#[derive(Clone, Copy, Debug)]
pub struct Plural {
    english: &'static str,
    form: fn(Lang, u64) -> &'static str,
}

impl Plural {
    pub(crate) const fn new(english: &'static str, form: fn(Lang, u64) -> &'static str) -> Plural {
        Plural { english, form }
    }

    #[doc(hidden)]
    pub const fn english(self) -> &'static str {
        self.english
    }

    /// What [`say!`](crate::say!) expands to.
    #[doc(hidden)]
    pub fn fill_blanks(self, lang: Lang, count: &dyn Count, fillings: &[Filling]) -> String {
        let wording = (self.form)(lang, count.for_plural_rules());
        let spelled = count.spell(lang);
        blanks::fill(wording, |name| match name {
            "count" => Some(&spelled as &dyn Display),
            _ => blanks::find(fillings, name),
        })
    }
}
