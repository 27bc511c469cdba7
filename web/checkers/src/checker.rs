//! What the rest of the page tells a checker's view.

use anystep_model::Surroundings;
use anystep_solver::{CodeLanguage, Fields};
use yew::Callback;

/// The page's settings that a checker needs, and the callbacks that change them.
#[derive(Clone, PartialEq)]
pub struct CheckerContext {
    /// These have the reader's own language and shade.
    pub surroundings: Surroundings,
    pub is_shown: bool,
    /// The code panel's language.
    pub code: CodeLanguage,
    pub oncode: Callback<CodeLanguage>,
    /// Opens a puzzle in the main view.
    pub onopen: Callback<Fields>,
}
