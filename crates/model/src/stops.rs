//! Where stepping and playback stop.

use anystep_solver::{By, Call, Descent, Direction, ListingKind, Puzzle, Range, Step, Walk};

/// A point of a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub step: Step,
    /// How many calls have been entered or have returned since the step's move, or the level of a descent.
    pub event: u32,
}

impl From<Step> for Place {
    fn from(step: Step) -> Place {
        Place { step, event: 0 }
    }
}

/// The way from one stop to the next is a *stride*: a move, a hop, a call's entry or return, or a level of a descent.
#[derive(Clone, Copy)]
pub enum Stops<'a> {
    EveryMove,
    Of(Walk<'a>, By),
    EveryLevel(Descent<'a>),
}

impl<'a> Stops<'a> {
    /// `listing` is the one that is shown.
    pub fn new(puzzle: &'a dyn Puzzle, by: By, block: u32, listing: ListingKind) -> Stops<'a> {
        match (by, Descent::new(puzzle, listing)) {
            (By::Call, Some(descent)) => Stops::EveryLevel(descent),
            (By::Move, _) if block <= 1 => Stops::EveryMove,
            _ => Stops::Of(Walk::new(puzzle, block), by),
        }
    }

    /// The hop that a move is part of, if any.
    pub fn hop(self, number: &Step) -> Option<Call> {
        match self {
            Stops::EveryMove | Stops::EveryLevel(_) => None,
            Stops::Of(walk, _) => walk.hop(number),
        }
    }

    /// The last stop at a step. At the end of the range, no call is entered whose moves lie beyond it.
    pub fn last_at(self, step: Step, range: &Range) -> Place {
        let event = match self {
            Stops::Of(walk, By::Call) if step == range.last => walk.returns_after(&step),
            Stops::Of(walk, By::Call) => walk.events_after(&step),
            Stops::EveryLevel(descent) => descent.last_level(&step),
            Stops::Of(_, By::Move) | Stops::EveryMove => 0,
        };
        Place { step, event }
    }

    /// `None` at that end of the range.
    pub fn next(self, place: &Place, direction: Direction, range: &Range) -> Option<Place> {
        match direction {
            Direction::Forward => self.after(place, range),
            Direction::Back => self.before(place, range),
        }
    }

    pub fn after(self, Place { step, event }: &Place, range: &Range) -> Option<Place> {
        if *event < self.last_at(step.clone(), range).event {
            return Some(Place {
                step: step.clone(),
                event: event + 1,
            });
        }
        let number = step.more(1);
        if number > range.last {
            return None;
        }
        let end = self.hop(&number).map_or(number, |hop| hop.last());
        Some(range.nearest(&end).into())
    }

    pub fn before(self, Place { step, event }: &Place, range: &Range) -> Option<Place> {
        if *event > 0 {
            let stops_at_events = matches!(self, Stops::Of(_, By::Call) | Stops::EveryLevel(_));
            return Some(Place {
                step: step.clone(),
                event: if stops_at_events { event - 1 } else { 0 },
            });
        }
        if *step <= range.first {
            return None;
        }
        let start = self.hop(step).map_or(step.less(1), |hop| hop.start);
        Some(self.last_at(range.nearest(&start), range))
    }

    /// The stops that follow a place in one direction, up to that end of the range.
    pub fn beyond(
        self,
        place: Place,
        direction: Direction,
        range: &Range,
    ) -> impl Iterator<Item = Place> {
        let next = move |place: &Place| self.next(place, direction, range);
        std::iter::successors(next(&place), next)
    }

    /// Whether one whole stride leads from the first place to the second.
    pub fn are_neighbours(self, earlier: &Place, later: &Place, range: &Range) -> bool {
        earlier.step <= later.step
            && self.after(earlier, range).as_ref() == Some(later)
            && self.before(later, range).as_ref() == Some(earlier)
    }
}
