//! Answers every query about a tower puzzle by descending its recursion tree.

use super::descent::{OpenPath, Trail};
use crate::call::Work;
use crate::{
    Branch, Call, Move, Node, Part, Peg, Puzzle, Rules, Span, Stack, State, Step, Task, TowerTask,
    Towers,
};
use std::cell::RefCell;
use std::rc::Rc;

/// What a tower puzzle must say about its solution.
pub(super) trait Method {
    /// How a call that has at least one disk, and takes `moves` moves, splits. `None` if it makes no such call.
    fn split(&self, task: TowerTask, moves: &Step) -> Option<Vec<Part>>;

    fn shortcut(&self) -> Option<&dyn Shortcut> {
        None
    }
}

/// Gives the answers that splitting call after call would, without arithmetic on long numbers at every level.
pub(super) trait Shortcut {
    /// The way to a move of the solution, from its `start`.
    fn descend(&self, start: &Towers, number: &Step) -> Option<OpenPath>;

    /// How far a call below the root has come when the disks stand as in `towers`.
    fn progress(&self, task: TowerTask, towers: &Towers) -> Option<Progress>;
}

/// The moves that a call has made, and those that it makes in all.
pub(super) struct Progress {
    pub made: Step,
    pub moves: Step,
}

pub(super) struct Tree {
    rules: Rules,
    root: Call,
    method: Box<dyn Method>,
    /// A picture asks for the state, the move and the calls of one step, and one descent serves them all.
    latest: RefCell<Option<Remembered>>,
}

struct Remembered {
    number: Step,
    descent: Rc<OpenPath>,
}

impl Tree {
    pub fn new(rules: Rules, task: Task, moves: Step, method: impl Method + 'static) -> Tree {
        Tree {
            rules,
            root: Call {
                task,
                start: Step::ZERO,
                moves,
            },
            method: Box::new(method),
            latest: RefCell::new(None),
        }
    }

    /// `None` if there is no such move.
    fn descent(&self, number: &Step) -> Option<Rc<OpenPath>> {
        if !self.has_move(number) {
            return None;
        }
        if let Some(latest) = &*self.latest.borrow()
            && latest.number == *number
        {
            return Some(latest.descent.clone());
        }
        let start = self.rules.start.towers()?;
        let descent = match self.method.shortcut() {
            Some(shortcut) => shortcut.descend(start, number),
            None => self.descend_by_splitting(start, number),
        };
        debug_assert!(descent.is_some(), "no call makes move {number}");
        let descent = Rc::new(descent?);
        self.latest.replace(Some(Remembered {
            number: number.clone(),
            descent: descent.clone(),
        }));
        Some(descent)
    }

    fn descend_by_splitting(&self, start: &Towers, number: &Step) -> Option<OpenPath> {
        let mut trail = Trail::new(start.clone());
        let mut call = self.root.clone();
        loop {
            let task = call.task.tower()?;
            let parts = self.split(&call);
            let branch = Branch::find(parts.clone(), &number.since(&call.start))?;
            trail.tasks.push(task);
            for disk in idle_disks(task, &branch.part) {
                let peg = self.peg_after(task, &parts[..branch.index], disk)?;
                trail.towers.place(disk, peg);
            }
            match branch.node(&call) {
                Node::Call(inner) => call = inner,
                Node::Move(played) => return trail.finish(played),
            }
        }
    }

    /// Where a disk stands once a call has run the parts `done`.
    fn peg_after(&self, task: TowerTask, done: &[Part], disk: u32) -> Option<Peg> {
        let Some(part) = done.iter().rfind(|part| part.pieces().contains(disk)) else {
            return task
                .from
                .or_else(|| self.rules.start.towers()?.peg_of(disk));
        };
        match part.work {
            Work::Move(Move::Disk { to, .. }) => Some(to),
            Work::Move(Move::Pair { .. }) => None,
            Work::Call(inner) => {
                let in_goal = || self.rules.goal.towers()?.peg_of(disk);
                inner.tower()?.to.or_else(in_goal)
            }
        }
    }

    /// The call within `call` that is open during a move. `None` if `call` makes that move itself.
    fn inner_call(&self, call: &Call, number: &Step) -> Option<Call> {
        let branch = Branch::find(self.split(call), &number.since(&call.start))?;
        branch.node(call).into_call()
    }

    /// The call at `depth` that is open during a move. `None` if fewer are open.
    fn open_call(&self, descent: &OpenPath, number: &Step, depth: u32) -> Option<Call> {
        let task = *descent.tasks.get(depth as usize)?;
        if let Some(shortcut) = self.method.shortcut()
            && depth > 0
        {
            let progress = shortcut.progress(task, &descent.towers)?;
            return Some(Call {
                task: Task::Tower(task),
                start: number.checked_sub(&progress.made)?,
                moves: progress.moves,
            });
        }
        let mut call = self.root.clone();
        for _ in 0..depth {
            call = self.inner_call(&call, number)?;
        }
        Some(call)
    }

    /// The call within `call` during which the disks can stand as in `towers`. The disks that a call leaves idle
    /// tell it from the others, since the solution never repeats a position.
    fn inner_call_through(&self, call: &Call, towers: &Towers) -> Option<Call> {
        let task = call.task.tower()?;
        let parts = self.split(call);
        let mut start = call.start.clone();
        for (index, part) in parts.iter().enumerate() {
            let is_in_place =
                |disk| towers.peg_of(disk) == self.peg_after(task, &parts[..index], disk);
            if part.task().is_some() && idle_disks(task, part).all(is_in_place) {
                return part.clone().node(start).into_call();
            }
            start.increase_by(&part.moves);
        }
        None
    }
}

/// The disks of a task that one of its parts does not hand to a smaller call.
fn idle_disks(task: TowerTask, part: &Part) -> impl Iterator<Item = u32> + use<> {
    let all = task.disks;
    let busy = match part.work {
        Work::Call(inner) => inner.pieces(),
        Work::Move(_) => Span::new(all.first, all.first - 1),
    };
    (all.first..busy.first).chain(busy.last + 1..=all.last)
}

impl Puzzle for Tree {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn root(&self) -> &Call {
        &self.root
    }

    fn split(&self, call: &Call) -> Vec<Part> {
        if let Some(task) = call.task.tower()
            && task.disks.count() > 0
            && let Some(parts) = self.method.split(task, &call.moves)
        {
            parts
        } else {
            // A call of no disks, or of another puzzle.
            Vec::new()
        }
    }

    fn state_at(&self, step: &Step) -> Option<State> {
        if step.is_zero() {
            return Some(self.rules.start.clone());
        }
        Some(State::Towers(self.descent(step)?.towers.clone()))
    }

    fn move_at(&self, number: &Step) -> Option<Move> {
        Some(self.descent(number)?.played)
    }

    fn calls_at(&self, number: &Step, skip: u32, limit: u32) -> Stack {
        let Some(descent) = self.descent(number) else {
            return Stack::default();
        };
        let outermost = self.open_call(&descent, number, skip);
        let calls = std::iter::successors(outermost, |call| self.inner_call(call, number));
        Stack {
            depth: descent.tasks.len() as u32,
            calls: calls.take(limit as usize).collect(),
        }
    }

    fn step_of(&self, state: &State) -> Option<Step> {
        let towers = state.towers()?;
        let start = self.rules.start.towers()?;
        // Disks larger than those of the root never move.
        let unmoved = self.root.task.size() as usize..;
        if towers.pegs() != start.pegs()
            || towers.places().get(unmoved.clone()) != start.places().get(unmoved)
        {
            return None;
        }
        let mut call = self.root.clone();
        while call.task.size() > 0 {
            call = self.inner_call_through(&call, towers)?;
        }
        Some(call.start)
    }
}
