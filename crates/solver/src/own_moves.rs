//! Someone's own list of moves, as a puzzle that can be played like any solution.

use crate::{Call, Illegal, Move, Part, Peg, Puzzle, Rules, Stack, State, Step};

/// A position is kept after this many moves, or after as many as it has pieces, so that memory grows with the list alone.
const LEAST_STRIDE: usize = 256;

/// A move as a list gives it. What it leaves out follows from the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenMove {
    /// A disk goes from one peg to another.
    Disk {
        /// Without it, the top disk is meant.
        disk: Option<u32>,
        /// The peg that it leaves.
        from: Peg,
        /// The peg that it lands on.
        to: Peg,
    },
    /// Two stones, by the cell of the left one.
    Pair {
        /// The cell that it leaves.
        from: u32,
        /// Without it, the gap is meant.
        to: Option<u32>,
    },
}

impl WrittenMove {
    /// The move that it means in a position. The rules may yet refuse it.
    pub fn in_position(self, state: &State) -> Move {
        // No disk and no cell has this number, so the rules refuse it, and say why.
        const NOTHING: u32 = 0;
        match self {
            WrittenMove::Disk { disk, from, to } => {
                let top = || state.towers()?.top(from);
                let disk = disk.or_else(top).unwrap_or(NOTHING);
                Move::Disk { disk, from, to }
            }
            WrittenMove::Pair { from, to } => {
                let gap = || Some(state.row()?.gap());
                let to = to.or_else(gap).unwrap_or(NOTHING);
                Move::Pair { from, to }
            }
        }
    }
}

/// Gives the move's shortest form.
impl From<Move> for WrittenMove {
    fn from(played: Move) -> WrittenMove {
        match played {
            Move::Disk { from, to, .. } => WrittenMove::Disk {
                disk: None,
                from,
                to,
            },
            Move::Pair { from, .. } => WrittenMove::Pair { from, to: None },
        }
    }
}

/// The first move of a list that breaks a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefusedMove {
    /// What it asks for. From an empty peg, its disk is 0.
    pub played: Move,
    /// Why it cannot be made.
    pub rule: Illegal,
}

/// A list of moves, up to the first that breaks a rule. It has no calls within its root, and need not reach the goal.
///
/// ```
/// use anystep_solver::Options;
/// use anystep_solver::{Fields, Illegal};
///
/// let view = Options::parse(&Fields::from_query("n=3&moves=AC+AB+AB"))?;
/// assert_eq!(view.puzzle.total().to_string(), "2");
/// let refused = view.moves.unwrap().refused().unwrap();
/// assert_eq!(refused.rule, Illegal::OnSmaller { disk: 3, below: 2 });
/// # Ok::<(), anystep_solver::Error>(())
/// ```
pub struct OwnMoves {
    rules: Rules,
    root: Call,
    written: Vec<WrittenMove>,
    legal: Vec<Move>,
    refused: Option<RefusedMove>,
    /// The position at every `stride` steps.
    positions: Vec<State>,
    stride: usize,
}

impl OwnMoves {
    /// Plays a list by the rules of `puzzle`, from its start.
    pub fn new(puzzle: &dyn Puzzle, written: Vec<WrittenMove>) -> OwnMoves {
        let rules = puzzle.rules().clone();
        let task = puzzle.root().task;
        let stride = LEAST_STRIDE.max(task.pieces().count() as usize);
        let mut state = rules.start.clone();
        let mut positions = vec![state.clone()];
        let mut legal = Vec::new();
        let mut refused = None;
        for next in &written {
            let played = next.in_position(&state);
            if let Err(rule) = rules.play(&mut state, played) {
                refused = Some(RefusedMove { played, rule });
                break;
            }
            legal.push(played);
            if legal.len().is_multiple_of(stride) {
                positions.push(state.clone());
            }
        }
        OwnMoves {
            root: Call {
                task,
                start: Step::ZERO,
                moves: Step::from(legal.len() as u64),
            },
            rules,
            written,
            legal,
            refused,
            positions,
            stride,
        }
    }

    /// The whole list, with what follows a refused move.
    pub fn written(&self) -> &[WrittenMove] {
        &self.written
    }

    /// The move after the last legal one, if the list has one.
    pub fn refused(&self) -> Option<RefusedMove> {
        self.refused
    }

    /// Whether its legal moves end at the goal.
    pub fn reaches_goal(&self) -> bool {
        self.state_at(self.total()).as_ref() == Some(&self.rules.goal)
    }
}

fn count_of(step: &Step) -> Option<usize> {
    step.to_u64()?.try_into().ok()
}

impl Puzzle for OwnMoves {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn root(&self) -> &Call {
        &self.root
    }

    fn split(&self, _root: &Call) -> Vec<Part> {
        let part = |&played| Part::single(0, played);
        self.legal.iter().map(part).collect()
    }

    fn state_at(&self, step: &Step) -> Option<State> {
        let made = self.legal.get(..count_of(step)?)?;
        let kept = made.len() / self.stride;
        let mut state = self.positions.get(kept)?.clone();
        for &played in &made[kept * self.stride..] {
            state.force(played);
        }
        Some(state)
    }

    fn move_at(&self, number: &Step) -> Option<Move> {
        self.legal.get(count_of(number)?.checked_sub(1)?).copied()
    }

    fn calls_at(&self, _number: &Step, _skip: u32, _limit: u32) -> Stack {
        Stack::default()
    }

    /// The first such step, as a list may come back to a position.
    fn step_of(&self, wanted: &State) -> Option<Step> {
        let mut state = self.rules.start.clone();
        let mut moves = self.legal.iter();
        let mut made = 0u64;
        while state != *wanted {
            state.force(*moves.next()?);
            made += 1;
        }
        Some(made.into())
    }
}
