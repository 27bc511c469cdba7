//! The puzzles that the reader has left, as they left them. They last as long as the tab does.

use crate::session;
use anystep_solver::{Field, Fields, Kind, Spec};

const KEY: &str = "anystep.visits";
const MOST_VISITS: usize = 24;

struct Visit {
    spec: Spec,
    view: Fields,
}

impl Visit {
    fn of(view: Fields) -> Option<Visit> {
        let spec = Spec::parse(&view).ok()?;
        Some(Visit { spec, view })
    }
}

/// Returns the most recently visited first.
fn visits() -> Vec<Visit> {
    let stored = session::read(KEY).unwrap_or_default();
    let views = stored.lines().map(Fields::from_query);
    views.filter_map(Visit::of).collect()
}

pub fn remember(view: Fields) {
    // The steps of someone's own moves are not the puzzle's.
    let Some(left) = Visit::of(view).filter(|left| left.view.get(Field::Moves).is_none()) else {
        return;
    };
    let mut visits = visits();
    visits.retain(|visit| visit.spec != left.spec);
    visits.insert(0, left);
    let lines = visits.iter().map(|visit| visit.view.to_query());
    let lines: Vec<String> = lines.take(MOST_VISITS).collect();
    session::write(KEY, Some(&lines.join("\n")));
}

pub fn view_of(spec: &Spec) -> Option<Fields> {
    let visit = visits().into_iter().find(|visit| visit.spec == *spec)?;
    Some(visit.view)
}

/// Returns the most recently visited first.
pub fn puzzles_of(kind: &Kind) -> impl Iterator<Item = Spec> {
    let specs = visits().into_iter().map(|visit| visit.spec);
    specs.filter(move |spec| spec.kind() == kind)
}
