//! The exercises: `mode=write` and `mode=predict`, and the counts that `mode=try` shares with them.
//!
//! The model holds only what an address must keep. The judging is in [`write`], [`predict`] and [`descent`], which
//! [`Model::apply`] never calls, so that the light widget does not contain it.

pub mod descent;
mod hints;
pub mod predict;
mod run;
pub mod run_tree;
mod verdict;
pub mod write;

use crate::{Command, ExerciseAction, Model, Playhead, Solution, Timeline};
use anystep_diagnosis::function::Arguments;
use anystep_solver::{
    By, ListingKind, MOST_COUNTED, Mode, OwnMoves, PegNames, Range, Spec, Step, Work, WrittenMove,
};
use std::rc::Rc;

/// An exercise that the learner has just solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub mode: Mode,
    pub mistakes: u32,
    pub hints: u32,
}

pub(crate) enum Exercise {
    /// The model's own solution is then the latest run, and `assigned` is the puzzle that the options name.
    Write {
        assigned: Solution,
        has_run: bool,
    },
    Predict,
}

impl Model {
    pub fn work(&self) -> &Work {
        &self.work
    }

    /// A win that the host has not been told of.
    pub fn win(&self) -> Option<Win> {
        self.win
    }

    /// The solution that the options name, whatever a learner's function is playing.
    pub fn assigned(&self) -> &Solution {
        match &self.exercise {
            Some(Exercise::Write { assigned, .. }) => assigned,
            Some(Exercise::Predict) | None => &self.solution,
        }
    }

    /// Whether the puzzle can be written and predicted.
    pub fn has_exercises(&self) -> bool {
        let assigned = self.assigned();
        assigned.spec().kind().is_classic() && assigned.own_moves().is_none()
    }

    /// Whether `mode=predict` has the learner find one move, rather than every call.
    pub fn predicts_descent(&self) -> bool {
        self.listing() != ListingKind::Solve
    }

    pub(crate) fn apply_exercise(&mut self, action: ExerciseAction) {
        match action {
            ExerciseAction::Begin(mode) => self.begin_afresh(mode),
            ExerciseAction::Edit(function) => {
                self.work.function = function;
                self.clear_run();
            }
            ExerciseAction::Play { spec, moves } => self.play_run(spec, moves),
            ExerciseAction::AnswerLevel => count(&mut self.work.answered),
            ExerciseAction::Mistake => count(&mut self.work.mistakes),
            ExerciseAction::Hint => count(&mut self.work.hints),
            ExerciseAction::Win => {
                self.win = Some(Win {
                    mode: self.mode(),
                    mistakes: self.work.mistakes,
                    hints: self.work.hints,
                });
            }
            ExerciseAction::WinReported => self.win = None,
        }
    }

    /// The function is kept, since it takes work to write.
    fn begin_afresh(&mut self, mode: Mode) {
        self.set_mode(mode);
        self.work = Work {
            function: self.work.function.clone(),
            ..Work::default()
        };
        if self.mode() == Mode::Predict && !self.predicts_descent() {
            self.go_to(self.range().first.clone());
            self.command(Command::Land { to_go: 0 });
        }
    }

    pub(crate) fn begin_exercise(&mut self, mode: Mode) {
        self.followed_disk = None;
        self.playback.looping = false;
        self.timeline.leave_to(0);
        self.exercise = Some(match mode {
            Mode::Write => Exercise::Write {
                assigned: self.solution.clone(),
                has_run: false,
            },
            _ => Exercise::Predict,
        });
        self.set_exercise_stops();
        self.clear_run();
    }

    /// An exercise chooses where the player stops, whatever else is asked for.
    pub(crate) fn set_exercise_stops(&mut self) {
        let Some(exercise) = &self.exercise else {
            return;
        };
        let is_writing = matches!(exercise, Exercise::Write { .. });
        self.set_block(1);
        if is_writing {
            self.set_listing(ListingKind::Solve);
        }
        let asks_calls = !is_writing && !self.predicts_descent();
        self.set_by(if asks_calls { By::Call } else { By::Move });
    }

    pub(crate) fn end_exercise(&mut self) {
        if let Some(Exercise::Write { assigned, .. }) = self.exercise.take() {
            self.replace_solution(assigned);
        }
    }

    fn shows_run(&self) -> bool {
        matches!(self.exercise, Some(Exercise::Write { has_run: true, .. }))
    }

    /// Leaves the assigned tower on the board, with no moves to play.
    pub(crate) fn clear_run(&mut self) {
        self.play_run(self.assigned().spec().clone(), Some(Vec::new()));
        if let Some(Exercise::Write { has_run, .. }) = &mut self.exercise {
            *has_run = false;
        }
    }

    /// Without `moves`, the run is the puzzle's own solution.
    fn play_run(&mut self, spec: Spec, moves: Option<Vec<WrittenMove>>) {
        let Some(Exercise::Write { has_run, .. }) = &mut self.exercise else {
            return;
        };
        *has_run = true;
        let puzzle = spec.puzzle();
        self.replace_solution(match moves {
            Some(moves) => Solution::replaced_by(spec, Rc::new(OwnMoves::new(&*puzzle, moves))),
            None => Solution::new(spec, puzzle),
        });
    }

    fn replace_solution(&mut self, solution: Solution) {
        self.playhead = Playhead::new(Range::whole(solution.total()), &Step::ZERO);
        self.timeline = Timeline::new(&*solution);
        self.segments = Default::default();
        self.held_slider = None;
        self.solution = solution;
    }
}

fn count(counter: &mut u32) {
    *counter = (*counter + 1).min(MOST_COUNTED);
}

/// A call as code, such as `hanoi(2, A, B, C)`.
pub fn call_text(arguments: Arguments, names: &PegNames) -> String {
    let [from, to, spare] = arguments.pegs.map(|peg| names.of(peg));
    format!("hanoi({}, {from}, {to}, {spare})", arguments.n)
}
