//! The recursion tree, to stand under the slider: each call is a node at the place of its own move.
//!
//! A small tree is drawn whole. A larger one unfolds only the open path, and a deep one only that path's two
//! ends, so a picture costs about the same at any size.

mod calls;
mod drawing;
mod label;
mod layout;
mod magnitude;
mod paint;

pub use drawing::{TreeDirection, TreeDrawing, TreeNode};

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
            calls,
            root,
        }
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

    /// `width` is the slider's.
    pub fn draw(&self, open: &OpenCalls, width: f32, names: &PegNames, lang: Lang) -> TreeDrawing {
        let Some(root) = &self.root else {
            return TreeDrawing::default();
        };
        let fits = |rows: &&Vec<TreeRow>| rows.iter().all(|row| layout::holds(width, row.len()));
        let whole = self.whole.as_ref().filter(fits);
        let layout = TreeLayout {
            width,
            window: self.calls.window(),
            leaves_room_for_gap: whole.is_none() && self.levels > MOST_ROWS,
            open,
            names,
            lang,
        };
        let nodes = match whole {
            Some(rows) => layout.place(rows),
            None => layout.place(&self.calls.along_open_path(root, open)),
        };
        TreeDrawing {
            scene: Rc::new(paint::scene(&nodes, self.disks, width, lang)),
            nodes,
        }
    }
}
