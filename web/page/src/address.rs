//! Reading the address, and spelling links.

use crate::review::Assignment;
use anystep_solver::view::{OptionName, Setting};
use anystep_solver::{Field, Fields};
use gloo::utils::window;

/// What a bare address opens: the smallest tower that shows the idea.
const WELCOME: &str = "n=3&panels=tree,code";
/// Servers refuse long addresses, but never see what follows `#`.
const LONGEST_QUERY: usize = 6000;
const PASTE_PARAMETER: &str = "view=judge";
const FORMATS_PARAMETER: &str = "view=formats";
/// What an assignment's address keeps of the main view.
const KEPT_WITH_ASSIGNMENT: [OptionName; 3] = [
    OptionName::Field(Field::Lang),
    OptionName::Field(Field::Theme),
    OptionName::Setting(Setting::Code),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Explore,
    /// One box for any list of moves.
    Paste,
    /// The judges' problems, each in its own format.
    Formats,
}

impl View {
    /// The view whose link in the header stands for it.
    pub fn tab(self) -> View {
        match self {
            View::Explore => View::Explore,
            View::Paste | View::Formats => View::Paste,
        }
    }
}

pub struct Address {
    pub fields: Fields,
    pub view: View,
    /// The `n` and `to` that follow `view=judge`. Those before it only say where the main view was left.
    pub assignment: Assignment,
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
        let mut pairs = parameters.split('&');
        let view = pairs.find_map(|pair| match pair {
            PASTE_PARAMETER => Some(View::Paste),
            FORMATS_PARAMETER => Some(View::Formats),
            _ => None,
        });
        let later = pairs.collect::<Vec<_>>().join("&");
        Address {
            fields,
            view: view.unwrap_or(View::Explore),
            assignment: Assignment::from_fields(&Fields::from_query(&later)),
        }
    }

    /// The part after the file's name.
    pub fn suffix(&self) -> String {
        match self.view {
            View::Explore => suffix(&self.fields),
            View::Paste => self
                .assignment_suffix()
                .unwrap_or_else(|| format!("{}&{PASTE_PARAMETER}", suffix(&self.fields))),
            View::Formats => format!("{}&{FORMATS_PARAMETER}", suffix(&self.fields)),
        }
    }

    /// `None` if nothing is assigned.
    fn assignment_suffix(&self) -> Option<String> {
        let mut fields = self.assignment.fields();
        if fields == Fields::default() {
            return None;
        }
        for name in KEPT_WITH_ASSIGNMENT {
            fields.set_text(name, self.fields.text(name));
        }
        Some(format!("?{PASTE_PARAMETER}&{}", fields.to_query()))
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

/// The part of a link after the file's name, for a host that may drop a query as it redirects to a clean URL.
pub fn fragment(fields: &Fields) -> String {
    format!("#{}", fields.to_query())
}

/// The page's own address, without parameters.
pub fn page() -> String {
    let here = window().location().href().unwrap_or_default();
    here.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// The address of the folder that the page is in.
pub fn folder() -> String {
    let here = window().location().href();
    let folder = here.and_then(|here| web_sys::Url::new_with_base("./", &here));
    folder.map_or_else(|_| "./".to_owned(), |folder| folder.href())
}
