//! Options as text, before they are read.

use super::field::Field;

/// The text given for each option.
///
/// ```
/// use anystep_solver::{Field, Fields};
///
/// let fields = Fields::from_query("?n=64&utm_source=feed").with(Field::Step, "2^63");
/// assert_eq!(fields.get(Field::N), Some("64"));
/// assert_eq!(fields.to_query(), "n=64&step=2%5E63");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fields([Option<String>; Field::ALL.len()]);

impl Default for Fields {
    fn default() -> Fields {
        Fields([const { None }; Field::ALL.len()])
    }
}

impl Fields {
    /// The text of an option. `None` if it was not given.
    pub fn get(&self, field: Field) -> Option<&str> {
        self.0[field as usize].as_deref()
    }

    /// Gives an option, or with `None` takes it away.
    pub fn set(&mut self, field: Field, value: Option<&str>) {
        self.0[field as usize] = value.map(str::to_owned);
    }

    /// Returns these fields with one option given.
    pub fn with(mut self, field: Field, value: &str) -> Fields {
        self.set(field, Some(value));
        self
    }

    /// Returns these fields with one option taken away.
    pub fn without(mut self, field: Field) -> Fields {
        self.set(field, None);
        self
    }

    /// Each option that is given, in the order of [`Field::ALL`].
    pub fn iter(&self) -> impl Iterator<Item = (Field, &str)> {
        Field::all().filter_map(|field| Some((field, self.get(field)?)))
    }
}
