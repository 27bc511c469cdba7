//! One run of a learner's function, and where it stands at each step.

use crate::ExerciseAction;
use anystep_diagnosis::function::{
    Arguments, Ending, Execution, LARGEST_TESTED, Site, first_fault, smallest_failure,
};
use anystep_solver::{Function, Move, Spec, Statement, Step, WrittenMove};

/// The statements of the usual function.
const BASE: usize = 0;
const FIRST_CALL: usize = 1;
const OWN_MOVE: usize = 2;
const SECOND_CALL: usize = 3;

/// An open call, and the index of the statement at which it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenFrame {
    pub arguments: Arguments,
    pub statement: usize,
}

pub struct Run {
    pub function: Function,
    pub spec: Spec,
    pub outermost: Arguments,
    /// `None` for the usual function on a large tower. The solver knows each of its steps without running it.
    pub execution: Option<Execution>,
    /// The smallest tower that the function does not solve.
    pub failure: Option<u32>,
}

impl Run {
    /// `None` if the function has a blank.
    pub fn new(function: &Function, spec: Spec) -> Option<Run> {
        if function.statements.iter().any(Statement::has_blank) {
            return None;
        }
        let outermost = Arguments::outermost(&spec)?;
        let execution = if spec.n() > LARGEST_TESTED && first_fault(function).is_none() {
            None
        } else {
            Some(Execution::new(function, spec.puzzle().rules(), outermost)?)
        };
        Some(Run {
            function: function.clone(),
            failure: smallest_failure(function),
            outermost,
            execution,
            spec,
        })
    }

    pub fn ending(&self) -> Ending {
        self.execution
            .as_ref()
            .map_or(Ending::Solved, |execution| execution.ending)
    }

    /// The action that puts the run on the board. An illegal move is included, so that the board shows it refused.
    pub fn play(&self) -> ExerciseAction {
        let written = |played| match played {
            Move::Disk { disk, from, to } => WrittenMove::Disk {
                disk: Some(disk),
                from,
                to,
            },
            Move::Pair { .. } => played.into(),
        };
        let moves = self.execution.as_ref().map(|execution| {
            let refused = match execution.ending {
                Ending::Illegal { played, .. } => Some(played),
                _ => None,
            };
            let legal = execution.moves.iter().map(|&(_, played)| played);
            legal.chain(refused).map(written).collect()
        });
        ExerciseAction::Play {
            spec: self.spec.clone(),
            moves,
        }
    }

    /// Where a recorded run stands at a step: at the statement that made the move, or at last where it was stopped.
    pub fn site_at(&self, step: &Step) -> Option<Site> {
        let execution = self.execution.as_ref()?;
        let step = step.to_u32()? as usize;
        let stopped = execution
            .ending
            .site()
            .filter(|_| step == execution.moves.len());
        stopped.or_else(|| Some(execution.moves.get(step.checked_sub(1)?)?.0))
    }

    /// The open calls at a step, outermost first.
    pub fn frames_at(&self, step: &Step) -> Vec<OpenFrame> {
        let Some(execution) = &self.execution else {
            return self.usual_frames(step).unwrap_or_default();
        };
        let stack = self.site_at(step).map(|site| execution.stack(site));
        let frame = |site: Site| OpenFrame {
            arguments: execution.calls[site.call].arguments,
            statement: site.statement,
        };
        stack.into_iter().flatten().map(frame).collect()
    }

    /// The lowest 1 of the step is the disk that moves. Each higher bit says in which half of its call the step lies.
    fn usual_frames(&self, step: &Step) -> Option<Vec<OpenFrame>> {
        let moved_disk = step.trailing_zeros()? + 1;
        let has_base_move = !self.function.statements.get(BASE)?.pegs.is_empty();
        let mut arguments = self.outermost;
        let mut frames = Vec::new();
        for disk in (moved_disk + 1..=self.spec.n()).rev() {
            let [from, to, spare] = arguments.pegs;
            let (statement, pegs) = if step.bit(disk - 1) {
                (SECOND_CALL, [spare, to, from])
            } else {
                (FIRST_CALL, [from, spare, to])
            };
            frames.push(OpenFrame {
                arguments,
                statement,
            });
            arguments = Arguments {
                n: arguments.n - 1,
                pegs,
            };
        }
        let statement = if moved_disk == 1 && has_base_move {
            BASE
        } else {
            OWN_MOVE
        };
        frames.push(OpenFrame {
            arguments,
            statement,
        });
        Some(frames)
    }
}
