//! Reading the address, and spelling links.

use anystep_solver::{Field, Fields};
use gloo::utils::window;

/// What a bare address opens: the smallest tower that shows the idea.
const WELCOME: &str = "n=3&panels=tree,code";
/// Servers refuse long addresses, but never see what follows `#`.
const LONGEST_QUERY: usize = 6000;
const JUDGE_PARAMETER: &str = "view=judge";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Explore,
    Judge,
}

pub struct Address {
    pub fields: Fields,
    pub view: View,
}

impl Address {
    pub fn current() -> Address {
        let parameters = parameters();
        let mut fields = Fields::from_query(&parameters);
        let is_bare = fields
            .entries()
            .all(|(name, _)| matches!(name.field(), Some(Field::Lang | Field::Theme)));
        if is_bare {
            fields = Fields::from_query(&format!("{WELCOME}&{parameters}"));
        }
        let is_judge = parameters.split('&').any(|pair| pair == JUDGE_PARAMETER);
        Address {
            fields,
            view: if is_judge { View::Judge } else { View::Explore },
        }
    }

    /// The part after the file's name.
    pub fn suffix(&self) -> String {
        match self.view {
            View::Explore => suffix(&self.fields),
            View::Judge => format!("{}&{JUDGE_PARAMETER}", suffix(&self.fields)),
        }
    }
}

/// Those after `?` and those after `#`, as one query.
pub fn parameters() -> String {
    let location = window().location();
    let parts = [location.search(), location.hash()].map(Result::unwrap_or_default);
    let parts = parts.iter().map(|part| part.trim_start_matches(['?', '#']));
    parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("&")
}

/// The part of a link after the file's name.
pub fn suffix(fields: &Fields) -> String {
    let query = fields.to_query();
    let separator = if query.len() > LONGEST_QUERY {
        "?#"
    } else {
        "?"
    };
    format!("{separator}{query}")
}

/// The address of the folder that the page is in.
pub fn folder() -> String {
    let here = window().location().href();
    let folder = here.and_then(|here| web_sys::Url::new_with_base("./", &here));
    folder.map_or_else(|_| "./".to_owned(), |folder| folder.href())
}
