//! What every puzzle offers.

use crate::{Call, Move, Part, Rules, Stack, State, Step};

/// A puzzle of one size, with its one fixed solution.
///
/// Step m is the position after m moves; move m leads to it. No query of a solution replays moves.
///
/// ```
/// use anystep_solver::{Fields, Spec, Step};
///
/// let puzzle = Spec::parse(&Fields::from_query("puzzle=stones&n=4"))?.puzzle();
/// let step = Step::from(1u32);
/// let state = puzzle.state_at(&step).unwrap();
/// assert_eq!(state.row().unwrap().to_string(), "ooo--***o*");
/// assert_eq!(puzzle.move_at(&step).unwrap().to_string(), "4 9");
/// assert_eq!(puzzle.step_of(&state), Some(step));
/// # Ok::<(), anystep_solver::Error>(())
/// ```
pub trait Puzzle {
    /// Its start, its goal and the moves that it allows.
    fn rules(&self) -> &Rules;

    /// The outermost call.
    fn root(&self) -> &Call;

    /// What a call of this puzzle does, in order. A part may have no moves.
    fn split(&self, call: &Call) -> Vec<Part>;

    /// The position after `step` moves. `None` past the end.
    fn state_at(&self, step: &Step) -> Option<State>;

    /// The move that leads to step `number`. `None` for move 0 and past the end.
    fn move_at(&self, number: &Step) -> Option<Move>;

    /// Up to `limit` of the calls open during a move, after the outermost `skip`. None are open if there is no such move.
    fn calls_at(&self, number: &Step, skip: u32, limit: u32) -> Stack;

    /// The step that has this position. `None` for a position that the solution never reaches.
    fn step_of(&self, state: &State) -> Option<Step>;

    /// How many moves the solution has.
    fn total(&self) -> &Step {
        &self.root().moves
    }

    /// Whether the solution has a move of this number.
    fn has_move(&self, number: &Step) -> bool {
        !number.is_zero() && number <= self.total()
    }

    /// A call's parts as the timeline shows them: each has moves, and a long chain of calls is gathered into a few.
    fn outline(&self, call: &Call) -> Vec<Part> {
        let mut parts = self.split(call);
        parts.retain(|part| !part.moves.is_zero());
        parts
    }
}
