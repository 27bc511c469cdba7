//! The recursion tree: calls, and the parts they split into.

use crate::{Move, Peg, Step};
use std::ops::RangeInclusive;

/// Disks or cells `first` to `last`, both included. Empty if `last` is the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The lowest number.
    pub first: u32,
    /// The highest number.
    pub last: u32,
}

impl Span {
    /// An empty span.
    pub const NONE: Span = Span::new(1, 0);

    /// The span from `first` to `last`, both included.
    pub const fn new(first: u32, last: u32) -> Span {
        Span { first, last }
    }

    /// How many numbers it holds.
    pub fn count(self) -> u32 {
        (self.last + 1).saturating_sub(self.first)
    }

    /// Halfway between its ends, rounded down.
    pub fn middle(self) -> u32 {
        self.first.midpoint(self.last)
    }

    /// Whether it holds a number.
    pub fn contains(self, number: u32) -> bool {
        self.first <= number && number <= self.last
    }

    pub(crate) fn numbers(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }
}

/// Carry some disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TowerTask {
    /// The disks to carry.
    pub disks: Span,
    /// `None`: from wherever the start position has them.
    pub from: Option<Peg>,
    /// `None`: to wherever the goal has them.
    pub to: Option<Peg>,
    /// One bit for each peg that this call must leave alone.
    pub barred: u8,
}

/// What a call is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Carry some disks.
    Tower(TowerTask),
    /// Solve the smaller puzzle of `pairs` pairs that lies in `cells`.
    Row {
        /// How many calls lie around it.
        depth: u32,
        /// The size of the smaller puzzle.
        pairs: u32,
        /// Where it lies in the whole row.
        cells: Span,
        /// The cells that will not change again.
        finished: Span,
    },
    /// The opening or closing moves of several nested calls, which the timeline shows as one part that leads from one
    /// size to another.
    Rounds {
        /// The depths of those calls.
        depths: Span,
        /// The cells of the outermost of them.
        cells: Span,
        /// Whether these are the moves after the inner calls, not those before them.
        closing: bool,
        /// The size before these moves.
        from_pairs: u32,
        /// The size after them.
        to_pairs: u32,
    },
}

impl Task {
    /// Its disks or pairs.
    pub fn size(&self) -> u32 {
        match *self {
            Task::Tower(tower) => tower.disks.count(),
            Task::Row { pairs, .. } => pairs,
            Task::Rounds {
                from_pairs,
                to_pairs,
                ..
            } => from_pairs.max(to_pairs),
        }
    }

    /// The disks or cells that it works on.
    pub fn pieces(&self) -> Span {
        match *self {
            Task::Tower(tower) => tower.disks,
            Task::Row { cells, .. } | Task::Rounds { cells, .. } => cells,
        }
    }

    /// Whether it carries disks that stand together on one peg to another.
    pub fn is_whole_tower(&self) -> bool {
        self.tower()
            .is_some_and(|tower| tower.from.is_some() && tower.to.is_some())
    }

    /// `None` for a task of the stones.
    pub fn tower(&self) -> Option<TowerTask> {
        match self {
            Task::Tower(tower) => Some(*tower),
            Task::Row { .. } | Task::Rounds { .. } => None,
        }
    }
}

/// One call of the recursive solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// What it is asked to do.
    pub task: Task,
    /// The step at which it begins.
    pub start: Step,
    /// How many moves it makes, with those of the calls within it.
    pub moves: Step,
}

impl Call {
    /// The number of its first move.
    pub fn first(&self) -> Step {
        self.start.more(1)
    }

    /// The number of its last move, which is the step at which it ends.
    pub fn last(&self) -> Step {
        self.start.plus(&self.moves)
    }
}

/// A smaller call or a single move within a call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// How many moves it makes.
    pub moves: Step,
    /// The line of the puzzle's pseudo-code that runs it, from 0.
    pub line: u8,
    pub(crate) work: Work,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    Call(Task),
    Move(Move),
}

impl Part {
    pub(crate) fn call(line: u8, task: Task, moves: Step) -> Part {
        Part {
            moves,
            line,
            work: Work::Call(task),
        }
    }

    pub(crate) fn single(line: u8, played: Move) -> Part {
        Part {
            moves: 1u32.into(),
            line,
            work: Work::Move(played),
        }
    }

    pub(crate) fn total_moves(parts: &[Part]) -> Step {
        let mut total = Step::ZERO;
        for part in parts {
            total.increase_by(&part.moves);
        }
        total
    }

    /// What it is asked to do. `None` if it is a move.
    pub fn task(&self) -> Option<Task> {
        match self.work {
            Work::Call(task) => Some(task),
            Work::Move(_) => None,
        }
    }

    /// Its move. `None` if it is a call.
    pub fn played(&self) -> Option<Move> {
        match self.work {
            Work::Call(_) => None,
            Work::Move(played) => Some(played),
        }
    }

    /// What this part is when it begins at step `start`.
    ///
    /// ```
    /// use anystep_solver::{Fields, Node, Spec, Step};
    ///
    /// let puzzle = Spec::parse(&Fields::from_query("n=3"))?.puzzle();
    /// let mut start = Step::ZERO;
    /// let mut seen = Vec::new();
    /// for part in puzzle.split(puzzle.root()) {
    ///     let end = start.plus(&part.moves);
    ///     seen.push(match part.node(start) {
    ///         Node::Call(call) => format!("moves {} to {}", call.first(), call.last()),
    ///         Node::Move(played) => played.to_string(),
    ///     });
    ///     start = end;
    /// }
    /// assert_eq!(seen, ["moves 1 to 3", "3 A C", "moves 5 to 7"]);
    /// # Ok::<(), anystep_solver::Error>(())
    /// ```
    pub fn node(self, start: Step) -> Node {
        match self.work {
            Work::Call(task) => Node::Call(Call {
                task,
                start,
                moves: self.moves,
            }),
            Work::Move(played) => Node::Move(played),
        }
    }

    /// The disks or cells that it works on.
    pub fn pieces(&self) -> Span {
        match &self.work {
            Work::Call(task) => task.pieces(),
            Work::Move(played) => played.pieces(),
        }
    }
}

/// A [`Part`] at its place in the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// A smaller call.
    Call(Call),
    /// A single move.
    Move(Move),
}

impl Node {
    /// `None` for a move.
    pub fn into_call(self) -> Option<Call> {
        match self {
            Node::Call(call) => Some(call),
            Node::Move(_) => None,
        }
    }
}

/// Which of a call's parts holds a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The part's place among the call's parts, from 0.
    pub index: usize,
    /// The part that holds the move.
    pub part: Part,
    /// The moves of the call that come before that part.
    pub before: Step,
}

impl Branch {
    /// Finds the part with the call's `nth` move, counted from 1.
    pub fn find(parts: Vec<Part>, nth: &Step) -> Option<Branch> {
        let mut before = Step::ZERO;
        for (index, part) in parts.into_iter().enumerate() {
            let end = before.plus(&part.moves);
            if before < *nth && *nth <= end {
                return Some(Branch {
                    index,
                    part,
                    before,
                });
            }
            before = end;
        }
        None
    }

    /// Its part, at its place within `call`.
    pub(crate) fn node(self, call: &Call) -> Node {
        self.part.node(call.start.plus(&self.before))
    }
}

/// A window on the calls that are open during a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    /// How many calls are open in all.
    pub depth: u32,
    /// The calls that were asked for, outermost first.
    pub calls: Vec<Call>,
}
