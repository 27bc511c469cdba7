//! A message that is the same for every count.

use crate::Lang;
use crate::blanks::{self, Filling};

/// ASCII's unit separator, which the build puts between a message's versions.
const SEPARATOR: char = '\u{1f}';

/// One message in every language.
///
/// Its versions are one string, with a separator between them. A table of their addresses would add 2 to 4 KB to a download.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

impl Text {
    /// `versions` are in the order of [`Lang::ALL`], which begins with English.
    pub(crate) const fn new(versions: &'static str) -> Text {
        Text(versions)
    }

    /// It runs at compile time, hence the plain loop.
    #[doc(hidden)]
    pub const fn english(self) -> &'static str {
        let mut end = 0;
        while end < self.0.len() && self.0.as_bytes()[end] != SEPARATOR as u8 {
            end += 1;
        }
        self.0.split_at(end).0
    }

    pub fn get(self, lang: Lang) -> &'static str {
        self.0
            .split(SEPARATOR)
            .nth(lang as usize)
            .unwrap_or_default()
    }

    /// What [`say!`](crate::say!) expands to.
    #[doc(hidden)]
    pub fn fill_blanks(self, lang: Lang, fillings: &[Filling]) -> String {
        blanks::fill(self.get(lang), |name| blanks::find(fillings, name))
    }
}
