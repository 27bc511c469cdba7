//! The recursion tree, to stand under the slider: each call is a node at the place of its own move.
//!
//! A small tree is drawn whole. A larger one unfolds only the open path, and a deep one only that path's two
//! ends, so a picture costs about the same at any size.

mod calls;
mod drawing;
mod label;
mod layout;
mod numbers;
mod paint;

pub use drawing::{TreeDirection, TreeDrawing, TreeNode};

use crate::Sought;
use anystep_solver::{Call, Lang, OpenCalls, PegNames, Puzzle, Range, Towers};
use calls::{Calls, MOST_ROWS, NestedCall, TreeRow};
use layout::TreeLayout;
use std::rc::Rc;

/// The tree of one call. It holds what does not depend on the step.
pub struct Tree {
    calls: Calls,
    /// `None` if there is nothing to move.
    root: Option<NestedCall>,
    /// Every call, unless they need too many rows.
    whole: Option<Vec<TreeRow>>,
    /// The levels of the whole solution, counted up to one more than there can be rows.
    levels: u32,
    /// The number of disks in the whole puzzle. The stones have none.
    disks: u32,
    /// A path of more levels than this has a gap.
    most_rows: u32,
}

impl Tree {
    pub const MOST_LEVELS: u32 = MOST_ROWS + 1;

    /// The tree of `scope`, without the calls that have no move in `window`, the steps that the slider spans. Towers
    /// of at most `block` disks are leaves.
    pub fn new(puzzle: Rc<dyn Puzzle>, block: u32, scope: &Call, window: Range) -> Tree {
        let everything = Calls::new(puzzle.clone(), block, Range::whole(puzzle.total()));
        let calls = Calls::new(puzzle.clone(), block, window);
        let root = calls.root_for(scope);
        Tree {
            whole: root.as_ref().and_then(|root| calls.whole(root)),
            levels: everything.levels(puzzle.root(), Tree::MOST_LEVELS),
            disks: puzzle.rules().start.towers().map_or(0, Towers::disks),
            most_rows: MOST_ROWS,
            calls,
            root,
        }
    }

    /// Lets a path take this many rows before any level is left out, for a picture that is as tall as it needs to be.
    /// [`Tree::height`] does not count them.
    pub fn with_rows(mut self, most_rows: u32) -> Tree {
        self.most_rows = most_rows.max(MOST_ROWS);
        self
    }

    /// How deep the whole solution is. All that are too deep to draw whole have [`Tree::MOST_LEVELS`].
    pub fn levels(&self) -> u32 {
        self.levels
    }

    pub fn height_of_levels(levels: u32) -> f32 {
        layout::height(levels)
    }

    /// The height is the same at any step, scope and window, so that nothing under the tree jumps.
    pub fn height(&self) -> f32 {
        layout::height(self.levels)
    }

    /// `width` is the slider's. If something is `sought`, each node has its move's number, and each open one its
    /// comparison.
    pub fn draw(
        &self,
        open: &OpenCalls,
        sought: Option<&Sought>,
        width: f32,
        names: &PegNames,
        lang: Lang,
    ) -> TreeDrawing {
        let Some(root) = &self.root else {
            return TreeDrawing::default();
        };
        let fits = |rows: &&Vec<TreeRow>| rows.iter().all(|row| layout::holds(width, row.len()));
        let whole = self.whole.as_ref().filter(fits);
        let path = whole
            .is_none()
            .then(|| self.calls.along_open_path(root, open, self.most_rows));
        let rows = whole.or(path.as_ref()).map_or(&[][..], Vec::as_slice);
        // With no more rows than usual, those of a deep tree keep their places whether there is a gap or not.
        let may_have_gap = path.is_some() && self.levels > self.most_rows;
        let layout = TreeLayout {
            width,
            window: self.calls.window(),
            leaves_room_for_gap: may_have_gap || calls::has_gap(rows),
            puzzle: self.calls.puzzle(),
            sought,
            open,
            names,
            lang,
        };
        let nodes = layout.place(rows);
        TreeDrawing {
            scene: Rc::new(paint::scene(&nodes, self.disks, width, lang)),
            nodes,
        }
    }
}
