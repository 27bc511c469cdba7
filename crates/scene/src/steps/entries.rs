//! Which steps are listed.

use anystep_solver::{Range, Step};

/// A list that is folded on both sides has its two ends and two folds, around a page of steps.
const OUTSIDE_PAGE: u32 = 4;
/// Pages overlap by this much, so that the current step has both its neighbours.
const OVERLAP: u32 = 2;

/// One row or tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Step(Step),
    /// Stands for this many steps that are left out.
    Fold(Step),
}

impl Entry {
    /// The `shown` steps between the range's ends, with a fold wherever a step is not followed by its `successor`.
    pub fn with_ends(
        range: &Range,
        shown: impl Iterator<Item = Step>,
        successor: impl Fn(&Step) -> Option<Step>,
    ) -> Vec<Entry> {
        let mut entries = vec![Entry::Step(range.first.clone())];
        let mut previous = range.first.clone();
        for step in shown.chain([range.last.clone()]) {
            // An end that is among those shown comes twice.
            if step <= previous {
                continue;
            }
            if successor(&previous).as_ref() != Some(&step) {
                entries.push(Entry::Fold(step.since(&previous).less(1)));
            }
            previous = step.clone();
            entries.push(Entry::Step(step));
        }
        entries
    }

    pub fn step(&self) -> Option<&Step> {
        match self {
            Entry::Step(step) => Some(step),
            Entry::Fold(_) => None,
        }
    }
}

/// The whole range, or else exactly `most` entries.
///
/// The steps around the current one turn like pages. Thus most moves change no row but the two that trade the highlight,
/// and a chosen row usually stays under the pointer.
pub fn of_range(range: &Range, current: &Step, most: u32) -> Vec<Entry> {
    let run = |first: Step, count: u32| (0..count).map(move |later| first.more(later));
    if let Some(moves) = range.moves().to_u32().filter(|&moves| moves < most) {
        let steps = run(range.first.clone(), moves + 1);
        return steps.map(Entry::Step).collect();
    }

    let page = most - OUTSIDE_PAGE;
    // The page at either end takes the places of that end and of its fold.
    let end_page = page + OUTSIDE_PAGE / 2;
    let last_page = range.last.less(end_page - 1);
    let second_page = range.first.more(end_page - OVERLAP);
    let previous = range.nearest(current).less(1);
    let shown = match previous.checked_sub(&second_page) {
        None => run(range.first.clone(), end_page),
        Some(beyond) => match previous.less(beyond.remainder(page - OVERLAP)) {
            first if first < last_page => run(first, page),
            _ => run(last_page, end_page),
        },
    };

    Entry::with_ends(range, shown, |step| Some(step.more(1)))
}
