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

/// The bounds of each of `calls`, **last call first**. If each call lies directly within the one before, as those of
/// [`Puzzle::calls_at`] do, the time is in step with the digits written.
///
/// They come one at a time because together they can be 100 MB, and WebAssembly is slow to grow its memory that far.
///
/// ```
/// use anystep_solver::{Fields, Spec, Step, decimal_bounds};
///
/// let puzzle = Spec::parse(&Fields::from_query("n=3"))?.puzzle();
/// let stack = puzzle.calls_at(&Step::from(6u32), 0, 100);
/// let bounds: Vec<String> = decimal_bounds(&*puzzle, &stack.calls)
///     .map(|bounds| format!("{} to {}", bounds.first, bounds.last))
///     .collect();
/// assert_eq!(bounds, ["5 to 7", "1 to 7"]);
/// # Ok::<(), anystep_solver::Error>(())
/// ```
pub fn decimal_bounds(puzzle: &dyn Puzzle, calls: &[Call]) -> impl Iterator<Item = Bounds> {
    let is_short = puzzle.total().bits() <= SHORT_BITS;
    let mut ascent = Ascent {
        puzzle,
        inner_start: None,
        recent: VecDeque::new(),
    };
    calls.iter().rev().map(move |call| {
        if is_short {
            Bounds {
                first: call.first().to_string(),
                last: call.last().to_string(),
            }
        } else {
            ascent.bounds_of(call)
        }
    })
}

/// One number in both forms.
struct Known {
    binary: Step,
    decimal: Decimal,
}

/// What is remembered on the way from an inner call to those around it.
struct Ascent<'a> {
    puzzle: &'a dyn Puzzle,
    /// Where the previous call starts.
    inner_start: Option<Known>,
    /// Lengths of calls, newest first.
    recent: VecDeque<Known>,
}

impl Ascent<'_> {
    fn bounds_of(&mut self, call: &Call) -> Bounds {
        let inner_start = self.inner_start.take();
        let derived = inner_start.and_then(|inner_start| self.start_of(call, inner_start));
        let start = derived.unwrap_or_else(|| Decimal::from(&call.start));
        let mut first = start.clone();
        first.add(&Decimal::one());
        let mut last = start.clone();
        last.add(&self.call_length(call, SEARCH_DEPTH));
        self.inner_start = Some(Known {
            binary: call.start.clone(),
            decimal: start,
        });
        Bounds {
            first: first.to_string(),
            last: last.to_string(),
        }
    }

    /// Where a call starts, from where one of its parts does. `None` if no part starts there.
    fn start_of(&mut self, call: &Call, part_start: Known) -> Option<Decimal> {
        let mut reached = call.start.clone();
        let mut before = Decimal::default();
        for part in self.puzzle.split(call) {
            if reached == part_start.binary {
                return part_start.decimal.checked_sub(&before);
            }
            reached.increase_by(&part.moves);
            before.add(&self.part_length(part, SEARCH_DEPTH));
        }
        None
    }

    fn part_length(&mut self, part: Part, search_depth: u32) -> Decimal {
        // Where a call starts has no bearing on its length.
        match part.node(Step::ZERO) {
            Node::Call(call) => self.call_length(&call, search_depth),
            Node::Move(_) => Decimal::one(),
        }
    }

    fn call_length(&mut self, call: &Call, search_depth: u32) -> Decimal {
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
            sum.add(&self.part_length(part, search_depth));
        }
        Some(sum)
    }
}
