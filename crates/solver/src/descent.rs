//! The way down the tree of calls to one move or one position, a level at a time.

use crate::{Call, Event, ListingKind, OpenCalls, Puzzle, Step};

/// The calls that the `move` or the `state` listing makes for a step. Its levels count from 0 for the outermost.
///
/// ```
/// use anystep_solver::{Descent, Fields, ListingKind, Spec, Step};
///
/// let puzzle = Spec::parse(&Fields::from_query("n=5"))?.puzzle();
/// let levels = |listing| Descent::new(&*puzzle, listing).unwrap().depth(&Step::from(22u32));
/// // Move 22 is disk 2's, and a position needs a level for every disk.
/// assert_eq!(levels(ListingKind::Move), 4);
/// assert_eq!(levels(ListingKind::State), 5);
/// # Ok::<(), anystep_solver::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Descent<'a> {
    puzzle: &'a dyn Puzzle,
    finds_state: bool,
}

impl<'a> Descent<'a> {
    /// `None` for the listing that makes every move. The others are for the classic tower alone.
    pub fn new(puzzle: &'a dyn Puzzle, listing: ListingKind) -> Option<Descent<'a>> {
        (listing != ListingKind::Solve).then_some(Descent {
            puzzle,
            finds_state: listing == ListingKind::State,
        })
    }

    /// The move whose open calls are the way down. A position lies in the same calls as disk 1's move beside it.
    pub fn last_move(self, step: &Step) -> Step {
        let mut number = step.clone();
        if self.finds_state {
            number.set_bit(0, true);
        }
        number
    }

    /// How many levels there are. No move leads to step 0, so the search for that move has none.
    pub fn depth(self, step: &Step) -> u32 {
        self.puzzle.calls_at(&self.last_move(step), 0, 0).depth
    }

    /// The level at which the answer is complete.
    pub fn last_level(self, step: &Step) -> u32 {
        self.depth(step).saturating_sub(1)
    }

    /// The call at a level.
    pub fn call_at(self, step: &Step, level: u32) -> Option<Call> {
        let number = self.last_move(step);
        self.puzzle.calls_at(&number, level, 1).calls.pop()
    }

    /// The calls that are open at a level. On the way down, only the moves that were skipped count as made.
    pub fn open_calls(self, step: &Step, level: u32) -> OpenCalls {
        let depth = self.depth(step);
        let on_the_way = self.call_at(step, level).filter(|_| level + 1 < depth);
        let (step_so_far, depth, latest) = match on_the_way {
            Some(call) => (call.start, level + 1, Event::Entered),
            None if depth == 0 => (Step::ZERO, 0, Event::Start),
            None => (step.clone(), depth, Event::Moved),
        };
        OpenCalls {
            step: step_so_far,
            number: self.last_move(step),
            depth,
            latest,
        }
    }
}
