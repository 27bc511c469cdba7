//! A message that is the same for every count.

use crate::Lang;
use crate::blanks::{self, Filling};

/// One message in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static [&'static str]);

impl Text {
    /// `versions` are in the order of [`Lang::ALL`]. Languages past their end get the first, English.
    pub(crate) const fn new(versions: &'static [&'static str]) -> Text {
        Text(versions)
    }

    #[doc(hidden)]
    pub const fn english(self) -> &'static str {
        self.0[0]
    }

    pub fn get(self, lang: Lang) -> &'static str {
        self.0.get(lang as usize).copied().unwrap_or(self.english())
    }

    /// What [`say!`](crate::say!) expands to.
    #[doc(hidden)]
    pub fn fill_blanks(self, lang: Lang, fillings: &[Filling]) -> String {
        blanks::fill(self.get(lang), |name| blanks::find(fillings, name))
    }
}
