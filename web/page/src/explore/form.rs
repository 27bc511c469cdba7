//! The puzzle that the reader asked for, right or wrong.

use super::changes::labels_fit;
use anystep_solver::{Error, Field, Fields, Lang, Spec};

#[derive(PartialEq)]
pub struct PuzzleForm {
    typed: Fields,
    /// The errors in the options that shape the puzzle. The player shows the others.
    errors: Vec<Error>,
    /// Whether it comes from the page's own fields, rather than from an address or a link.
    is_chosen: bool,
}

impl PuzzleForm {
    pub fn new(typed: Fields) -> PuzzleForm {
        let (_, errors) = Spec::parse_lenient(&typed);
        PuzzleForm {
            typed,
            errors,
            is_chosen: false,
        }
    }

    pub fn chosen(typed: Fields) -> PuzzleForm {
        PuzzleForm {
            is_chosen: true,
            ..PuzzleForm::new(typed)
        }
    }

    pub fn is_chosen(&self) -> bool {
        self.is_chosen
    }

    pub fn is_refused(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Options that the player can show: those typed, with whatever can be saved of a refused puzzle.
    pub fn usable_fields(&self) -> Fields {
        if !self.is_refused() {
            return self.typed.clone();
        }
        let (saved, _) = Spec::parse_lenient(&self.typed);
        let mut fields = saved.fields();
        for (name, value) in self.typed.iter() {
            // Steps mean nothing in another puzzle than the one asked for.
            let is_unfit = name == Field::Labels && !labels_fit(&saved, value);
            if !name.shapes_puzzle() && !name.is_place() && !is_unfit {
                fields.set(name, Some(value));
            }
        }
        fields
    }

    /// What was typed for an option, if that is wrong.
    pub fn refused_text(&self, field: Field) -> Option<&str> {
        let is_refused = self.errors.iter().any(|error| error.field == Some(field));
        self.typed.get(field).filter(|_| is_refused)
    }

    /// The first message about one of the options that `is_wanted` picks.
    pub fn message(&self, lang: Lang, is_wanted: impl Fn(Field) -> bool) -> Option<String> {
        let error = self
            .errors
            .iter()
            .find(|error| error.field.is_some_and(&is_wanted))?;
        Some(error.message(lang))
    }
}

/// How the reader asked for a puzzle, which says what Back undoes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Chosen,
    /// The reader has paused in typing, so the text may not be finished.
    Typing,
    Typed,
}

/// A change of puzzle.
pub struct PuzzleRequest {
    pub fields: Fields,
    pub trigger: Trigger,
}

impl PuzzleRequest {
    pub fn chosen(fields: Fields) -> PuzzleRequest {
        PuzzleRequest {
            fields,
            trigger: Trigger::Chosen,
        }
    }
}
