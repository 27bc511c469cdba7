//! `mode=try`: the reader moves the pieces.

mod guide;
mod hand;
mod keeping;
mod route;
mod search;
mod spots;

pub(crate) use hand::TAP_SLOP;
pub use search::MOST_SEARCHED_POSITIONS;

use crate::playhead::WHOLE_MOVE;
use crate::view::HandView;
use crate::{AttemptAction, Command, Pace, Playhead, Solution};
use anystep_scene::{Held, Hit, Position, Spot, Touched};
use anystep_solver::{Illegal, Move, State, Step};
use guide::Guide;
use hand::{Deed, Hand};
use route::{Route, Way};

/// How much of a move is left to animate once the piece hovers over its old place, and once it is over its new.
const TO_GO_FROM_OLD_PLACE: u32 = WHOLE_MOVE / 100 * 65;
const TO_GO_FROM_NEW_PLACE: u32 = WHOLE_MOVE / 4;

/// What to tell a reader who asks for a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The first move of a shortest way to the goal.
    Shortest(Move),
    /// The next move of the puzzle's own solution, which the reader is on.
    Follow(Move),
    /// The reader left the solution at this step of the attempt.
    Return(Step),
}

impl Advice {
    pub fn next_move(&self) -> Option<Move> {
        match *self {
            Advice::Shortest(played) | Advice::Follow(played) => Some(played),
            Advice::Return(_) => None,
        }
    }
}

/// The answer to the reader's last action.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Refused(Illegal),
    Advice(Advice),
    /// The attempt is back, though the reader had watched on to another step.
    Resumed {
        watched: Step,
    },
}

pub struct Attempt {
    guide: Guide,
    route: Route,
    hand: Hand,
    note: Option<Note>,
    /// How often the keyboard's focus has been called to the cursor.
    summons: u32,
}

impl Attempt {
    /// Takes over from the solution at a step. `None` past its end.
    pub fn new(solution: &Solution, step: &Step) -> Option<Attempt> {
        let origin = Position::at(&**solution, step)?;
        Some(Attempt {
            guide: Guide::new(solution.real()),
            hand: Hand::new(&origin.state),
            route: Route::new(origin),
            note: None,
            summons: 0,
        })
    }

    /// Its step counts the moves made, those of the solution before the reader took over too.
    pub fn playhead(&self) -> &Playhead {
        self.route.playhead()
    }

    /// The step at which the reader took over.
    pub fn origin(&self) -> &Step {
        &self.route.origin().number
    }

    pub fn frame(&self, number: &Step) -> Option<Position> {
        self.route.frame(number)
    }

    /// Whether there is anything to undo or redo.
    pub fn has_turns(&self) -> bool {
        self.route.has_legs()
    }

    /// How many moves lead from the origin to the position on show.
    pub fn moves_made(&self) -> Step {
        self.playhead().step().since(self.origin())
    }

    /// How many of those the reader made by hand.
    pub fn moves_by_hand(&self) -> Step {
        self.route.moves_by_hand()
    }

    /// The moves from the origin, with those that could be redone.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.route.moves()
    }

    /// Whether "Finish it for me" is running, or has made the last move.
    pub fn is_being_finished(&self) -> bool {
        self.playhead().is_playing() || self.route.ends_with_finish()
    }

    /// The fewest moves that any known method takes for the whole puzzle.
    pub fn best(&self) -> &Step {
        self.guide.best()
    }

    pub fn is_best_proved(&self) -> bool {
        self.guide.is_best_proved()
    }

    pub fn held(&self) -> Option<Held> {
        self.hand.held
    }

    /// The spot that the keyboard is on.
    pub fn cursor(&self) -> Spot {
        self.hand.cursor
    }

    /// `state` is the position on show.
    pub(crate) fn hand_view(&self, state: &State) -> HandView {
        HandView {
            cursor: self.hand.cursor,
            summons: self.summons,
            hovered: self.hand.hovered,
            offered_piece: self.hand.offered_piece(state),
            is_pressed: self.hand.is_pressed(),
            claims_gesture: self.hand.claims_gesture(state),
        }
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    pub(crate) fn tell(&mut self, note: Note) {
        self.note = Some(note);
    }

    /// The fewest moves from a position to the goal, where that is known exactly.
    pub fn moves_left(&self, state: &State) -> Option<Step> {
        self.guide.moves_left(state)
    }

    /// The same from where the reader took over.
    pub fn fewest_from_origin(&self) -> Option<Step> {
        self.guide.moves_left(&self.route.origin().state)
    }

    /// `None` once solved.
    pub fn advice(&self) -> Option<Advice> {
        let state = self.state()?;
        if let Some(way) = self.guide.shortest_way(&state) {
            return way.moves().next().map(Advice::Shortest);
        }
        let solution = self.guide.solution();
        if let Some(step) = solution.step_of(&state) {
            return solution.move_at(&step.more(1)).map(Advice::Follow);
        }
        let is_on_solution = |step: &&Step| {
            let frame = self.frame(step);
            frame.is_some_and(|frame| solution.step_of(&frame.state).is_some())
        };
        let last_on_solution = self.route.earlier_steps().find(is_on_solution);
        Some(Advice::Return(
            last_on_solution.unwrap_or(self.origin()).clone(),
        ))
    }

    pub(crate) fn command(&mut self, command: Command, pace: Pace) {
        self.route.command(command, pace);
    }

    /// Puts everything down.
    pub(crate) fn rest(&mut self, pace: Pace) {
        self.let_go();
        self.hand.hovered = None;
        self.summons = 0;
        self.land(0, pace);
    }

    pub fn apply(&mut self, action: AttemptAction, pace: Pace) {
        let Some(state) = self.state() else { return };
        let mut deed = Deed::Nothing;
        match action {
            AttemptAction::Hover(aim) => self.hand.hovered = aim,
            AttemptAction::Press(aim, origin) => self.hand.press(&state, aim, origin),
            AttemptAction::Drag(point) => deed = self.hand.drag(&state, point),
            AttemptAction::Release(spot) => deed = self.hand.release(&state, spot),
            AttemptAction::Abandon => self.hand.abandon(),
            AttemptAction::Choose(spot) => {
                self.summons += 1;
                let touched = Touched::Nothing;
                deed = self.hand.choose(&state, Hit { spot, touched });
            }
            AttemptAction::Cancel => self.let_go(),
            AttemptAction::MoveCursor(direction) => {
                self.summons += 1;
                self.hand.move_cursor(&state, direction);
            }
            AttemptAction::Undo => {
                self.let_go();
                self.route.undo(pace);
            }
            AttemptAction::Redo => {
                self.let_go();
                self.route.redo(pace);
            }
            // What was done can still be redone.
            AttemptAction::StartAgain => {
                self.let_go();
                self.route.go_to(self.origin().clone(), pace);
            }
            AttemptAction::Hint => self.hint(pace),
            AttemptAction::Return => {
                if let Some(Advice::Return(step)) = self.advice() {
                    self.route.go_to(step, pace);
                }
                self.hint(pace);
            }
            AttemptAction::Finish => self.finish(&state, pace),
            AttemptAction::Pause => self.command(Command::Pause, pace),
            // That is another attempt.
            AttemptAction::TakeOver => {}
        }
        self.answer(deed, state, pace);
    }

    fn answer(&mut self, deed: Deed, mut state: State, pace: Pace) {
        match deed {
            Deed::Nothing => {}
            Deed::ChangedGrip => {
                self.note = None;
                self.land(0, pace);
            }
            Deed::Refused(rule) => {
                self.note = Some(Note::Refused(rule));
                self.land(0, pace);
            }
            Deed::PutDown { held, on } => {
                let played = spots::move_between(&state, held.spot, on);
                let outcome = played.and_then(|played| self.play(&mut state, played, pace));
                self.note = outcome.err().map(Note::Refused);
                let to_go = match held.pointer {
                    Some(_) => TO_GO_FROM_NEW_PLACE,
                    None => TO_GO_FROM_OLD_PLACE,
                };
                self.land(to_go, pace);
            }
        }
    }

    fn state(&self) -> Option<State> {
        Some(self.frame(self.playhead().step())?.state)
    }

    fn let_go(&mut self) {
        self.hand.let_go();
        self.note = None;
    }

    fn land(&mut self, to_go: u32, pace: Pace) {
        self.command(Command::Pause, pace);
        self.command(Command::Land { to_go }, pace);
    }

    fn play(&mut self, state: &mut State, played: Move, pace: Pace) -> Result<(), Illegal> {
        self.guide.solution().rules().play(state, played)?;
        self.route.branch(Way::One(played), pace);
        self.route.redo(pace);
        Ok(())
    }

    /// The keyboard goes to the piece, so that Enter picks it up.
    fn hint(&mut self, pace: Pace) {
        self.let_go();
        self.command(Command::Pause, pace);
        let advice = self.advice();
        if let Some(played) = advice.as_ref().and_then(Advice::next_move) {
            self.hand.cursor = spots::source_of(played);
            self.summons += 1;
        }
        self.note = advice.map(Note::Advice);
    }

    /// Where no way is known from here, the hint says so and offers the way back.
    fn finish(&mut self, state: &State, pace: Pace) {
        self.let_go();
        match self.guide.way_to_finish(state) {
            Some(way) if self.playhead().is_playing() || way.length().is_zero() => {}
            Some(way) => {
                self.route.branch(Way::Finish(way), pace);
                self.command(Command::Play, pace);
            }
            None => self.hint(pace),
        }
    }
}
