//! A solution as a debugger would run it: calls are entered, make their moves, and return. All of it is computed from
//! the step, so it costs about the same at any size.

use crate::{Call, Puzzle, Step};

/// A puzzle's calls and returns, with small towers carried in one hop.
///
/// ```
/// use anystep_solver::{Event, Fields, Spec, Step, Walk};
///
/// let puzzle = Spec::parse(&Fields::from_query("n=3"))?.puzzle();
/// let walk = Walk::new(&*puzzle, 1);
/// // After move 3, two calls return before the third disk moves.
/// let step = Step::from(3u32);
/// assert_eq!(walk.events_after(&step), 2);
/// let open = walk.open_calls(&step, 1);
/// assert_eq!((open.latest, open.depth), (Event::Returned, 2));
/// # Ok::<(), anystep_solver::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Walk<'a> {
    puzzle: &'a dyn Puzzle,
    block: u32,
}

/// What a run has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing yet.
    Start,
    /// The innermost open call has made a move, or is a hop.
    Moved,
    /// The innermost open call has been entered.
    Entered,
    /// A call has returned to the innermost open one, or the outermost has returned.
    Returned,
}

/// The calls that are open at some point of a run: the outermost `depth` of those around move `number`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenCalls {
    /// How many moves have been made.
    pub step: Step,
    /// The move that the open calls are on their way to, or else the latest. Pass it to [`Puzzle::calls_at`].
    pub number: Step,
    /// How many calls are open.
    pub depth: u32,
    /// What led here. After a return, the call that returned is the next one in around move `number`.
    pub latest: Event,
}

/// How far a call has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallState {
    /// It has returned.
    Done,
    /// It has been entered, and has not returned.
    Open,
    /// It has not been entered.
    Later,
}

/// The events between one move and the next.
#[derive(Default)]
struct Turn {
    /// How many calls stay open throughout.
    kept: u32,
    returns: u32,
    entries: u32,
}

/// A call, with the number of calls around it.
struct Nested {
    level: u32,
    call: Call,
}

impl<'a> Walk<'a> {
    /// A call that carries a whole tower of at most `block` disks is one hop, and makes no calls. At 1, none is.
    pub fn new(puzzle: &'a dyn Puzzle, block: u32) -> Walk<'a> {
        Walk { puzzle, block }
    }

    /// Whether a call is small enough for a hop. The calls within it then are too.
    pub fn is_hop(&self, call: &Call) -> bool {
        self.block > 1 && call.task.is_whole_tower() && call.task.size() <= self.block
    }

    /// The hop that a move is part of, if any.
    pub fn hop(&self, number: &Step) -> Option<Call> {
        Some(self.nested_hop(number)?.call)
    }

    /// How many calls return or are entered between a step's move and the next. None do in the middle of a hop.
    pub fn events_after(&self, step: &Step) -> u32 {
        let turn = self.turn(step);
        turn.returns + turn.entries
    }

    /// How many of those events are returns. They come first.
    pub fn returns_after(&self, step: &Step) -> u32 {
        self.turn(step).returns
    }

    /// The event, after the step at which it ends, at which a call with `level` calls around it returns.
    pub fn return_of(&self, call: &Call, level: u32) -> u32 {
        self.depth(&call.last()).saturating_sub(level)
    }

    /// The event, after the step at which it begins, that enters a call with `level` calls around it.
    pub fn entry_of(&self, call: &Call, level: u32) -> u32 {
        let turn = self.turn(&call.start);
        turn.returns + (level + 1).saturating_sub(turn.kept).min(turn.entries)
    }

    /// The calls that are open `event` events after a step's move. Events past the last count as the last.
    pub fn open_calls(&self, step: &Step, event: u32) -> OpenCalls {
        let turn = if event == 0 {
            Turn::default()
        } else {
            self.turn(step)
        };
        let event = event.min(turn.returns + turn.entries);
        let open = |number, depth, latest| OpenCalls {
            step: step.clone(),
            number,
            depth,
            latest,
        };
        if event > turn.returns {
            open(
                step.more(1),
                turn.kept + event - turn.returns,
                Event::Entered,
            )
        } else if event > 0 {
            open(
                step.clone(),
                turn.kept + turn.returns - event,
                Event::Returned,
            )
        } else if step.is_zero() {
            open(Step::ZERO, 0, Event::Start)
        } else {
            open(step.clone(), self.depth(step), Event::Moved)
        }
    }

    /// How many calls are open during a move, without those inside a hop.
    fn depth(&self, number: &Step) -> u32 {
        match self.nested_hop(number) {
            Some(hop) => hop.level + 1,
            None => self.puzzle.calls_at(number, 0, 0).depth,
        }
    }

    fn nested_hop(&self, number: &Step) -> Option<Nested> {
        if self.block <= 1 {
            return None;
        }
        self.outermost_where(number, |call| self.is_hop(call))
    }

    fn turn(&self, step: &Step) -> Turn {
        let depth = self.depth(step);
        let ending = self.outermost_where(step, |call| call.last() == *step);
        let kept = ending.map_or(depth, |ending| ending.level.min(depth));
        Turn {
            kept,
            returns: depth - kept,
            entries: self.depth(&step.more(1)) - kept,
        }
    }

    /// The outermost call around a move that `fits`. Every call within one that fits must fit too.
    ///
    /// It is usually among the innermost, so the search leaves those in doubling strides before it halves.
    fn outermost_where(&self, number: &Step, fits: impl Fn(&Call) -> bool) -> Option<Nested> {
        let mut found = None;
        let mut levels = 0..self.puzzle.calls_at(number, 0, 0).depth;
        let mut stride = 1;
        while !levels.is_empty() {
            let level = levels
                .start
                .midpoint(levels.end)
                .max(levels.end.saturating_sub(stride));
            stride = stride.saturating_mul(2);
            let call = self.puzzle.calls_at(number, level, 1).calls.pop()?;
            if fits(&call) {
                levels.end = level;
                found = Some(Nested { level, call });
            } else {
                levels.start = level + 1;
            }
        }
        found
    }
}

impl OpenCalls {
    /// How far a call has come that has `level` calls around it.
    pub fn state_of(&self, call: &Call, level: u32) -> CallState {
        let last = call.last();
        if level < self.depth && call.start < self.number && self.number <= last {
            CallState::Open
        } else if last <= self.step {
            CallState::Done
        } else {
            CallState::Later
        }
    }
}
