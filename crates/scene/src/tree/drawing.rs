//! A drawn tree, and the ways from node to node.

use super::label::Label;
use super::numbers::Numbers;
use crate::{Area, Scene, magnitude};
use anystep_solver::{Call, CallState, Lang, Step};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TreeDrawing {
    pub scene: Rc<Scene>,
    /// Row by row, each from the left. The first is the root.
    pub nodes: Vec<TreeNode>,
}

/// A drawn call.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeNode {
    pub call: Call,
    /// How many calls lie around it.
    pub level: u32,
    pub state: CallState,
    /// It is the innermost open call.
    pub is_running: bool,
    /// The calls that it makes are left out, and its moves are counted instead.
    pub is_folded: bool,
    /// The place among the nodes of the nearest call around it.
    pub parent: Option<usize>,
    pub area: Area,
    pub(super) own_move: Step,
    pub(super) numbers: Option<Numbers>,
    pub(super) label: Label,
}

/// A way to go from a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeDirection {
    /// The node that the slider's thumb passes before this one.
    Earlier,
    Later,
    /// The caller.
    Up,
    /// The open call within this one, or else the first.
    Down,
}

impl TreeNode {
    /// "4.6×10¹⁸ moves", if it is folded.
    pub fn folded_moves(&self, lang: Lang) -> Option<String> {
        self.is_folded
            .then(|| magnitude::moves(&self.call.moves, lang))
    }

    /// "move 16, 22 > 16", if something is sought.
    pub fn numbers(&self, lang: Lang) -> Option<String> {
        let numbers = self.numbers.as_ref()?;
        let moves = numbers.moves.as_ref().map(|moves| moves.worded(lang));
        match (moves, numbers.comparison.clone()) {
            (Some(moves), Some(comparison)) => Some(format!("{moves}, {comparison}")),
            (moves, comparison) => moves.or(comparison),
        }
    }

    /// Orders the nodes as the thumb passes them. A call that makes no move itself comes before its first call.
    fn turn(&self) -> (&Step, u32) {
        (&self.own_move, self.level)
    }
}

impl TreeDrawing {
    /// The place of the node that lies that way from the one at `place`.
    pub fn neighbour(&self, place: usize, direction: TreeDirection) -> Option<usize> {
        let from = self.nodes.get(place)?;
        let places = 0..self.nodes.len();
        let turn = |&other: &usize| self.nodes[other].turn();
        match direction {
            TreeDirection::Earlier => places
                .filter(|other| turn(other) < from.turn())
                .max_by_key(turn),
            TreeDirection::Later => places
                .filter(|other| turn(other) > from.turn())
                .min_by_key(turn),
            TreeDirection::Up => from.parent,
            TreeDirection::Down => places
                .filter(|&other| self.nodes[other].parent == Some(place))
                .min_by_key(|&other| self.nodes[other].state != CallState::Open),
        }
    }
}
