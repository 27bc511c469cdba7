//! `mode=try`: the reader moves the pieces.

mod block;
mod hints;
mod history;
mod input;
mod pathfinder;
mod search;
mod spots;
mod transcript;

pub use hints::{Advice, Subgoal};
pub(crate) use input::TAP_SLOP;
pub use search::MOST_SEARCHED_POSITIONS;

use crate::playhead::WHOLE_MOVE;
use crate::view::BoardInputView;
use crate::{AttemptAction, Command, Pace, Playhead, Solution};
use anystep_scene::{Held, Hit, Position, Spot, Touched};
use anystep_solver::{Illegal, Move, Span, State, Step};
use block::BlockSize;
use history::{EntryKind, History};
use input::{BoardInput, InputEffect};
use pathfinder::Pathfinder;

/// How much of a move is left to animate once the piece hovers over its old place, and once it is over its new.
const TO_GO_FROM_OLD_PLACE: u32 = WHOLE_MOVE / 100 * 65;
const TO_GO_FROM_NEW_PLACE: u32 = WHOLE_MOVE / 4;

/// The answer to the reader's last action.
#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    Refused(Illegal),
    Advice(Advice),
    Subgoal(Subgoal),
    /// The attempt is back, though the reader had watched on to another step.
    Resumed {
        watched: Step,
    },
}

/// With a block, the pathfinder, the history and the input all work on the smaller puzzle of [`BlockSize`].
pub struct Attempt {
    /// The step at which the reader took over.
    origin: Step,
    block: BlockSize,
    pathfinder: Pathfinder,
    history: History,
    input: BoardInput,
    feedback: Option<Feedback>,
    /// Counts the requests to move the keyboard's focus to the cursor.
    focus_requests: u32,
}

impl Attempt {
    /// Takes over from the solution at a step, with up to `block` disks as one piece. `None` past its end.
    pub fn new(solution: &Solution, step: &Step, block: u32) -> Option<Attempt> {
        let block = BlockSize::at(solution, step, block);
        let solution = block.smaller_solution(solution)?;
        let origin = Position::at(&*solution, &block.smaller_step(step))?;
        Some(Attempt {
            origin: step.clone(),
            block,
            pathfinder: Pathfinder::new(solution.real()),
            input: BoardInput::new(&origin.state),
            history: History::new(origin),
            feedback: None,
            focus_requests: 0,
        })
    }

    /// The playhead's step counts all moves made, including the solution's before the reader took over.
    pub fn playhead(&self) -> &Playhead {
        self.history.playhead()
    }

    /// The step at which the reader took over.
    pub fn origin(&self) -> &Step {
        &self.origin
    }

    /// The disks that move as one piece, if any do.
    pub fn block(&self) -> Option<Span> {
        (self.block != BlockSize::NONE).then(|| Span::new(1, self.block.0))
    }

    /// Whether the reader has reached the goal with their own moves alone.
    pub fn is_solved_by_hand(&self) -> bool {
        let made = self.moves_made();
        let is_at_goal = |state| state == self.pathfinder.solution().rules().goal;
        !made.is_zero() && self.moves_by_hand() == made && self.state().is_some_and(is_at_goal)
    }

    pub fn frame(&self, number: &Step) -> Option<Position> {
        self.block.real_position(self.history.frame(number)?)
    }

    /// Whether there is anything to undo or redo.
    pub fn has_turns(&self) -> bool {
        self.history.has_entries()
    }

    /// How many moves lead from the origin to the position on show.
    pub fn moves_made(&self) -> Step {
        self.playhead().step().since(&self.history.origin().number)
    }

    /// How many of the moves since the origin the reader made by hand.
    pub fn moves_by_hand(&self) -> Step {
        self.history.moves_by_hand()
    }

    /// The moves from the origin, with those that could be redone.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.history.moves()
    }

    /// Whether "Finish it for me" is running, or has made the last move.
    pub fn is_being_finished(&self) -> bool {
        self.playhead().is_playing() || self.history.ends_with_finish()
    }

    /// The fewest moves that any known method takes for the whole puzzle.
    pub fn best(&self) -> &Step {
        self.pathfinder.best()
    }

    pub fn is_best_proved(&self) -> bool {
        self.pathfinder.is_best_proved()
    }

    pub fn held(&self) -> Option<Held> {
        self.input.held
    }

    /// The spot that the keyboard is on.
    pub fn cursor(&self) -> Spot {
        self.input.cursor
    }

    pub(crate) fn input_view(&self) -> Option<BoardInputView> {
        let state = &self.state()?;
        Some(BoardInputView {
            cursor: self.input.cursor,
            focus_requests: self.focus_requests,
            hovered: self.input.hovered,
            offered_piece: self.input.offered_piece(state),
            is_pressed: self.input.is_pressed(),
            claims_gesture: self.input.claims_gesture(state),
        })
    }

    /// Whether a hit is on a disk or a stone, rather than on the empty board.
    pub(crate) fn is_on_piece(&self, hit: Hit) -> bool {
        self.state()
            .is_some_and(|state| spots::is_on_piece(&state, hit))
    }

    /// What a pointer is on that is down and has not moved.
    pub(crate) fn tap(&self) -> Option<Hit> {
        self.input.tap().map(|hit| self.block.real_hit(hit))
    }

    /// Whether a pointer is down on a piece that can be moved.
    pub(crate) fn has_movable_piece(&self) -> bool {
        let is_movable = |hit| {
            self.state()
                .is_some_and(|state| spots::dragged_piece(&state, hit).is_ok())
        };
        self.held().is_some() || self.input.tap().is_some_and(is_movable)
    }

    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub(crate) fn set_feedback(&mut self, feedback: Feedback) {
        self.feedback = Some(feedback);
    }

    /// The fewest moves from a position to the goal, where that is known exactly.
    pub fn moves_left(&self, state: &State) -> Option<Step> {
        self.pathfinder
            .moves_left(&self.block.smaller_state(state)?)
    }

    /// The fewest moves to the goal from where the reader took over, if that is known exactly.
    pub fn fewest_from_origin(&self) -> Option<Step> {
        self.pathfinder.moves_left(&self.history.origin().state)
    }

    pub(crate) fn command(&mut self, command: Command, pace: Pace) {
        self.history.command(command, pace);
    }

    /// Drops the held piece and stops all motion, so that the attempt can be set aside.
    pub(crate) fn suspend(&mut self, pace: Pace) {
        self.let_go();
        self.input.hovered = None;
        self.focus_requests = 0;
        self.land(0, pace);
    }

    pub fn apply(&mut self, action: AttemptAction, pace: Pace) {
        let Some(state) = self.state() else { return };
        let mut effect = InputEffect::Nothing;
        match action {
            AttemptAction::Hover(hit) => self.input.hovered = hit,
            AttemptAction::Press(hit, origin) => {
                self.input
                    .press(&state, self.block.smaller_hit(hit), origin)
            }
            AttemptAction::Drag(point) => effect = self.input.drag(&state, point),
            AttemptAction::Release(spot) => effect = self.input.release(&state, spot),
            AttemptAction::Abandon => self.input.abandon(),
            AttemptAction::Choose(spot) => {
                self.focus_requests += 1;
                let touched = Touched::Nothing;
                effect = self.input.choose(&state, Hit { spot, touched });
            }
            AttemptAction::Cancel => self.let_go(),
            AttemptAction::MoveCursor(direction) => {
                self.focus_requests += 1;
                self.input.move_cursor(&state, direction);
            }
            AttemptAction::Undo => {
                self.let_go();
                self.history.undo(pace);
            }
            AttemptAction::Redo => {
                self.let_go();
                self.history.redo(pace);
            }
            // What was done can still be redone.
            AttemptAction::StartAgain => {
                self.let_go();
                self.history.go_to(self.origin().clone(), pace);
            }
            AttemptAction::Hint => self.hint(pace),
            AttemptAction::Return => {
                if let Some(Advice::Return(step)) = self.advice() {
                    self.history.go_to(step, pace);
                }
                self.hint(pace);
            }
            AttemptAction::Finish => self.finish(&state, pace),
            AttemptAction::Pause => self.command(Command::Pause, pace),
            // The model handles this by replacing the whole attempt.
            AttemptAction::TakeOver => {}
        }
        self.apply_effect(effect, state, pace);
    }

    fn apply_effect(&mut self, effect: InputEffect, mut state: State, pace: Pace) {
        match effect {
            InputEffect::Nothing => {}
            InputEffect::HeldChanged => {
                self.feedback = None;
                self.land(0, pace);
            }
            InputEffect::Refused(rule) => {
                self.refuse(rule);
                self.land(0, pace);
            }
            InputEffect::PutDown { held, on } => {
                let played = spots::move_between(&state, held.spot, on);
                let outcome = played.and_then(|played| self.play(&mut state, played, pace));
                self.feedback = None;
                if let Err(rule) = outcome {
                    self.refuse(rule);
                }
                let to_go = match held.pointer {
                    Some(_) => TO_GO_FROM_NEW_PLACE,
                    None => TO_GO_FROM_OLD_PLACE,
                };
                self.land(to_go, pace);
            }
        }
    }

    fn refuse(&mut self, rule: Illegal) {
        self.feedback = Some(Feedback::Refused(self.block.real_refusal(rule)));
    }

    fn state(&self) -> Option<State> {
        Some(self.history.frame(self.playhead().step())?.state)
    }

    fn let_go(&mut self) {
        self.input.let_go();
        self.feedback = None;
    }

    fn land(&mut self, to_go: u32, pace: Pace) {
        self.command(Command::Pause, pace);
        self.command(Command::Land { to_go }, pace);
    }

    fn play(&mut self, state: &mut State, played: Move, pace: Pace) -> Result<(), Illegal> {
        self.pathfinder.solution().rules().play(state, played)?;
        self.history.branch(EntryKind::One(played), pace);
        self.history.redo(pace);
        Ok(())
    }

    /// Where no path is known from here, the hint says so and offers to undo back to the solution.
    fn finish(&mut self, state: &State, pace: Pace) {
        self.let_go();
        match self.pathfinder.path_to_goal(state) {
            Some(path) if self.playhead().is_playing() || path.length().is_zero() => {}
            Some(path) => {
                self.history.branch(EntryKind::Finish(path), pace);
                self.command(Command::Play, pace);
            }
            None => self.hint(pace),
        }
    }
}
