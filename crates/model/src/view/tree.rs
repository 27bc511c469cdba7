//! The recursion tree under the slider.

use super::labels;
use crate::{Model, Solution};
use anystep_scene::{Sought, Tree, TreeDrawing, TreeNode};
use anystep_solver::{
    Call, CallState, Event, Lang, ListingKind, OpenCalls, Panel, PegNames, Range,
};
use anystep_words::{self as words, say};
use std::rc::Rc;

/// Which tree is shown. A drag changes none of it, so its [`Tree`] can be kept.
#[derive(Clone, PartialEq)]
pub struct TreeInputs {
    solution: Solution,
    block: u32,
    scope: Call,
    window: Range,
}

#[derive(Clone, PartialEq)]
pub struct TreeView {
    pub inputs: TreeInputs,
    pub open: OpenCalls,
    /// What the shortcut or the listing looks for, if either is on.
    pub sought: Option<Sought>,
    /// Whether its nodes can be chosen. They cannot while the hand is on the slider, which spares a drag their work.
    pub has_buttons: bool,
    /// Nothing will happen in it.
    pub is_still: bool,
}

impl TreeView {
    /// Before the first call, a still tree is a textbook's, in which no call is marked as yet to come.
    pub fn draw(&self, tree: &Tree, width: f32, names: &PegNames, lang: Lang) -> TreeDrawing {
        let mut drawing = tree.draw(&self.open, self.sought.as_ref(), width, names, lang);
        if self.is_still && self.open.latest == Event::Start {
            for shape in &mut Rc::make_mut(&mut drawing.scene).shapes {
                shape.is_dashed = false;
            }
        }
        drawing
    }
}

impl TreeInputs {
    pub fn tree(&self) -> Tree {
        let puzzle = self.solution.puzzle();
        Tree::new(puzzle, self.block, &self.scope, self.window.clone())
    }
}

impl Model {
    pub fn tree(&self) -> TreeView {
        let open = self.open_calls();
        let is_searching = self.descent().is_some() || self.panels().contains(&Panel::Calls);
        let sought = match self.listing() {
            ListingKind::State => Sought::State(self.step().clone()),
            ListingKind::Solve | ListingKind::Move => Sought::Move(open.number.clone()),
        };
        TreeView {
            inputs: TreeInputs {
                solution: self.solution.clone(),
                block: self.playback.block,
                scope: self.scope().clone(),
                window: self.window(),
            },
            open,
            sought: is_searching.then_some(sought),
            is_still: self.is_still_figure(),
            has_buttons: self.is_playing() || !self.skips_moves(),
        }
    }
}

/// A node in words: "2 disks A → B, finished".
pub fn describe_node(node: &TreeNode, names: &PegNames, lang: Lang) -> String {
    let label = labels::of_task(node.call.task, names, lang);
    let state = match node.state {
        CallState::Done => words::tree::DONE,
        CallState::Open if node.is_running => words::tree::RUNNING,
        CallState::Open => words::tree::WAITING,
        CallState::Later => words::tree::LATER,
    };
    let call = format!("{} {}", label.name, label.detail);
    let state = state.get(lang);
    let described = match node.folded_moves(lang) {
        Some(moves) => say!(lang, words::tree::FOLDED_NODE, call, moves, state),
        None => say!(lang, words::tree::NODE, call, state),
    };
    match node.numbers(lang) {
        Some(numbers) => say!(lang, words::tree::NUMBERED_NODE, node = described, numbers),
        None => described,
    }
}
