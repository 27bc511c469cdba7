//! Answers every query about a row that is solved from the outside in.
//!
//! Each call makes a few opening moves, solves a smaller row within it, and may make a few closing moves. A method
//! gives any one call, and the row around it, by formula. So a query looks at one call, however deep it is.

use crate::{Call, Move, Part, Puzzle, Row, Rules, Span, Stack, State, Step, Task};
use std::rc::Rc;

/// The most parts that the timeline gets for the way in, and again for the way out.
const MOST_ROUNDS: u32 = 4;

/// One call. A move is the cell of its left stone, with its line of pseudo-code.
pub(super) struct Level {
    pub pairs: u32,
    pub cells: Span,
    pub finished: Span,
    /// The step at which it begins.
    pub start: u32,
    pub moves: u32,
    /// For the base case, all of its moves.
    pub opening: Vec<(u8, u32)>,
    pub inner_line: u8,
    pub closing: Vec<(u8, u32)>,
}

pub(super) trait Method {
    /// The depth of the base case; the outermost call has depth 0.
    fn deepest(&self) -> u32;
    fn level(&self, depth: u32) -> Level;
    /// The whole row as the call at `depth` begins, or as it ends.
    fn row(&self, depth: u32, is_solved: bool) -> Row;
}

pub(super) struct Nest {
    method: Box<dyn Method>,
    rules: Rules,
    root: Call,
    total: u32,
}

impl Level {
    fn end(&self) -> u32 {
        self.start + self.moves
    }

    /// The step at which its closing moves begin.
    fn closing_start(&self) -> u32 {
        self.end() - self.closing.len() as u32
    }

    fn call(&self, depth: u32) -> Call {
        let task = Task::Row {
            depth,
            pairs: self.pairs,
            cells: self.cells,
            finished: self.finished,
        };
        Call {
            task,
            start: self.start.into(),
            moves: self.moves.into(),
            twin_moves: Step::ZERO,
        }
    }
}

impl Nest {
    pub fn build(method: Box<dyn Method>) -> Rc<dyn Puzzle> {
        let rules = Rules {
            start: State::Row(method.row(0, false)),
            goal: State::Row(method.row(0, true)),
            ways: None,
        };
        let outermost = method.level(0);
        Rc::new(Nest {
            rules,
            root: outermost.call(0),
            total: outermost.moves,
            method,
        })
    }

    fn checked(&self, number: &Step) -> Option<u32> {
        number
            .to_u32()
            .filter(|number| (1..=self.total).contains(number))
    }

    /// The depth of the call that makes a move.
    fn depth_of(&self, number: u32) -> u32 {
        let (mut low, mut high) = (0, self.method.deepest());
        while low < high {
            let middle = (low + high).div_ceil(2);
            let level = self.method.level(middle);
            if level.start < number && number <= level.end() {
                low = middle
            } else {
                high = middle - 1
            }
        }
        low
    }

    /// Where the gap is at a step, which is where that step's move came from.
    fn gap_at(&self, step: u32) -> u32 {
        let level = self.method.level(self.depth_of(step));
        let played = match step.checked_sub(level.closing_start() + 1) {
            Some(index) => level.closing.get(index as usize),
            None => level
                .opening
                .get(step.wrapping_sub(level.start + 1) as usize),
        };
        played.map_or(level.cells.last - 1, |&(_, cell)| cell)
    }

    fn pair(&self, number: u32) -> Move {
        Move::Pair {
            from: self.gap_at(number),
            to: self.gap_at(number - 1),
        }
    }

    fn singles(&self, level: &Level, closing: bool) -> Vec<Part> {
        let (start, moves) = if closing {
            (level.closing_start(), &level.closing)
        } else {
            (level.start, &level.opening)
        };
        moves
            .iter()
            .zip(start + 1..)
            .map(|(&(line, _), number)| Part::single(line, self.pair(number)))
            .collect()
    }

    fn enter(&self, line: u8, depth: u32) -> Part {
        let call = self.method.level(depth).call(depth);
        Part::call(line, call.task, call.moves)
    }

    /// The opening or closing moves of the calls at `depths`, in a few groups and in the order they are played.
    fn rounds(&self, depths: Span, closing: bool) -> Vec<Part> {
        let size = depths.count().div_ceil(MOST_ROUNDS);
        let mut parts = Vec::new();
        let mut first = depths.first;
        while first <= depths.last {
            let depths = Span::new(first, depths.last.min(first + size - 1));
            let (outer, inner) = (self.method.level(first), self.method.level(depths.last + 1));
            let (from_pairs, to_pairs, moves) = match closing {
                true => (inner.pairs, outer.pairs, outer.end() - inner.end()),
                false => (outer.pairs, inner.pairs, inner.start - outer.start),
            };
            if moves > 0 {
                let part = Part::call(
                    0,
                    Task::Rounds {
                        depths,
                        cells: outer.cells,
                        closing,
                        from_pairs,
                        to_pairs,
                    },
                    moves.into(),
                );
                parts.insert(if closing { 0 } else { parts.len() }, part);
            }
            first += size;
        }
        parts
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
        match call.task {
            Task::Row { depth, .. } => {
                let level = self.method.level(depth);
                let mut parts = self.singles(&level, false);
                if depth < self.method.deepest() {
                    parts.push(self.enter(level.inner_line, depth + 1));
                }
                parts.append(&mut self.singles(&level, true));
                parts
            }
            Task::Rounds {
                depths, closing, ..
            } if depths.count() > 1 => self.rounds(depths, closing),
            Task::Rounds {
                depths, closing, ..
            } => self.singles(&self.method.level(depths.first), closing),
            Task::Tower(_) => Vec::new(),
        }
    }

    fn outline(&self, call: &Call) -> Vec<Part> {
        let base = self.method.deepest();
        match call.task {
            Task::Row { depth, .. } if depth < base => {
                let depths = Span::new(depth, base - 1);
                let mut parts = self.rounds(depths, false);
                parts.push(self.enter(0, base));
                parts.append(&mut self.rounds(depths, true));
                parts
            }
            _ => self.split(call),
        }
    }

    fn state_at(&self, step: &Step) -> Option<State> {
        if step.is_zero() {
            return Some(self.rules.start.clone());
        }
        let step = self.checked(step)?;
        let depth = self.depth_of(step);
        let level = self.method.level(depth);
        let (row, since) = match step > level.closing_start() {
            true => (self.method.row(depth + 1, true), level.closing_start()),
            false => (self.method.row(depth, false), level.start),
        };
        let mut state = State::Row(row);
        // At most the eleven moves of one call.
        (since + 1..=step).for_each(|number| state.force(self.pair(number)));
        Some(state)
    }

    fn move_at(&self, number: &Step) -> Option<Move> {
        self.checked(number).map(|number| self.pair(number))
    }

    fn calls_at(&self, number: &Step, skip: u32, limit: u32) -> Stack {
        let depth = self
            .checked(number)
            .map_or(0, |number| self.depth_of(number) + 1);
        let shown = skip..depth.min(skip.saturating_add(limit));
        Stack {
            depth,
            calls: shown
                .map(|depth| self.method.level(depth).call(depth))
                .collect(),
        }
    }

    fn step_of(&self, state: &State) -> Option<Step> {
        // A move leaves the gap where it came from, and only a few moves come from any one cell.
        let gap = state.row()?.gap();
        let mut candidates = vec![0];
        for level in (0..=self.method.deepest()).map(|depth| self.method.level(depth)) {
            for (start, moves) in [
                (level.start, &level.opening),
                (level.closing_start(), &level.closing),
            ] {
                candidates.extend(
                    moves
                        .iter()
                        .zip(start + 1..)
                        .filter(|(played, _)| played.1 == gap)
                        .map(|pair| pair.1),
                );
            }
        }
        candidates
            .into_iter()
            .map(Step::from)
            .find(|step| self.state_at(step).as_ref() == Some(state))
    }
}
