//! The assignment that an output is checked against, as far as the reader has set it. The address keeps it.

use anystep_judge::review::Assignment;
use anystep_solver::{Field, Fields, Peg};

/// Both values are as they were typed, and so may be wrong. Whatever is left blank is read from the output.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssignmentForm {
    pub n: String,
    pub to: String,
}

/// A value that no assignment can have.
#[derive(Clone, Copy)]
pub struct InvalidAssignment;

impl AssignmentForm {
    pub fn from_fields(fields: &Fields) -> AssignmentForm {
        AssignmentForm {
            n: fields.get(Field::N).unwrap_or_default().to_owned(),
            to: fields.get(Field::To).unwrap_or_default().to_owned(),
        }
    }

    /// A half-typed n is left out. A wrong target can only have come from the address, and stays there.
    pub fn fields(&self) -> Fields {
        let n = self.n().unwrap_or_default().map(|n| n.to_string());
        let mut fields = Fields::default();
        fields.set(Field::N, n.as_deref());
        fields.set(
            Field::To,
            Some(self.to.as_str()).filter(|to| !to.is_empty()),
        );
        fields
    }

    pub fn n(&self) -> Result<Option<u32>, InvalidAssignment> {
        unless_blank(&self.n, Assignment::parse_n)
    }

    pub fn target(&self) -> Result<Option<Peg>, InvalidAssignment> {
        unless_blank(&self.to, |typed| Assignment::parse_target(typed).ok())
    }

    pub fn assignment(&self) -> Result<Assignment, InvalidAssignment> {
        Ok(Assignment {
            n: self.n()?,
            to: self.target()?,
        })
    }
}

fn unless_blank<T>(
    typed: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<Option<T>, InvalidAssignment> {
    match typed.trim() {
        "" => Ok(None),
        typed => parse(typed).map(Some).ok_or(InvalidAssignment),
    }
}
