//! What the step field holds besides the step.

use anystep_solver::{Error, Step};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StepFieldState {
    /// What the reader has typed, which playback must not overwrite.
    draft: Option<String>,
    error: Option<Error>,
    /// The step that the reader has just copied.
    pub copied: Option<Step>,
}

impl StepFieldState {
    pub fn draft(&self) -> Option<&str> {
        self.draft.as_deref()
    }

    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    pub fn type_text(&mut self, text: String) {
        self.draft = Some(text);
    }

    /// Ends the draft, and returns what the reader typed, if anything.
    pub fn commit(&mut self) -> Option<String> {
        self.draft.take()
    }

    /// Keeps a bad step in the field, beside its message.
    pub fn refuse(&mut self, text: String, error: Error) {
        self.type_text(text);
        self.error = Some(error);
    }

    /// Shows the step again.
    pub fn clear(&mut self) {
        self.draft = None;
        self.error = None;
    }
}
