//! What the rest of the page tells a checker's view.

use anystep_model::Surroundings;
use anystep_solver::{CodeLanguage, Fields};
use yew::Callback;

/// What the rest of the page decides, and how to ask it for a change.
#[derive(Clone, PartialEq)]
pub struct Host {
    /// With the reader's own language and shade.
    pub surroundings: Surroundings,
    pub is_shown: bool,
    /// The code panel's language.
    pub code: CodeLanguage,
    pub oncode: Callback<CodeLanguage>,
    /// Opens a puzzle in the main view.
    pub onopen: Callback<Fields>,
}
