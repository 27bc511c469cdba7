//! The recursion tree as a timeline: the call that the slider spans, and the way back out.

use crate::Solution;
use anystep_solver::{Call, Node, Puzzle, Range, Span, Step, Task, Zoom};

/// How many levels one press of "zoom in" may descend.
const ZOOM_LEVELS: usize = 8;
/// "Zoom in" stops sooner at a call of at most this many moves.
const CLOSE_ENOUGH: u32 = 64;

/// One part of the call in view.
#[derive(Clone, Debug, PartialEq)]
pub struct Segment {
    /// The steps that the segment spans, cut to the player's range.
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
    /// A call for each level, outermost first.
    zooms: Vec<Call>,
    /// How many calls lie around the first zoom, if that is not a part of the root. Otherwise it is 0.
    skipped_to: u32,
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

fn inner_calls(puzzle: &dyn Puzzle, call: &Call) -> Vec<Call> {
    let mut calls = Vec::new();
    let mut start = call.start.clone();
    for part in puzzle.outline(call) {
        let end = start.plus(&part.moves);
        calls.extend(part.node(start).into_call());
        start = end;
    }
    calls
}

fn has_step(call: &Call, step: &Step) -> bool {
    call.start <= *step && *step <= call.last()
}

fn holds(outer: &Call, inner: &Call) -> bool {
    outer.start <= inner.start && inner.last() <= outer.last()
}

/// Whether a press of "zoom in" that has descended so many levels ends at this call.
fn ends_press(levels: usize, call: &Call) -> bool {
    levels == ZOOM_LEVELS || call.moves <= CLOSE_ENOUGH.into()
}

impl Timeline {
    pub fn new(puzzle: &dyn Puzzle) -> Timeline {
        Timeline {
            root: puzzle.root().clone(),
            zooms: Vec::new(),
            skipped_to: 0,
        }
    }

    /// Zooms as the `zoom` option asks, as far as the calls around the step allow.
    pub fn zoomed(solution: &Solution, step: &Step, zoom: Zoom) -> Timeline {
        let mut timeline = Timeline::new(&**solution);
        if solution.own_moves().is_some() {
            return timeline;
        }
        if zoom.call > 0 {
            let around = |number: &Step| solution.call_at(number, zoom.call);
            if let Some(call) = around(step).or_else(|| around(&step.more(1))) {
                timeline.enter(&**solution, call);
            }
        }
        for _ in 0..zoom.levels {
            let mut around = inner_calls(&**solution, timeline.scope());
            around.retain(|call| has_step(call, step));
            let chosen = if zoom.is_later {
                around.pop()
            } else {
                around.into_iter().next()
            };
            let Some(call) = chosen else { break };
            timeline.zooms.push(call);
        }
        timeline
    }

    /// The `zoom` option that leads here from a step within the call in view.
    pub fn as_option(&self, step: &Step, solution: &Solution) -> Zoom {
        let is_skipping = self.skipped_to > 0;
        let mut zoom = Zoom {
            call: self.skipped_to,
            levels: self.depth() as u32 - u32::from(is_skipping),
            is_later: false,
        };
        zoom.is_later = zoom.levels > 0
            && self.scope().start == *step
            && Timeline::zoomed(solution, step, zoom).scope() != self.scope();
        zoom
    }

    /// The call in view.
    pub fn scope(&self) -> &Call {
        self.zooms.last().unwrap_or(&self.root)
    }

    /// How many levels lie between the whole solution and the call in view.
    pub fn depth(&self) -> usize {
        self.zooms.len()
    }

    /// The call at a depth up to that of the call in view.
    pub fn call_at(&self, depth: usize) -> &Call {
        depth
            .checked_sub(1)
            .map_or(&self.root, |index| &self.zooms[index])
    }

    /// The depths at which presses of "zoom in" end on the way here, from 0.
    fn ends_of_presses(&self) -> Vec<usize> {
        let mut ends = vec![0];
        let mut latest = 0;
        for (depth, call) in (1..).zip(&self.zooms) {
            if ends_press(depth - latest, call) {
                ends.push(depth);
                latest = depth;
            }
        }
        ends
    }

    /// The depths that zooming out passes through, from 0 to that of the call in view. They follow from that call
    /// alone, so that an address can restore them.
    pub fn zoom_out_depths(&self) -> Vec<usize> {
        let mut zoom_out_depths = self.ends_of_presses();
        let latest = zoom_out_depths.last().copied().unwrap_or_default();
        zoom_out_depths.extend(latest + 1..=self.depth());
        zoom_out_depths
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
    pub fn enter(&mut self, puzzle: &dyn Puzzle, call: Call) {
        if call == self.root {
            return self.leave_to(0);
        }
        self.zooms.retain(|outer| holds(outer, &call));
        if let Some(index) = self.zooms.iter().position(|zoomed| *zoomed == call) {
            return self.leave_to(index + 1);
        }
        self.leave_to(self.depth());
        while *self.scope() != call {
            let mut inner = inner_calls(puzzle, self.scope()).into_iter();
            match inner.find(|inner| holds(inner, &call)) {
                Some(inner) => self.zooms.push(inner),
                None => return self.skip_to(call),
            }
        }
    }

    /// Zooms to a call that the timeline gathers with others.
    fn skip_to(&mut self, call: Call) {
        match call.task {
            Task::Row { depth, .. } => {
                self.skipped_to = depth;
                self.zooms = vec![call];
            }
            // Each of these is a part of the one around it.
            Task::Tower(_) | Task::Rounds { .. } => {}
        }
    }

    pub fn leave_to(&mut self, depth: usize) {
        self.zooms.truncate(depth);
        if self.zooms.is_empty() {
            self.skipped_to = 0;
        }
    }

    /// Zooms out until the step is in view.
    pub fn follow(&mut self, step: &Step) {
        let innermost = self.zooms.iter().rposition(|call| has_step(call, step));
        self.leave_to(innermost.map_or(0, |index| index + 1));
    }

    /// Descends several levels towards a step. Next to a lone move it takes the call that begins or ends there.
    pub fn zoom_in(&mut self, puzzle: &dyn Puzzle, range: &Range, step: &Step) {
        let begun_at = self.ends_of_presses().pop().unwrap_or_default();
        loop {
            let segments = self.segments(puzzle, range);
            let Some(inner) = segments
                .iter()
                .find_map(|segment| segment.call_around(step))
            else {
                break;
            };
            self.zooms.push(inner.clone());
            if ends_press(self.depth() - begun_at, inner) {
                break;
            }
        }
    }

    pub fn zoom_out(&mut self) {
        let outer = self
            .zoom_out_depths()
            .into_iter()
            .rfind(|&depth| depth < self.depth());
        self.leave_to(outer.unwrap_or_default());
    }
}
