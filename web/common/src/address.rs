//! Reading the address, and spelling links.

use crate::assignment::AssignmentForm;
use anystep_solver::{Field, Fields};
use gloo::utils::window;

/// What a bare address opens: the smallest tower that shows the idea.
const WELCOME: &str = "n=3&panels=tree,code";
/// IIS refuses a query of more than 2,048 characters, but no server sees what follows `#`.
const LONGEST_QUERY: usize = 2000;
const PASTE_PARAMETER: &str = "view=judge";
const FORMATS_PARAMETER: &str = "view=formats";
/// What an assignment's address keeps of the main view.
const KEPT_WITH_ASSIGNMENT: [Field; 3] = [Field::Lang, Field::Theme, Field::Code];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Explore,
    /// One box for any list of moves.
    Paste,
    /// The judges' problems, each in its own format.
    Formats,
}

impl View {
    pub const ALL: [View; 3] = [View::Explore, View::Paste, View::Formats];

    pub(crate) fn parameter(self) -> Option<&'static str> {
        match self {
            View::Explore => None,
            View::Paste => Some(PASTE_PARAMETER),
            View::Formats => Some(FORMATS_PARAMETER),
        }
    }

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
    /// The `n` and `to` that follow `view`. Those before it only say where the main view was left.
    pub assignment: AssignmentForm,
}

impl Address {
    pub fn parse(parameters: &str) -> Address {
        let mut fields = Fields::from_link(parameters);
        let is_bare = fields
            .iter()
            .all(|(name, _)| matches!(name, Field::Lang | Field::Theme));
        if is_bare {
            fields = Fields::from_link(&format!("{WELCOME}&{parameters}"));
        }
        let mut pairs = parameters.split('&');
        let view = pairs.find_map(|pair| match pair.trim_end_matches(['.', ',', ')']) {
            PASTE_PARAMETER => Some(View::Paste),
            FORMATS_PARAMETER => Some(View::Formats),
            _ => None,
        });
        let later = pairs.collect::<Vec<_>>().join("&");
        Address {
            fields,
            view: view.unwrap_or(View::Explore),
            assignment: AssignmentForm::from_fields(&Fields::from_link(&later)),
        }
    }

    /// The part after the file's name.
    pub fn suffix(&self) -> String {
        let Some(parameter) = self.view.parameter() else {
            return suffix(&self.fields);
        };
        let mut fields = self.assignment.fields();
        if fields == Fields::default() {
            return format!("{}&{parameter}", suffix(&self.fields));
        }
        for name in KEPT_WITH_ASSIGNMENT {
            fields.set(name, self.fields.get(name));
        }
        of_checker(self.view, fields)
    }
}

/// The part of a link after the file's name, for a checker with an assignment's fields.
pub fn of_checker(view: View, fields: Fields) -> String {
    let address = format!(
        "?{}&{}",
        view.parameter().unwrap_or_default(),
        fields.to_query()
    );
    address.trim_end_matches('&').to_owned()
}

/// Returns the parameters after `?` and those after `#` as one query.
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
