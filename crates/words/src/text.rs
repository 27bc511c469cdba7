//! A message that is the same for every count.

use crate::Lang;
use crate::blanks::{self, Filling};
use std::fmt::Display;

/// One message in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static [&'static str]);

impl Text {
    /// `versions` are in the order of [`Lang::ALL`]. Languages past their end get the first, English.
    pub(crate) const fn new(versions: &'static [&'static str]) -> Text {
        Text(versions)
    }

    /// What `anystep_solver::text!` expands to. Each of the blanks `{0}` to `{9}` must be in all versions or in none.
    #[doc(hidden)]
    pub const fn checked(versions: &'static [&'static str]) -> Text {
        let mut index = 0;
        while index < versions.len() {
            assert!(!versions[index].is_empty(), "a translation is empty");
            assert!(
                numbered_blanks(versions[index]) == numbered_blanks(versions[0]),
                "translations differ in their blanks"
            );
            index += 1;
        }
        Text(versions)
    }

    #[doc(hidden)]
    pub const fn english(self) -> &'static str {
        self.0[0]
    }

    pub fn get(self, lang: Lang) -> &'static str {
        self.0.get(lang as usize).copied().unwrap_or(self.english())
    }

    /// The message with `values` in its blanks `{0}` to `{9}`. Braces within a value stay as they are.
    pub fn fill(self, lang: Lang, values: &[&dyn Display]) -> String {
        blanks::fill(self.get(lang), |name| {
            values.get(name.parse::<usize>().ok()?).copied()
        })
    }

    /// What [`say!`](crate::say!) expands to.
    #[doc(hidden)]
    pub fn fill_blanks(self, lang: Lang, fillings: &[Filling]) -> String {
        blanks::fill(self.get(lang), |name| blanks::find(fillings, name))
    }
}

/// A bit for each of the blanks `{0}` to `{9}` that occurs.
const fn numbered_blanks(wording: &str) -> u16 {
    const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let mut found = 0;
    let mut numbered = 0;
    let mut digit = 0;
    while digit < DIGITS.len() {
        let uses = blanks::count_uses(wording, DIGITS[digit]);
        if uses > 0 {
            found |= 1 << digit;
        }
        numbered += uses;
        digit += 1;
    }
    assert!(
        numbered == blanks::count_blanks(wording),
        "a brace must enclose one digit"
    );
    found
}
