//! Where the reader was, in the cases where the address does not say. It lasts as long as the tab does.

use crate::address::{self, Address, View};
use crate::{preferences, session};
use anystep_solver::{Field, Fields};
use gloo::utils::history;
use wasm_bindgen::JsValue;

/// The state of a history entry that has been on show. A link that is followed afresh has none.
pub const VISITED: JsValue = JsValue::TRUE;
/// Each line is for an entry that was left ahead of its address. It has the address's parameters, then the true ones.
const ENTRY_KEY: &str = "anystep.unwritten";
/// The main view as it was left. The tutorial's script reads this too.
const PLACE_KEY: &str = "anystep.place";
const MOST_ENTRIES: usize = 8;

fn unwritten_entries() -> Vec<(String, String)> {
    let stored = session::read(ENTRY_KEY).unwrap_or_default();
    let pairs = stored.lines().filter_map(|line| line.split_once(' '));
    pairs
        .map(|(written, actual)| (written.to_owned(), actual.to_owned()))
        .collect()
}

/// Notes what an entry's address should have been. A browser has chosen what to reload before the page hears of it.
pub fn remember_entry(written: &str, unwritten: Option<&str>) {
    let mut entries = unwritten_entries();
    entries.retain(|(other, _)| other != written);
    if let Some(suffix) = unwritten {
        let actual = suffix.trim_start_matches(['?', '#']);
        entries.insert(0, (written.to_owned(), actual.to_owned()));
    }
    let lines = entries.iter().take(MOST_ENTRIES);
    let lines: Vec<String> = lines
        .map(|(written, actual)| format!("{written} {actual}"))
        .collect();
    session::write(ENTRY_KEY, Some(&lines.join("\n")));
}

pub fn remember_place(fields: Fields) {
    let place = preferences::FIELDS
        .into_iter()
        .fold(fields, Fields::without);
    session::write(PLACE_KEY, Some(&place.to_query()));
}

/// The main view as the reader left it in this tab.
pub fn place() -> Option<Fields> {
    Some(Fields::from_query(&session::read(PLACE_KEY)?))
}

/// Reads the address of the entry that the reader has just come to, with what it lacks of where they were.
pub fn arrive() -> Address {
    let mut parameters = address::parameters();
    if history().state().is_ok_and(|state| state == VISITED) {
        let mut entries = unwritten_entries().into_iter();
        if let Some((_, actual)) = entries.find(|(written, _)| *written == parameters) {
            parameters = actual;
        }
    } else {
        // Without the mark, a reload only goes back to the last pause.
        let _ = history().replace_state(&VISITED, "");
    }
    let mut address = Address::parse(&parameters);
    let is_about_checker_only = address.view != View::Explore && parameters.starts_with("view=");
    if let Some(mut place) = place().filter(|_| is_about_checker_only) {
        for field in [Field::Lang, Field::Theme, Field::Code] {
            if let Some(value) = address.fields.get(field) {
                place.set(field, Some(value));
            }
        }
        address.fields = place;
    }
    address
}
