//! Answers every query about a row that is solved from the outside in. A query finds the one call that makes a move,
//! however deep it is, and looks at that alone.

use super::level::{Level, Method, Moment, Phase};
use crate::{Call, Move, Part, Puzzle, Rules, Span, Stack, State, Step, Task};
use std::rc::Rc;

/// The most parts that the timeline gets for the way in, and again for the way out.
const MOST_ROUNDS: u32 = 4;
/// No one line of pseudo-code runs the parts of an outline, so they point at its heading.
const HEADING_LINE: u8 = 0;

pub(super) struct Nest {
    method: Box<dyn Method>,
    rules: Rules,
    root: Call,
}

impl Nest {
    pub fn build(method: impl Method + 'static) -> Rc<dyn Puzzle> {
        Rc::new(Nest {
            rules: Rules {
                start: State::Row(method.row(0, Moment::Start)),
                goal: State::Row(method.row(0, Moment::End)),
                ways: None,
            },
            root: method.level(0).call(0),
            method: Box::new(method),
        })
    }

    /// `None` if there is no such move.
    fn move_number(&self, number: &Step) -> Option<u32> {
        number.to_u32().filter(|_| self.has_move(number))
    }

    /// The depth of the call that makes a move: by binary search, the deepest that is open during it.
    fn depth_of(&self, number: u32) -> u32 {
        let mut low = 0;
        let mut high = self.method.deepest();
        while low < high {
            let middle = (low + high).div_ceil(2);
            let level = self.method.level(middle);
            if level.start < number && number <= level.end() {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }

    /// Where the gap is at a step, which is where that step's move came from. `None` past the end.
    fn gap_at(&self, step: u32) -> Option<u32> {
        let level = self.method.level(self.depth_of(step));
        if step == 0 {
            // It begins in the last two cells.
            return Some(level.cells.last - 1);
        }
        let mut jumps = level.numbered_jumps(level.phase_of(step));
        let (_, jump) = jumps.find(|&(number, _)| number == step)?;
        Some(jump.cell)
    }

    fn played(&self, number: u32) -> Option<Move> {
        Some(Move::Pair {
            from: self.gap_at(number)?,
            to: self.gap_at(number - 1)?,
        })
    }

    /// A part for each move that a call makes in one phase.
    fn own_moves(&self, level: &Level, phase: Phase) -> Option<Vec<Part>> {
        level
            .numbered_jumps(phase)
            .map(|(number, jump)| Some(Part::single(jump.line, self.played(number)?)))
            .collect()
    }

    fn call_part(&self, line: u8, depth: u32) -> Part {
        let call = self.method.level(depth).call(depth);
        Part::call(line, call.task, call.moves)
    }

    /// One phase of the calls at `depths`, in a few groups and in the order they are played.
    fn rounds(&self, depths: Span, phase: Phase) -> Vec<Part> {
        let group_size = depths.count().div_ceil(MOST_ROUNDS);
        let mut parts = Vec::new();
        for first in depths.numbers().step_by(group_size as usize) {
            let last = depths.last.min(first + group_size - 1);
            parts.push(self.group(Span::new(first, last), phase));
        }
        parts.retain(|part| !part.moves.is_zero());
        if phase == Phase::Closing {
            parts.reverse();
        }
        parts
    }

    /// One phase of the calls at `depths`, as one part.
    fn group(&self, depths: Span, phase: Phase) -> Part {
        let outer = self.method.level(depths.first);
        let inner = self.method.level(depths.last + 1);
        let task = |from: &Level, to: &Level| Task::Rounds {
            depths,
            cells: outer.cells,
            closing: phase == Phase::Closing,
            from_pairs: from.pairs,
            to_pairs: to.pairs,
        };
        match phase {
            Phase::Opening => {
                let moves = inner.start - outer.start;
                Part::call(HEADING_LINE, task(&outer, &inner), moves.into())
            }
            Phase::Closing => {
                let moves = outer.end() - inner.end();
                Part::call(HEADING_LINE, task(&inner, &outer), moves.into())
            }
        }
    }

    /// `None` for a task that this puzzle does not have.
    fn parts_of(&self, task: Task) -> Option<Vec<Part>> {
        let deepest = self.method.deepest();
        match task {
            Task::Row { depth, .. } if depth <= deepest => {
                let level = self.method.level(depth);
                let mut parts = self.own_moves(&level, Phase::Opening)?;
                if depth < deepest {
                    parts.push(self.call_part(level.inner_line, depth + 1));
                }
                parts.extend(self.own_moves(&level, Phase::Closing)?);
                Some(parts)
            }
            Task::Rounds {
                depths, closing, ..
            } if depths.last < deepest => {
                let phase = if closing {
                    Phase::Closing
                } else {
                    Phase::Opening
                };
                match depths.count() {
                    0 => None,
                    1 => self.own_moves(&self.method.level(depths.first), phase),
                    _ => Some(self.rounds(depths, phase)),
                }
            }
            Task::Row { .. } | Task::Rounds { .. } | Task::Tower(_) => None,
        }
    }
}

impl Puzzle for Nest {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn root(&self) -> &Call {
        &self.root
    }

    fn split(&self, call: &Call) -> Vec<Part> {
        // A call of another puzzle has no parts here.
        self.parts_of(call.task).unwrap_or_default()
    }

    fn outline(&self, call: &Call) -> Vec<Part> {
        let deepest = self.method.deepest();
        match call.task {
            Task::Row { depth, .. } if depth < deepest => {
                let depths = Span::new(depth, deepest - 1);
                let mut parts = self.rounds(depths, Phase::Opening);
                parts.push(self.call_part(HEADING_LINE, deepest));
                parts.extend(self.rounds(depths, Phase::Closing));
                parts
            }
            Task::Row { .. } | Task::Rounds { .. } | Task::Tower(_) => self.split(call),
        }
    }

    fn state_at(&self, step: &Step) -> Option<State> {
        if step.is_zero() {
            return Some(self.rules.start.clone());
        }
        let step = self.move_number(step)?;
        let depth = self.depth_of(step);
        let level = self.method.level(depth);
        let phase = level.phase_of(step);
        let mut state = State::Row(match phase {
            Phase::Opening => self.method.row(depth, Moment::Start),
            Phase::Closing => self.method.row(depth + 1, Moment::End),
        });
        // At most the eleven moves of the longest base case.
        for number in level.start_of(phase) + 1..=step {
            state.force(self.played(number)?);
        }
        Some(state)
    }

    fn move_at(&self, number: &Step) -> Option<Move> {
        self.played(self.move_number(number)?)
    }

    fn calls_at(&self, number: &Step, skip: u32, limit: u32) -> Stack {
        let Some(number) = self.move_number(number) else {
            return Stack::default();
        };
        let depth = self.depth_of(number) + 1;
        let calls = (skip..depth)
            .take(limit as usize)
            .map(|depth| self.method.level(depth).call(depth))
            .collect();
        Stack { depth, calls }
    }

    fn step_of(&self, state: &State) -> Option<Step> {
        if *state == self.rules.start {
            return Some(Step::ZERO);
        }
        // A move leaves the gap where it came from, and only a few moves come from any one cell.
        let gap = state.row()?.gap();
        let leads_to_state = |number: u32| self.state_at(&number.into()).as_ref() == Some(state);
        for depth in 0..=self.method.deepest() {
            let level = self.method.level(depth);
            let opening = level.numbered_jumps(Phase::Opening);
            for (number, jump) in opening.chain(level.numbered_jumps(Phase::Closing)) {
                if jump.cell == gap && leads_to_state(number) {
                    return Some(number.into());
                }
            }
        }
        None
    }
}
