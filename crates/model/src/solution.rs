//! The puzzle on show.

use crate::memo::Memo;
use anystep_scene::Position;
use anystep_solver::{Call, OwnMoves, Puzzle, Spec, Step};
use std::ops::Deref;
use std::rc::Rc;

/// A puzzle with its solution. It is cheap to clone and to compare, so it can be a component's property.
#[derive(Clone)]
pub struct Solution(Rc<SolutionData>);

struct SolutionData {
    spec: Spec,
    puzzle: Rc<dyn Puzzle>,
    /// If `puzzle` is someone's own list of moves, this is that list.
    own_moves: Option<Rc<OwnMoves>>,
    /// Odd and even steps are kept apart, because a move being undone needs the frames on both its sides.
    frames: [Memo<Step, Option<Rc<Position>>>; 2],
}

impl Solution {
    /// `puzzle` must be the puzzle that `spec` describes.
    pub fn new(spec: Spec, puzzle: Rc<dyn Puzzle>) -> Solution {
        Solution::of(spec, puzzle, None)
    }

    /// Someone's own moves, in place of the solution of `spec`.
    pub fn replaced_by(spec: Spec, moves: Rc<OwnMoves>) -> Solution {
        Solution::of(spec, moves.clone(), Some(moves))
    }

    fn of(spec: Spec, puzzle: Rc<dyn Puzzle>, own_moves: Option<Rc<OwnMoves>>) -> Solution {
        let frames = Default::default();
        Solution(Rc::new(SolutionData {
            spec,
            puzzle,
            own_moves,
            frames,
        }))
    }

    pub fn own_moves(&self) -> Option<&Rc<OwnMoves>> {
        self.0.own_moves.as_ref()
    }

    /// The puzzle's real solution, whatever stands in for it.
    pub fn real(&self) -> Solution {
        match self.own_moves() {
            Some(_) => Solution::new(self.spec().clone(), self.spec().puzzle()),
            None => self.clone(),
        }
    }

    pub fn spec(&self) -> &Spec {
        &self.0.spec
    }

    pub fn puzzle(&self) -> Rc<dyn Puzzle> {
        self.0.puzzle.clone()
    }

    /// `None` past the end.
    pub fn frame(&self, step: &Step) -> Option<Rc<Position>> {
        let memo = &self.0.frames[step.remainder(2) as usize];
        memo.get(step, || Position::at(&**self, step).map(Rc::new))
    }

    /// How many calls are open during a move.
    pub fn depth_at(&self, number: &Step) -> u32 {
        self.calls_at(number, 0, 0).depth
    }

    /// The number of the first move that a call makes itself. If it leaves them all to others, that of its first move.
    pub fn own_move(&self, call: &Call) -> Step {
        let mut end = call.start.clone();
        for part in self.split(call) {
            end = end.plus(&part.moves);
            if part.played().is_some() {
                return end;
            }
        }
        call.first()
    }

    /// The call with `level` calls around it that is open during a move.
    pub fn call_at(&self, number: &Step, level: u32) -> Option<Call> {
        self.calls_at(number, level, 1).calls.pop()
    }
}

impl Deref for Solution {
    type Target = dyn Puzzle;

    fn deref(&self) -> &Self::Target {
        &*self.0.puzzle
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Solution) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
