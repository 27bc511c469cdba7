//! The recursion tree: calls, and the parts they split into.

use crate::{Move, Peg, Step};

/// Disks or cells `first` to `last`, both included. Empty if `last` is the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub first: u32,
    pub last: u32,
}

impl Span {
    pub const NONE: Span = Span::new(1, 0);

    pub const fn new(first: u32, last: u32) -> Span {
        Span { first, last }
    }

    pub fn count(self) -> u32 {
        (self.last + 1).saturating_sub(self.first)
    }

    pub fn middle(self) -> u32 {
        self.first.midpoint(self.last)
    }

    pub fn contains(self, number: u32) -> bool {
        self.first <= number && number <= self.last
    }
}

/// Carry some disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TowerTask {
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
    Tower(TowerTask),
    /// Solve the smaller puzzle of `pairs` pairs that lies in `cells`. The `finished` cells will not change again.
    Row {
        depth: u32,
        pairs: u32,
        cells: Span,
        finished: Span,
    },
    /// For the timeline: the opening or closing moves of several nested calls, which lead from one size to another.
    Rounds {
        depths: Span,
        cells: Span,
        closing: bool,
        from_pairs: u32,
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

    pub fn tower(&self) -> Option<TowerTask> {
        if let Task::Tower(tower) = self {
            Some(*tower)
        } else {
            None
        }
    }
}

/// One call of the recursive solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub task: Task,
    /// The step at which it begins.
    pub start: Step,
    pub moves: Step,
    /// A second count, for a recurrence that cannot be run backwards from `moves` alone.
    pub(crate) twin_moves: Step,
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
    pub moves: Step,
    /// The line of the puzzle's pseudo-code that runs it, from 0.
    pub line: u8,
    pub(crate) work: Work,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    Call { task: Task, twin_moves: Step },
    Move(Move),
}

impl Part {
    pub(crate) fn call(line: u8, task: Task, moves: Step) -> Part {
        Part {
            moves,
            line,
            work: Work::Call {
                task,
                twin_moves: Step::ZERO,
            },
        }
    }

    pub(crate) fn single(line: u8, played: Move) -> Part {
        Part {
            moves: 1u32.into(),
            line,
            work: Work::Move(played),
        }
    }

    pub fn task(&self) -> Option<Task> {
        if let Work::Call { task, .. } = self.work {
            Some(task)
        } else {
            None
        }
    }

    pub fn played(&self) -> Option<Move> {
        if let Work::Move(played) = self.work {
            Some(played)
        } else {
            None
        }
    }

    /// What this part is when it begins at step `start`.
    pub fn node(self, start: Step) -> Node {
        match self.enter(start) {
            Ok(call) => Node::Call(call),
            Err(played) => Node::Move(played),
        }
    }

    /// The call that this part makes when it begins at `start`, or else its move.
    pub fn enter(self, start: Step) -> Result<Call, Move> {
        match self.work {
            Work::Call { task, twin_moves } => Ok(Call {
                task,
                start,
                moves: self.moves,
                twin_moves,
            }),
            Work::Move(played) => Err(played),
        }
    }

    /// The disks or cells that it works on.
    pub fn pieces(&self) -> Span {
        match &self.work {
            Work::Call { task, .. } => task.pieces(),
            Work::Move(played) => played.pieces(),
        }
    }
}

/// A [`Part`] at its place in the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Call(Call),
    Move(Move),
}

/// Which of a call's parts holds a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub index: usize,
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
            if *nth <= end && *nth > before {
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
}

/// A window on the calls that are open during a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    /// How many calls are open in all.
    pub depth: u32,
    /// Those asked for, outermost first.
    pub calls: Vec<Call>,
}
