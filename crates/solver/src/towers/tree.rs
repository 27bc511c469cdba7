//! Answers every query about a tower puzzle by descending its recursion tree once.

use crate::call::Work;
use crate::{Call, Move, Part, Peg, Puzzle, Rules, Span, Stack, State, Step, Task, TowerTask, Towers};

/// How a call with at least one disk splits. It derives its parts' lengths from the call's, so no table is kept.
pub(super) type Split = fn(&Rules, TowerTask, &Call) -> Vec<Part>;

pub(super) struct Tree {
    pub rules: Rules,
    pub root: Call,
    pub split: Split,
}

impl Tree {
    pub fn new(rules: Rules, task: Task, moves: Step, split: Split) -> Tree {
        Tree { rules, root: Call { task, start: Step::ZERO, moves, twin_moves: Step::ZERO }, split }
    }

    /// Shows `visit` each call that holds a move, with its parts and the index of the one taken. Returns the move.
    fn descend(&self, number: &Step, visit: &mut dyn FnMut(&Call, &[Part], usize)) -> Option<Move> {
        if !self.has_move(number) {
            return None;
        }
        let mut call = self.root.clone();
        loop {
            let mut parts = self.split(&call);
            let (mut index, mut start) = (0, call.start.clone());
            loop {
                let end = start.plus(&parts.get(index)?.moves);
                if *number <= end {
                    break;
                }
                (index, start) = (index + 1, end);
            }
            visit(&call, &parts, index);
            match parts.swap_remove(index).enter(start) {
                Ok(inner) => call = inner,
                Err(played) => return Some(played),
            }
        }
    }

    /// Where a disk stands once `done` have run, if it began the call on `peg`.
    fn peg_after(&self, done: &[Part], disk: u32, peg: Option<Peg>) -> Option<Peg> {
        match done.iter().rfind(|part| part.pieces().contains(disk)).map(|part| &part.work) {
            Some(Work::Move(Move::Disk { to, .. })) => Some(*to),
            Some(Work::Call { task, .. }) => task.tower()?.to.or_else(|| self.rules.goal.towers()?.peg_of(disk)),
            _ => peg.or_else(|| self.rules.start.towers()?.peg_of(disk)),
        }
    }

    /// The disks of `call` that stand still while its part `index` runs, each with its peg.
    fn bystanders(&self, call: &Call, parts: &[Part], index: usize) -> impl Iterator<Item = (u32, Option<Peg>)> {
        let task = call.task.tower();
        let all = task.map_or(Span::new(1, 0), |task| task.disks);
        let busy = parts[index].task().map_or(Span::new(all.first, all.first - 1), |_| parts[index].pieces());
        let from = task.and_then(|task| task.from);
        let still = (all.first..busy.first).chain(busy.last + 1..all.last + 1);
        still.map(move |disk| (disk, self.peg_after(&parts[..index], disk, from)))
    }

    fn start(&self) -> Option<&Towers> {
        self.rules.start.towers()
    }
}

impl Puzzle for Tree {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn root(&self) -> &Call {
        &self.root
    }

    fn split(&self, call: &Call) -> Vec<Part> {
        let task = call.task.tower().filter(|task| task.disks.count() > 0);
        task.map(|task| (self.split)(&self.rules, task, call)).unwrap_or_default()
    }

    fn state_at(&self, step: &Step) -> Option<State> {
        let mut towers = self.start()?.clone();
        if step.is_zero() {
            return Some(State::Towers(towers));
        }
        let played = self.descend(step, &mut |call, parts, index| {
            for (disk, peg) in self.bystanders(call, parts, index) {
                towers.place(disk, peg.unwrap_or(Peg::A));
            }
        })?;
        let mut state = State::Towers(towers);
        state.force(played);
        Some(state)
    }

    fn move_at(&self, number: &Step) -> Option<Move> {
        self.descend(number, &mut |_, _, _| {})
    }

    fn calls_at(&self, number: &Step, skip: u32, limit: u32) -> Stack {
        let mut stack = Stack::default();
        self.descend(number, &mut |call, _, _| {
            if stack.depth >= skip && stack.depth - skip < limit {
                stack.calls.push(call.clone());
            }
            stack.depth += 1;
        });
        stack
    }

    fn step_of(&self, state: &State) -> Option<Step> {
        let (towers, start) = (state.towers()?, self.start()?);
        let unmoved = self.root.task.size() as usize;
        if towers.pegs() != start.pegs() || towers.places().get(unmoved..) != start.places().get(unmoved..) {
            return None;
        }
        // The disks that stand still during a part tell it from the others, since the solution never repeats itself.
        let mut call = self.root.clone();
        while call.task.size() > 0 {
            let mut parts = self.split(&call);
            let fits = |&index: &usize| {
                parts[index].task().is_some()
                    && self.bystanders(&call, &parts, index).all(|(disk, peg)| towers.peg_of(disk) == peg)
            };
            let index = (0..parts.len()).find(fits)?;
            let start = parts[..index].iter().fold(call.start, |start, part| start.plus(&part.moves));
            call = parts.swap_remove(index).enter(start).ok()?;
        }
        Some(call.start)
    }
}
