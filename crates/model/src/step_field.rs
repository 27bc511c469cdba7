//! What the step field holds besides the step.

use anystep_solver::view::Refusal;
use anystep_solver::{Error, Field, Step};

/// Text that playback must not overwrite.
#[derive(Clone, Debug, PartialEq)]
enum Draft {
    /// The step as it was when the reader entered the field.
    Frozen(String),
    Typed(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StepField {
    draft: Option<Draft>,
    error: Option<Refusal>,
    /// The step that the reader has just copied.
    pub copied: Option<Step>,
}

impl StepField {
    pub fn draft(&self) -> Option<&str> {
        let (Draft::Frozen(text) | Draft::Typed(text)) = self.draft.as_ref()?;
        Some(text)
    }

    pub fn error(&self) -> Option<&Refusal> {
        self.error.as_ref()
    }

    /// Holds the text still, so that the reader can edit it.
    pub fn freeze(&mut self, step: &Step) {
        self.draft
            .get_or_insert_with(|| Draft::Frozen(step.to_string()));
    }

    pub fn type_text(&mut self, text: String) {
        self.draft = Some(Draft::Typed(text));
    }

    /// Ends the draft, and returns what the reader typed, if anything.
    pub fn commit(&mut self) -> Option<String> {
        match self.draft.take()? {
            Draft::Typed(text) => Some(text),
            Draft::Frozen(_) => None,
        }
    }

    /// Keeps a bad step in the field, beside its message.
    pub fn refuse(&mut self, text: String, error: Error) {
        self.type_text(text);
        self.error = Some(Refusal {
            name: Field::Step.into(),
            error,
        });
    }

    /// Shows the step again.
    pub fn clear(&mut self) {
        self.draft = None;
        self.error = None;
    }
}
