//! `mode=try`: the reader moves the pieces.

mod route;
mod spots;

use crate::playhead::WHOLE_MOVE;
use crate::{AttemptAction, Command, Pace, Playhead, Solution};
use anystep_scene::{Frame, Held, Point, Spot};
use anystep_solver::{
    Direction, Illegal, Move, State, Step, WrittenMove, best_known, shortest_way,
};
use route::{Route, Way};

/// A pointer that travels less than this, in pixels, has tapped.
const TAP_SLOP: f32 = 8.0;
/// How much of a move is left to animate once the piece hovers over its old place, and once it was dragged to its new.
const TO_GO_AFTER_TAP: u32 = WHOLE_MOVE / 100 * 65;
const TO_GO_AFTER_DRAG: u32 = WHOLE_MOVE / 4;

/// As many moves as the text of the `moves` option always has room for.
const MOST_KEPT_MOVES: u32 = 2_500;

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

/// The answer to the reader's last action.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Refused(Illegal),
    Advice(Advice),
}

/// A pointer that is down on a piece.
#[derive(Clone, Copy)]
struct Press {
    origin: Point,
    /// Otherwise the piece was in hand already, and a tap puts it back.
    has_picked_up: bool,
}

pub struct Attempt {
    solution: Solution,
    route: Route,
    best: Step,
    held: Option<Held>,
    press: Option<Press>,
    cursor: Spot,
    note: Option<Note>,
}

impl Attempt {
    /// Takes over from the solution at a step. `None` past its end.
    pub fn new(solution: &Solution, step: &Step) -> Option<Attempt> {
        let origin = Frame::at(&**solution, step)?;
        Some(Attempt {
            solution: solution.real(),
            best: best_known(solution.spec()),
            held: None,
            press: None,
            cursor: spots::first_cursor(&origin.state),
            note: None,
            route: Route::new(origin),
        })
    }

    /// Its step counts the moves made, those of the solution before the reader took over too.
    pub fn playhead(&self) -> &Playhead {
        self.route.playhead()
    }

    pub fn frame(&self, number: &Step) -> Option<Frame> {
        self.route.frame(number)
    }

    /// The moves that lead from the step taken over to the position on show. `None` if there are too many to keep.
    pub fn moves_made(&self) -> Option<Vec<WrittenMove>> {
        let playhead = self.playhead();
        let count = playhead.step().since(&playhead.range().first).to_u32()?;
        let made = self.route.moves().take(count as usize).map(Into::into);
        (count <= MOST_KEPT_MOVES).then(|| made.collect())
    }

    /// Makes these moves at once, up to the first that breaks a rule.
    pub(crate) fn resume(&mut self, moves: &[WrittenMove], pace: Pace) {
        let Some(mut state) = self.state() else {
            return;
        };
        for written in moves {
            let played = written.in_position(&state);
            if self.solution.rules().play(&mut state, played).is_err() {
                break;
            }
            self.route.branch(Way::One(played), pace);
            self.route.redo(pace);
        }
        self.command(Command::Land { to_go: 0 }, pace);
    }

    /// The fewest moves that any known method takes for the whole puzzle.
    pub fn best(&self) -> &Step {
        &self.best
    }

    pub fn held(&self) -> Option<Held> {
        self.held
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// The spot that the keyboard is on.
    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    /// The fewest moves from a position to the goal, where that is known exactly.
    pub fn moves_left(&self, state: &State) -> Option<Step> {
        shortest_way(self.solution.rules(), state).map(|way| way.total().clone())
    }

    /// `None` once solved.
    pub fn advice(&self) -> Option<Advice> {
        let state = self.state()?;
        if let Some(way) = shortest_way(self.solution.rules(), &state) {
            return way.move_at(&1u32.into()).map(Advice::Shortest);
        }
        if let Some(step) = self.solution.step_of(&state) {
            return self.solution.move_at(&step.more(1)).map(Advice::Follow);
        }
        let is_on_solution = |step: &&Step| {
            let frame = self.frame(step);
            frame.is_some_and(|frame| self.solution.step_of(&frame.state).is_some())
        };
        let last_on_solution = self.route.earlier_steps().find(is_on_solution)?;
        Some(Advice::Return(last_on_solution.clone()))
    }

    pub(crate) fn command(&mut self, command: Command, pace: Pace) {
        self.route.command(command, pace);
    }

    pub fn apply(&mut self, action: AttemptAction, pace: Pace) {
        let Some(state) = self.state() else { return };
        match action {
            AttemptAction::Press(spot, origin) => {
                let held_before = self.held;
                // A second press on the held piece may yet become a drag, so only its release puts it back.
                self.choose(&state, spot, pace);
                let has_picked_up = self.held != held_before;
                self.press = self.held.map(|_| Press {
                    origin,
                    has_picked_up,
                });
            }
            AttemptAction::Drag(point) => self.drag(point),
            AttemptAction::Release(spot) => self.release(&state, spot, pace),
            AttemptAction::Choose(spot) => {
                let puts_back = self.holds(&state, spot);
                self.choose(&state, spot, pace);
                if puts_back {
                    self.held = None;
                }
            }
            AttemptAction::Cancel => self.let_go(),
            AttemptAction::MoveCursor(direction) => {
                let moved = match direction {
                    Direction::Back => self.cursor.saturating_sub(1),
                    Direction::Forward => self.cursor + 1,
                };
                if spots::all(&state).contains(moved) {
                    self.cursor = moved;
                }
            }
            AttemptAction::Undo => {
                self.let_go();
                self.route.undo(pace);
            }
            AttemptAction::Redo => {
                self.let_go();
                self.route.redo(pace);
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
        }
    }

    fn state(&self) -> Option<State> {
        Some(self.frame(self.playhead().step())?.state)
    }

    fn holds(&self, state: &State, spot: Spot) -> bool {
        self.held
            .is_some_and(|held| spots::covers(state, held.spot, spot))
    }

    fn let_go(&mut self) {
        self.held = None;
        self.press = None;
        self.note = None;
    }

    /// Picks a piece up, or puts the held one down elsewhere.
    fn choose(&mut self, state: &State, spot: Spot, pace: Pace) {
        if !spots::all(state).contains(spot) {
            return;
        }
        self.command(Command::Pause, pace);
        self.command(Command::Land { to_go: 0 }, pace);
        self.cursor = spot;
        if self.holds(state, spot) {
            return;
        }
        if self.held.is_some() && spots::is_destination(state, spot) {
            self.put_down(state, spot, pace);
        } else {
            let piece = spots::piece_at(state, spot);
            self.held = piece.ok().map(|spot| Held {
                spot,
                pointer: None,
            });
            self.note = piece.err().map(Note::Refused);
        }
    }

    fn drag(&mut self, point: Point) {
        if let (Some(held), Some(press)) = (&mut self.held, self.press)
            && (held.pointer.is_some() || press.origin.distance(point) > TAP_SLOP)
        {
            held.pointer = Some(point);
        }
    }

    fn release(&mut self, state: &State, spot: Spot, pace: Pace) {
        let Some(press) = self.press.take() else {
            return;
        };
        let was_dragged = self.held.is_some_and(|held| held.pointer.is_some());
        if was_dragged {
            self.put_down(state, spot, pace);
        } else if !press.has_picked_up {
            self.held = None;
        }
    }

    fn put_down(&mut self, state: &State, spot: Spot, pace: Pace) {
        let Some(held) = self.held.take() else { return };
        if spots::covers(state, held.spot, spot) || !spots::all(state).contains(spot) {
            return;
        }
        self.cursor = spot;
        let outcome = self.play(state, held.spot, spot, pace);
        self.note = outcome.err().map(Note::Refused);
        let to_go = if held.pointer.is_some() {
            TO_GO_AFTER_DRAG
        } else {
            TO_GO_AFTER_TAP
        };
        self.command(Command::Land { to_go }, pace);
    }

    fn play(&mut self, state: &State, from: Spot, to: Spot, pace: Pace) -> Result<(), Illegal> {
        let played = spots::move_between(state, from, to)?;
        self.solution.rules().play(&mut state.clone(), played)?;
        self.route.branch(Way::One(played), pace);
        self.route.redo(pace);
        Ok(())
    }

    fn hint(&mut self, pace: Pace) {
        self.let_go();
        self.command(Command::Pause, pace);
        self.note = self.advice().map(Note::Advice);
    }

    /// Plays a shortest way from here, if one is known.
    fn finish(&mut self, state: &State, pace: Pace) {
        self.let_go();
        if let Some(way) = shortest_way(self.solution.rules(), state)
            && !way.total().is_zero()
        {
            self.route.branch(Way::Shortest(way), pace);
            self.command(Command::Play, pace);
        }
    }
}
