//! The task that a list is held against, as far as the reader has set it. The address keeps it.

use anystep_review::{Choices, MAX_DISKS};
use anystep_solver::{Field, Fields, Peg, narrow};

/// Whatever is left blank is read from the output.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assignment {
    /// As typed.
    pub n: String,
    pub to: Option<Peg>,
}

impl Assignment {
    pub fn from_fields(fields: &Fields) -> Assignment {
        let named = |name: &str| Peg::named(name.trim().parse().ok()?, 3);
        Assignment {
            n: fields.get(Field::N).unwrap_or_default().to_owned(),
            to: fields
                .get(Field::To)
                .and_then(named)
                .filter(|&peg| peg != Peg::A),
        }
    }

    /// Without an n that is not valid.
    pub fn fields(&self) -> Fields {
        let n = self.choices().and_then(|choices| choices.n);
        let mut fields = Fields::default();
        fields.set(Field::N, n.map(|n| n.to_string()).as_deref());
        fields.set(Field::To, self.to.map(|peg| peg.to_string()).as_deref());
        fields
    }

    /// `None` if n is not valid.
    pub fn choices(&self) -> Option<Choices> {
        let typed: String = self.n.chars().filter_map(narrow).collect();
        let n = match typed.trim() {
            "" => None,
            digits => Some(
                digits
                    .parse()
                    .ok()
                    .filter(|n| (1..=MAX_DISKS).contains(n))?,
            ),
        };
        Some(Choices {
            n,
            to: self.to,
            ..Choices::default()
        })
    }
}
