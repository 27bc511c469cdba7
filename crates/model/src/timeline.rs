//! The recursion tree as a timeline: the call that the slider spans, and the way back out.

use anystep_solver::{Call, Node, Puzzle, Range, Span, Step};

/// How many levels one press of "zoom in" may descend.
const ZOOM_LEVELS: usize = 8;
/// It stops sooner at a call of at most this many moves.
const CLOSE_ENOUGH: u32 = 64;

/// One part of the call in view.
#[derive(Clone, Debug, PartialEq)]
pub struct Segment {
    /// From the step at which it begins to that at which it ends, cut to the player's range.
    pub steps: Range,
    /// A call to zoom into, or a single move.
    pub node: Node,
}

impl Segment {
    pub fn holds_move(&self, number: &Step) -> bool {
        self.steps.first < *number && *number <= self.steps.last
    }

    /// The disks or cells that it works on.
    pub fn pieces(&self) -> Span {
        match &self.node {
            Node::Call(call) => call.task.pieces(),
            Node::Move(played) => played.pieces(),
        }
    }

    /// Its call, if it is one and `step` lies in it or at either end.
    pub fn call_around(&self, step: &Step) -> Option<&Call> {
        match &self.node {
            Node::Call(call) if self.steps.contains(step) => Some(call),
            Node::Call(_) | Node::Move(_) => None,
        }
    }
}

/// The calls that the reader has zoomed into.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    root: Call,
    /// Outermost first.
    zooms: Vec<Call>,
}

fn overlap(first: &Step, last: &Step, range: &Range) -> Range {
    Range {
        first: range.nearest(first),
        last: range.nearest(last),
    }
}

/// The parts of a call that have moves within the range. A call of one move counts as that move.
fn segments_of(call: &Call, puzzle: &dyn Puzzle, range: &Range) -> Vec<Segment> {
    let mut segments = Vec::new();
    let mut start = call.start.clone();
    for part in puzzle.outline(call) {
        let end = start.plus(&part.moves);
        let steps = overlap(&start, &end, range);
        if steps.first < steps.last {
            let mut node = part.node(start);
            if let Node::Call(inner) = &node
                && inner.moves == 1u32.into()
                && let Some(played) = puzzle.move_at(&end)
            {
                node = Node::Move(played);
            }
            segments.push(Segment { steps, node });
        }
        start = end;
    }
    segments
}

impl Timeline {
    pub fn new(puzzle: &dyn Puzzle) -> Timeline {
        Timeline {
            root: puzzle.root().clone(),
            zooms: Vec::new(),
        }
    }

    /// The call in view.
    pub fn scope(&self) -> &Call {
        self.zooms.last().unwrap_or(&self.root)
    }

    /// How many zooms lie between the whole solution and the call in view.
    pub fn depth(&self) -> usize {
        self.zooms.len()
    }

    /// The whole solution, then each zoom.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = &Call> {
        std::iter::once(&self.root).chain(&self.zooms)
    }

    /// The innermost call of the path that still has moves to make after `step`, or else the whole solution.
    pub fn unfinished_scope(&self, step: &Step) -> &Call {
        let unfinished = self.zooms.iter().rfind(|call| call.last() > *step);
        unfinished.unwrap_or(&self.root)
    }

    /// The steps that the slider spans.
    pub fn window(&self, range: &Range) -> Range {
        overlap(&self.scope().start, &self.scope().last(), range)
    }

    pub fn segments(&self, puzzle: &dyn Puzzle, range: &Range) -> Vec<Segment> {
        segments_of(self.scope(), puzzle, range)
    }

    /// Zooms to any call, leaving those that do not hold it.
    pub fn enter(&mut self, call: Call) {
        let holds = |outer: &Call| {
            outer.start <= call.start && call.last() <= outer.last() && outer.moves > call.moves
        };
        self.zooms.retain(holds);
        if holds(self.scope()) {
            self.zooms.push(call);
        }
    }

    pub fn leave_to(&mut self, depth: usize) {
        self.zooms.truncate(depth);
    }

    /// Zooms out until the step is in view.
    pub fn follow(&mut self, step: &Step) {
        self.zooms
            .retain(|call| call.start <= *step && *step <= call.last());
    }

    /// Descends several levels towards a step, as one zoom. Next to a lone move it takes the call that begins or ends
    /// there.
    pub fn zoom_in(&mut self, puzzle: &dyn Puzzle, range: &Range, step: &Step) {
        let mut reached: Option<Call> = None;
        for _ in 0..ZOOM_LEVELS {
            let segments = segments_of(reached.as_ref().unwrap_or(self.scope()), puzzle, range);
            let Some(inner) = segments
                .iter()
                .find_map(|segment| segment.call_around(step))
            else {
                break;
            };
            reached = Some(inner.clone());
            if inner.moves <= CLOSE_ENOUGH.into() {
                break;
            }
        }
        self.zooms.extend(reached);
    }
}
