//! Answers every query about a tower puzzle by descending its recursion tree once.

use crate::call::Work;
use crate::{
    Call, Move, Part, Peg, Puzzle, Rules, Span, Stack, State, Step, Task, TowerTask, Towers,
};
use std::cell::RefCell;
use std::rc::Rc;

/// How a call with at least one disk splits. It derives its parts' lengths from the call's, so no table is kept.
pub(super) type Split = fn(&Rules, TowerTask, &Call) -> Vec<Part>;

/// A descent keeps this many of its calls, evenly spaced, so that any other is a short way from one of them.
const WAYPOINTS: u32 = 32;

pub(super) struct Tree {
    pub rules: Rules,
    pub root: Call,
    split: Split,
    /// A picture asks for the state, the move and the calls of one step, and one descent serves them all.
    latest: RefCell<Option<Rc<Descent>>>,
}

struct Descent {
    number: Step,
    state: State,
    played: Move,
    depth: u32,
    waypoints: Vec<Call>,
}

impl Tree {
    pub fn new(rules: Rules, task: Task, moves: Step, split: Split) -> Tree {
        let root = Call {
            task,
            start: Step::ZERO,
            moves,
            twin_moves: Step::ZERO,
        };
        Tree {
            rules,
            root,
            split,
            latest: RefCell::new(None),
        }
    }

    fn stride(&self) -> u32 {
        self.root.task.size() / WAYPOINTS + 1
    }

    /// The call's parts, and which holds its `nth` move. `nth` then counts within that part.
    fn choose(&self, call: &Call, nth: &mut Step) -> Option<(Vec<Part>, usize)> {
        let parts = self.split(call);
        let index = parts
            .iter()
            .position(|part| !nth.take_if_above(&part.moves))?;
        Some((parts, index))
    }

    fn descend(&self, number: &Step) -> Option<Rc<Descent>> {
        if let Some(known) = self
            .latest
            .borrow()
            .as_ref()
            .filter(|known| known.number == *number)
        {
            return Some(known.clone());
        }
        let mut towers = self.start().filter(|_| self.has_move(number))?.clone();
        let (mut call, mut nth, mut depth, mut waypoints) =
            (self.root.clone(), number.clone(), 0, Vec::new());
        let played = loop {
            if depth % self.stride() == 0 {
                waypoints.push(Call {
                    start: number.since(&nth),
                    ..call.clone()
                });
            }
            depth += 1;
            let (mut parts, index) = self.choose(&call, &mut nth)?;
            self.bystanders(&call, &parts, index)
                .for_each(|(disk, peg)| towers.place(disk, peg.unwrap_or(Peg::A)));
            match parts.swap_remove(index).enter(Step::ZERO) {
                Ok(inner) => call = inner,
                Err(played) => break played,
            }
        };
        let mut state = State::Towers(towers);
        state.force(played);
        let descent = Rc::new(Descent {
            number: number.clone(),
            state,
            played,
            depth,
            waypoints,
        });
        self.latest.replace(Some(descent.clone()));
        Some(descent)
    }

    /// Where a disk stands once `done` have run, if it began the call on `peg`.
    fn peg_after(&self, done: &[Part], disk: u32, peg: Option<Peg>) -> Option<Peg> {
        match done
            .iter()
            .rfind(|part| part.pieces().contains(disk))
            .map(|part| &part.work)
        {
            Some(Work::Move(Move::Disk { to, .. })) => Some(*to),
            Some(Work::Call { task, .. }) => task
                .tower()?
                .to
                .or_else(|| self.rules.goal.towers()?.peg_of(disk)),
            _ => peg.or_else(|| self.rules.start.towers()?.peg_of(disk)),
        }
    }

    /// The disks of `call` that stand still while its part `index` runs, each with its peg.
    fn bystanders(
        &self,
        call: &Call,
        parts: &[Part],
        index: usize,
    ) -> impl Iterator<Item = (u32, Option<Peg>)> {
        let task = call.task.tower();
        let all = task.map_or(Span::NONE, |task| task.disks);
        let busy = parts[index]
            .task()
            .map_or(Span::new(all.first, all.first - 1), |_| {
                parts[index].pieces()
            });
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
        task.map(|task| (self.split)(&self.rules, task, call))
            .unwrap_or_default()
    }

    fn state_at(&self, step: &Step) -> Option<State> {
        Some(if step.is_zero() {
            self.rules.start.clone()
        } else {
            self.descend(step)?.state.clone()
        })
    }

    fn move_at(&self, number: &Step) -> Option<Move> {
        Some(self.descend(number)?.played)
    }

    fn calls_at(&self, number: &Step, skip: u32, limit: u32) -> Stack {
        let Some(descent) = self.descend(number) else {
            return Stack::default();
        };
        let mut stack = Stack {
            depth: descent.depth,
            calls: Vec::new(),
        };
        let mut next = descent
            .waypoints
            .get((skip / self.stride()) as usize)
            .cloned();
        for depth in skip - skip % self.stride()..skip.saturating_add(limit) {
            let Some(call) = next else { break };
            let mut nth = number.since(&call.start);
            let inner = self
                .choose(&call, &mut nth)
                .map(|(mut parts, index)| parts.swap_remove(index));
            next = inner.and_then(|part| part.enter(number.since(&nth)).ok());
            if depth >= skip {
                stack.calls.push(call);
            }
        }
        stack
    }

    fn step_of(&self, state: &State) -> Option<Step> {
        let (towers, start) = (state.towers()?, self.start()?);
        let unmoved = self.root.task.size() as usize;
        if towers.pegs() != start.pegs()
            || towers.places().get(unmoved..) != start.places().get(unmoved..)
        {
            return None;
        }
        // The disks that stand still during a part tell it from the others, since the solution never repeats itself.
        let mut call = self.root.clone();
        while call.task.size() > 0 {
            let mut parts = self.split(&call);
            let fits = |&index: &usize| {
                parts[index].task().is_some()
                    && self
                        .bystanders(&call, &parts, index)
                        .all(|(disk, peg)| towers.peg_of(disk) == peg)
            };
            let index = (0..parts.len()).find(fits)?;
            let start = parts[..index]
                .iter()
                .fold(call.start, |start, part| start.plus(&part.moves));
            call = parts.swap_remove(index).enter(start).ok()?;
        }
        Some(call.start)
    }
}
