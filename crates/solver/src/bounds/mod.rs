//! The first and last moves of a whole stack of calls, in decimal.
//!
//! Converting a long number to decimal takes far longer than writing its digits, and a stack can have 20,000 such
//! numbers. But a call's length is the sum of its parts' lengths, and few lengths occur at any depth. So only the
//! innermost call is converted, and those around it follow by adding and subtracting in decimal.

mod decimal;

use crate::{Call, Node, Part, Puzzle, Step};
use decimal::Decimal;
use std::collections::VecDeque;

/// Up to this many bits, converting a number is quicker than deriving it.
const SHORT_BITS: u32 = 512;
/// How many levels below a call to look for known lengths, before converting one.
const SEARCH_DEPTH: u32 = 8;
/// How many lengths to remember: enough for a search, which meets two at each level.
const REMEMBERED: usize = 4 * SEARCH_DEPTH as usize;

/// The numbers of a call's first and last moves, in decimal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The digits of [`Call::first`].
    pub first: String,
    /// The digits of [`Call::last`].
    pub last: String,
}

/// The bounds of each call. If each lies directly within the one before, as those of [`Puzzle::calls_at`] do, the time
/// is in step with the digits written.
///
/// ```
/// use anystep_solver::{Fields, Spec, Step, decimal_bounds};
///
/// let puzzle = Spec::parse(&Fields::from_query("n=3"))?.puzzle();
/// let stack = puzzle.calls_at(&Step::from(6u32), 0, 100);
/// let bounds = decimal_bounds(&*puzzle, &stack.calls);
/// assert_eq!(bounds[1].first, "5");
/// assert_eq!(bounds[1].last, "7");
/// # Ok::<(), anystep_solver::Error>(())
/// ```
pub fn decimal_bounds(puzzle: &dyn Puzzle, calls: &[Call]) -> Vec<Bounds> {
    if puzzle.total().bits() <= SHORT_BITS {
        let convert = |call: &Call| Bounds {
            first: call.first().to_string(),
            last: call.last().to_string(),
        };
        return calls.iter().map(convert).collect();
    }

    let mut lengths = Lengths {
        puzzle,
        recent: VecDeque::new(),
    };
    let mut bounds = Vec::with_capacity(calls.len());
    let mut inner: Option<Known> = None;
    for call in calls.iter().rev() {
        let derived = inner.and_then(|inner| lengths.start_of(call, inner));
        let start = derived.unwrap_or_else(|| Decimal::from(&call.start));
        let mut first = start.clone();
        first.add(&Decimal::one());
        let mut last = start.clone();
        last.add(&lengths.of_call(call, SEARCH_DEPTH));
        bounds.push(Bounds {
            first: first.to_string(),
            last: last.to_string(),
        });
        inner = Some(Known {
            binary: call.start.clone(),
            decimal: start,
        });
    }
    bounds.reverse();
    bounds
}

/// One number in both forms.
struct Known {
    binary: Step,
    decimal: Decimal,
}

/// Finds the lengths of calls in decimal, from those that it found last.
struct Lengths<'a> {
    puzzle: &'a dyn Puzzle,
    /// Newest first.
    recent: VecDeque<Known>,
}

impl Lengths<'_> {
    /// Where a call starts, from where one of its parts does. `None` if no part starts there.
    fn start_of(&mut self, call: &Call, part_start: Known) -> Option<Decimal> {
        let mut reached = call.start.clone();
        let mut before = Decimal::default();
        for part in self.puzzle.split(call) {
            if reached == part_start.binary {
                return part_start.decimal.checked_sub(&before);
            }
            reached.increase_by(&part.moves);
            before.add(&self.of_part(part, SEARCH_DEPTH));
        }
        None
    }

    fn of_part(&mut self, part: Part, search_depth: u32) -> Decimal {
        // Where a call starts has no bearing on its length.
        match part.node(Step::ZERO) {
            Node::Call(call) => self.of_call(&call, search_depth),
            Node::Move(_) => Decimal::one(),
        }
    }

    fn of_call(&mut self, call: &Call, search_depth: u32) -> Decimal {
        if let Some(known) = self.recent.iter().find(|known| known.binary == call.moves) {
            return known.decimal.clone();
        }
        let derived = self.sum_of_parts(call, search_depth);
        let length = derived.unwrap_or_else(|| Decimal::from(&call.moves));
        self.recent.push_front(Known {
            binary: call.moves.clone(),
            decimal: length.clone(),
        });
        self.recent.truncate(REMEMBERED);
        length
    }

    /// `None` if the search has gone deep enough, or the call is not one of this puzzle's.
    fn sum_of_parts(&mut self, call: &Call, search_depth: u32) -> Option<Decimal> {
        let search_depth = search_depth.checked_sub(1)?;
        let parts = self.puzzle.split(call);
        if Part::total_moves(&parts) != call.moves {
            return None;
        }
        let mut sum = Decimal::default();
        for part in parts {
            sum.add(&self.of_part(part, search_depth));
        }
        Some(sum)
    }
}
