//! Which calls are drawn, and in which rows.

use anystep_solver::{Call, Node, OpenCalls, Puzzle, Range, Step, Task, Walk};
use std::rc::Rc;

pub(super) const MOST_ROWS: u32 = 5;
/// A path that is too long for the rows keeps this many of its outermost levels, and then has a gap.
pub(super) const OUTER_ROWS: u32 = 2;
const INNER_ROWS: u32 = MOST_ROWS - OUTER_ROWS;

/// A call, with the number of calls around it.
#[derive(Clone)]
pub(super) struct NestedCall {
    pub call: Call,
    pub level: u32,
}

/// A call that is drawn.
pub(super) struct VisibleCall {
    pub call: Call,
    pub level: u32,
    /// The number of the move at which it stands.
    pub own_move: Step,
    /// The numbers of all the moves that it makes itself.
    pub own_moves: Vec<Step>,
    /// The place, in the row above, of the nearest call around it.
    pub parent: Option<usize>,
    /// The calls that it makes, unless they have been given a row or a gap of their own.
    pub folded: Vec<Call>,
}

/// Calls of one level, in the order in which they run.
pub(super) type TreeRow = Vec<VisibleCall>;

/// The calls of a solution that have moves within a window.
pub(super) struct Calls {
    puzzle: Rc<dyn Puzzle>,
    block: u32,
    window: Range,
}

/// Whether levels are left out between any two rows.
pub(super) fn has_gap(rows: &[TreeRow]) -> bool {
    let levels = || rows.iter().filter_map(|row| Some(row.first()?.level));
    levels()
        .zip(levels().skip(1))
        .any(|(above, below)| below > above + 1)
}

impl VisibleCall {
    fn holds_move(&self, number: &Step) -> bool {
        self.call.start < *number && *number <= self.call.last()
    }
}

impl Calls {
    pub fn new(puzzle: Rc<dyn Puzzle>, block: u32, window: Range) -> Calls {
        Calls {
            puzzle,
            block,
            window,
        }
    }

    pub fn puzzle(&self) -> &dyn Puzzle {
        &*self.puzzle
    }

    pub fn window(&self) -> &Range {
        &self.window
    }

    /// The call of the run that stands for a scope of the timeline. `None` if it has no moves.
    pub fn root_for(&self, scope: &Call) -> Option<NestedCall> {
        if scope.moves.is_zero() {
            return None;
        }
        let number = scope.first();
        let root = match scope.task {
            Task::Rounds { depths, .. } => self.call_at(&number, depths.first),
            Task::Tower(_) | Task::Row { .. } => {
                // The run enters no call within a hop.
                let hop = self.walk().hop(&number);
                let around = hop.as_ref().filter(|hop| hop.moves > scope.moves);
                self.find(around.unwrap_or(scope))
            }
        };
        debug_assert!(root.is_some(), "the scope is no call of this puzzle");
        root
    }

    /// How many levels a call's tree has, or `limit` if it has more.
    pub fn levels(&self, call: &Call, limit: u32) -> u32 {
        if limit == 0 || call.moves.is_zero() {
            return 0;
        }
        let mut below = 0;
        for inner in self.show(call.clone(), 0, None).folded {
            if below == limit - 1 {
                break;
            }
            below = below.max(self.levels(&inner, limit - 1));
        }
        below + 1
    }

    /// `None` if there are too many levels.
    pub fn whole(&self, root: &NestedCall) -> Option<Vec<TreeRow>> {
        let levels = self.levels(&root.call, MOST_ROWS + 1);
        if levels > MOST_ROWS {
            return None;
        }
        let mut rows = vec![vec![self.show(root.call.clone(), root.level, None)]];
        for _ in 1..levels {
            let mut row = TreeRow::new();
            for (place, parent) in rows.last_mut()?.iter_mut().enumerate() {
                row.extend(self.unfold(parent, place));
            }
            rows.push(row);
        }
        Some(rows)
    }

    /// Rows in which only the calls on the way to the current move are unfolded. A path that needs more than
    /// `most_rows` gets the usual few, and a gap.
    pub fn along_open_path(
        &self,
        root: &NestedCall,
        open: &OpenCalls,
        most_rows: u32,
    ) -> Vec<TreeRow> {
        let number = self
            .window
            .nearest(&self.window.first.more(1).max(open.number.clone()));
        let depth = if number == open.number {
            open.depth
        } else {
            // The run is outside the window, so the way to the nearest move in it is shown.
            self.walk().open_calls(&number, 0).depth
        };
        let needed = self.levels_needed(&number, depth);
        let rows_needed = needed.saturating_sub(root.level);
        let (row_count, mut after_gap) = if rows_needed <= most_rows {
            (rows_needed.max(MOST_ROWS), None)
        } else {
            (MOST_ROWS, self.call_at(&number, needed - INNER_ROWS))
        };

        let mut rows = Vec::new();
        let mut row = vec![self.show(root.call.clone(), root.level, None)];
        for count in 1..row_count {
            // Below the call that makes the move, the path goes on to the next move.
            let is_unfinished = |shown: &VisibleCall| number <= shown.call.last();
            let place = row.iter().position(is_unfinished).unwrap_or(row.len() - 1);
            let parent = &mut row[place];
            let below = match after_gap.take_if(|_| count == OUTER_ROWS) {
                Some(inner) => {
                    debug_assert!(parent.holds_move(&number));
                    parent.folded.clear();
                    vec![self.show(inner.call, inner.level, Some(place))]
                }
                None => self.unfold(parent, place),
            };
            if below.is_empty() {
                break;
            }
            rows.push(std::mem::replace(&mut row, below));
        }
        rows.push(row);
        rows
    }

    /// The levels down to the innermost of `depth` open calls around a move, and to the calls that it makes, if any.
    fn levels_needed(&self, number: &Step, depth: u32) -> u32 {
        let innermost = depth
            .checked_sub(1)
            .and_then(|level| self.call_at(number, level));
        innermost.map_or(0, |inner| inner.level + self.levels(&inner.call, 2))
    }

    fn unfold(&self, parent: &mut VisibleCall, place: usize) -> TreeRow {
        let inner = std::mem::take(&mut parent.folded).into_iter();
        inner
            .map(|call| self.show(call, parent.level + 1, Some(place)))
            .collect()
    }

    fn show(&self, call: Call, level: u32, parent: Option<usize>) -> VisibleCall {
        let is_hop = self.walk().is_hop(&call);
        let mut own_moves = Vec::new();
        let mut folded = Vec::new();
        let mut start = call.start.clone();
        for part in self.puzzle.split(&call) {
            let end = start.plus(&part.moves);
            let is_in_window = self.window.nearest(&start) < self.window.nearest(&end);
            match part.node(start) {
                Node::Call(inner) if is_in_window && !is_hop => folded.push(inner),
                Node::Call(_) => {}
                Node::Move(_) => own_moves.push(end.clone()),
            }
            start = end;
        }
        // A call with several moves stands at the first that the slider can reach.
        let reachable = own_moves.iter().find(|own| self.window.contains(own));
        let own_move = reachable.or(own_moves.first()).cloned();
        VisibleCall {
            own_move: own_move.unwrap_or_else(|| call.first()),
            own_moves,
            call,
            level,
            parent,
            folded,
        }
    }

    /// A call's level, by binary search: each call has fewer moves than the one around it.
    fn find(&self, call: &Call) -> Option<NestedCall> {
        if call == self.puzzle.root() {
            let call = call.clone();
            return Some(NestedCall { call, level: 0 });
        }
        let number = call.first();
        let mut levels = 0..self.puzzle.calls_at(&number, 0, 0).depth;
        while !levels.is_empty() {
            let middle = self.call_at(&number, levels.start.midpoint(levels.end))?;
            if middle.call.moves == call.moves {
                return Some(middle);
            } else if middle.call.moves > call.moves {
                levels.start = middle.level + 1;
            } else {
                levels.end = middle.level;
            }
        }
        None
    }

    fn call_at(&self, number: &Step, level: u32) -> Option<NestedCall> {
        let call = self.puzzle.calls_at(number, level, 1).calls.pop()?;
        Some(NestedCall { call, level })
    }

    fn walk(&self) -> Walk<'_> {
        Walk::new(&*self.puzzle, self.block)
    }
}
