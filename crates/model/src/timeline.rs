//! The recursion tree as a timeline: the call that the slider spans, and the way back out.

use anystep_solver::{Call, Move, Puzzle, Range, Step};

/// How many levels one press of "zoom in" may descend, and the number of moves at which it has gone far enough.
const ZOOM_LEVELS: usize = 8;
const CLOSE_ENOUGH: u32 = 64;

/// One part of the call in view.
#[derive(Clone, Debug, PartialEq)]
pub struct Segment {
    /// From the step at which it begins to that at which it ends, cut to the player's range.
    pub steps: Range,
    /// A call to zoom into, or a single move.
    pub content: Result<Call, Move>,
}

impl Segment {
    pub fn holds_move(&self, number: &Step) -> bool {
        self.steps.first < *number && *number <= self.steps.last
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    root: Call,
    /// The calls that the reader has zoomed into, outermost first.
    path: Vec<Call>,
}

fn overlap(first: &Step, last: &Step, range: &Range) -> Range {
    Range {
        first: range.nearest(first),
        last: range.nearest(last),
    }
}

impl Timeline {
    pub fn new(puzzle: &dyn Puzzle) -> Timeline {
        Timeline {
            root: puzzle.root().clone(),
            path: Vec::new(),
        }
    }

    /// The call in view.
    pub fn scope(&self) -> &Call {
        self.path.last().unwrap_or(&self.root)
    }

    /// How many zooms lie between the whole solution and the call in view.
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    /// The call that was in view after `depth` zooms.
    pub fn crumb(&self, depth: usize) -> &Call {
        self.path.get(depth.wrapping_sub(1)).unwrap_or(&self.root)
    }

    /// The steps that the slider spans.
    pub fn window(&self, range: &Range) -> Range {
        overlap(&self.scope().start, &self.scope().last(), range)
    }

    pub fn segments(&self, puzzle: &dyn Puzzle, range: &Range) -> Vec<Segment> {
        let mut segments = Vec::new();
        let mut start = self.scope().start.clone();
        for part in puzzle.outline(self.scope()) {
            let end = start.plus(&part.moves);
            let steps = overlap(&start, &end, range);
            if steps.first < steps.last {
                let only_move = (part.played().is_none() && part.moves.bits() == 1)
                    .then(|| puzzle.move_at(&end));
                segments.push(Segment {
                    steps,
                    content: only_move.flatten().map_or_else(|| part.enter(start), Err),
                });
            }
            start = end;
        }
        segments
    }

    /// Zooms to any call, leaving those that do not hold it.
    pub fn enter(&mut self, call: Call) {
        let holds = |outer: &Call| {
            outer.start <= call.start && call.last() <= outer.last() && outer.moves > call.moves
        };
        while self.path.pop_if(|outer| !holds(outer)).is_some() {}
        if holds(self.scope()) {
            self.path.push(call);
        }
    }

    pub fn leave_to(&mut self, depth: usize) {
        self.path.truncate(depth);
    }

    /// Zooms out until the step is in view.
    pub fn follow(&mut self, step: &Step) {
        while self
            .path
            .pop_if(|call| *step < call.start || *step > call.last())
            .is_some()
        {}
    }

    /// Zooms several levels towards a step, in one crumb. Next to a lone move it takes the call that begins or ends there.
    pub fn zoom_in(&mut self, puzzle: &dyn Puzzle, range: &Range, step: &Step) {
        let depth = self.depth();
        for _ in 0..ZOOM_LEVELS {
            let mut around = self
                .segments(puzzle, range)
                .into_iter()
                .filter(|segment| segment.steps.contains(step));
            let Some(call) = around.find_map(|segment| segment.content.ok()) else {
                return;
            };
            self.leave_to(depth);
            self.path.push(call);
            if self.scope().moves <= CLOSE_ENOUGH.into() {
                return;
            }
        }
    }
}
