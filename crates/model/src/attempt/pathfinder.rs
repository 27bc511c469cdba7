//! Finds paths from any position to the goal.

use super::search::Distances;
use crate::Solution;
use crate::memo::Memo;
use anystep_scene::Position;
use anystep_solver::{
    Move, Puzzle, State, Step, best_known, is_best_proved, moves_after, shortest_way,
};
use std::cell::OnceCell;
use std::rc::Rc;

/// The moves that lead from a position to the goal.
pub(super) enum PathToGoal {
    /// What is left of a solution after step `from`.
    RestOfSolution {
        puzzle: Rc<dyn Puzzle>,
        from: Step,
    },
    Listed(Vec<Move>),
}

impl PathToGoal {
    pub fn length(&self) -> Step {
        match self {
            PathToGoal::RestOfSolution { puzzle, from } => puzzle.total().since(from),
            PathToGoal::Listed(moves) => Step::from(moves.len() as u64),
        }
    }

    pub fn moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        match self {
            PathToGoal::RestOfSolution { puzzle, from } => {
                Box::new(moves_after(puzzle.clone(), from))
            }
            PathToGoal::Listed(moves) => Box::new(moves.iter().copied()),
        }
    }

    /// Returns the frame `count` moves after `frame`, where the path begins. Returns `None` past its end.
    pub fn advance(&self, mut frame: Position, count: &Step) -> Option<Position> {
        match self {
            PathToGoal::RestOfSolution { puzzle, from } => {
                Position::at(&**puzzle, &from.plus(count))
            }
            PathToGoal::Listed(moves) => {
                for &played in moves.get(..count.to_u32()? as usize)? {
                    frame.state.force(played);
                    frame.played = Some(played);
                }
                Some(frame)
            }
        }
    }
}

pub(super) struct Pathfinder {
    solution: Solution,
    best: Step,
    /// The search waits until it is needed.
    distances: OnceCell<Option<Distances>>,
    moves_left: Memo<State, Option<Step>>,
}

impl Pathfinder {
    pub fn new(solution: Solution) -> Pathfinder {
        Pathfinder {
            best: best_known(solution.spec()),
            solution,
            distances: OnceCell::new(),
            moves_left: Memo::default(),
        }
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The fewest moves that any known method takes for the whole puzzle.
    pub fn best(&self) -> &Step {
        &self.best
    }

    pub fn is_best_proved(&self) -> bool {
        let searched = || self.distances()?.of(&self.solution.rules().start);
        is_best_proved(self.solution.spec())
            || searched().map(Step::from).as_ref() == Some(&self.best)
    }

    /// The fewest moves from a position to the goal, where that is known.
    pub fn moves_left(&self, state: &State) -> Option<Step> {
        self.moves_left.get(state, || match self.by_method(state) {
            Some(path) => Some(path.length()),
            None => self.distances()?.of(state).map(Step::from),
        })
    }

    pub fn shortest_path(&self, state: &State) -> Option<PathToGoal> {
        self.by_method(state).or_else(|| self.by_search(state))
    }

    /// Returns a shortest path, or else the rest of the solution if the position is on it.
    pub fn path_to_goal(&self, state: &State) -> Option<PathToGoal> {
        self.shortest_path(state).or_else(|| {
            let from = self.solution.step_of(state)?;
            Some(PathToGoal::RestOfSolution {
                puzzle: self.solution.puzzle(),
                from,
            })
        })
    }

    fn by_method(&self, state: &State) -> Option<PathToGoal> {
        if let Some(puzzle) = shortest_way(self.solution.rules(), state) {
            let from = Step::ZERO;
            return Some(PathToGoal::RestOfSolution { puzzle, from });
        }
        // The rest of a shortest solution is itself a shortest path.
        let is_shortest = *self.solution.total() == self.best && self.is_best_proved();
        let from = self.solution.step_of(state)?;
        let puzzle = self.solution.puzzle();
        (is_shortest || from == *puzzle.total())
            .then_some(PathToGoal::RestOfSolution { puzzle, from })
    }

    fn by_search(&self, state: &State) -> Option<PathToGoal> {
        let distances = self.distances()?;
        let mut state = state.clone();
        let mut moves = Vec::new();
        for _ in 0..distances.of(&state)? {
            let played = distances.next_move(self.solution.rules(), &state)?;
            state.force(played);
            moves.push(played);
        }
        Some(PathToGoal::Listed(moves))
    }

    fn distances(&self) -> Option<&Distances> {
        let search = || Distances::search(self.solution.rules());
        self.distances.get_or_init(search).as_ref()
    }
}
