//! The tree of the calls that a learner's function has made.

use anystep_diagnosis::function::{Arguments, Execution, Site};
use anystep_solver::CallState;

/// A tree with more leaves than this is unfolded only along its open calls.
const MOST_LEAVES: usize = 8;
/// A deeper tree shows only its innermost levels.
const MOST_LEVELS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct CallNode {
    pub arguments: Arguments,
    pub state: CallState,
    pub is_running: bool,
    /// It has made calls that are not shown.
    pub is_folded: bool,
    pub callees: Vec<CallNode>,
}

struct Builder<'a> {
    execution: &'a Execution,
    open: Vec<usize>,
    /// How many moves have been made.
    step: usize,
    is_whole: bool,
}

/// `site` is where the run stands after `step` moves. Without one, no call is open.
pub(super) fn build(execution: &Execution, site: Option<Site>, step: usize) -> CallNode {
    let stack = site.map(|site| execution.stack(site)).unwrap_or_default();
    let open: Vec<usize> = stack.iter().map(|site| site.call).collect();
    let leaves = execution
        .calls
        .iter()
        .filter(|call| call.callees.is_empty());
    let root = open
        .len()
        .checked_sub(MOST_LEVELS)
        .map_or(0, |outer| open[outer]);
    let builder = Builder {
        is_whole: leaves.count() <= MOST_LEAVES,
        execution,
        open,
        step,
    };
    builder.node(root, 1)
}

impl Builder<'_> {
    fn node(&self, index: usize, level: usize) -> CallNode {
        let call = &self.execution.calls[index];
        let state = self.state(index);
        let is_unfolded =
            level < MOST_LEVELS && (self.is_whole || level == 1 || state == CallState::Open);
        let callees = call.callees.iter().filter(|_| is_unfolded);
        CallNode {
            arguments: call.arguments,
            state,
            is_running: self.open.last() == Some(&index),
            is_folded: !is_unfolded && !call.callees.is_empty(),
            callees: callees
                .map(|&callee| self.node(callee, level + 1))
                .collect(),
        }
    }

    fn state(&self, index: usize) -> CallState {
        let has_ended = self.step == self.execution.moves.len();
        if self.open.contains(&index) {
            CallState::Open
        } else if has_ended || self.execution.calls[index].start < self.step {
            CallState::Done
        } else {
            CallState::Later
        }
    }
}
