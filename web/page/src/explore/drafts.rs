//! What the reader has entered as a start and a goal, until the two make a puzzle. A reload keeps it.

use crate::session;
use anystep_solver::{Field, Fields, Spec};

/// The first line names the puzzle that was on show, and the second has the drafts.
const KEY: &str = "anystep.drafts";

pub const POSITIONS: [Field; 2] = [Field::Start, Field::Goal];

/// Returns the drafts that were made beside this puzzle.
pub fn stored(spec: &Spec) -> Fields {
    let stored = session::read(KEY).unwrap_or_default();
    match stored.split_once('\n') {
        Some((puzzle, drafts)) if puzzle == spec.fields().to_query() => Fields::from_query(drafts),
        _ => Fields::default(),
    }
}

pub fn store(spec: &Spec, drafts: &Fields) {
    let text = (*drafts != Fields::default())
        .then(|| format!("{}\n{}", spec.fields().to_query(), drafts.to_query()));
    session::write(KEY, text.as_deref());
}
