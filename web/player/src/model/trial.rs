//! `mode=try`: the reader's hand on the pieces.

use super::TryAction;
use anystep_model::{Advice, Attempt, Command, Playhead};
use anystep_scene::{Held, Point, Spot};
use anystep_solver::{Direction, Illegal, Move, Options, Peg, State, Step, best_known};

/// A pointer that travels less than this, in pixels, has tapped.
const TAP_SLOP: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Refused(Illegal),
    Advice(Advice),
}

pub struct Trial {
    pub attempt: Attempt,
    pub best: Step,
    pub held: Option<Held>,
    /// The spot that the keyboard is on.
    pub cursor: Spot,
    pub note: Option<Note>,
    /// Where the pointer went down, and whether that picked the piece up.
    press: Option<(Point, bool)>,
}

impl Trial {
    pub(super) fn new(options: &Options, playhead: &Playhead) -> Trial {
        let attempt = Attempt::new(options.puzzle.clone(), playhead);
        let cursor = attempt.state().row().map_or(0, |row| row.gap());
        Trial {
            attempt,
            best: best_known(&options.spec),
            held: None,
            cursor,
            note: None,
            press: None,
        }
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// Returns whether the position may have changed.
    pub(super) fn apply(&mut self, action: TryAction) -> bool {
        match action {
            TryAction::Press(spot, point) => {
                let was_held = self.held;
                self.choose(spot, false);
                self.press = self.held.map(|held| (point, Some(held) != was_held));
            }
            TryAction::Drag(point) => {
                if let (Some(held), Some((origin, _))) = (&mut self.held, self.press) {
                    held.pointer = (held.pointer.is_some() || origin.distance(point) > TAP_SLOP)
                        .then_some(point);
                }
                return false;
            }
            TryAction::Release(spot) => match (self.press.take(), self.held) {
                (
                    Some(_),
                    Some(Held {
                        pointer: Some(_), ..
                    }),
                ) => self.put_down(spot),
                (Some((_, false)), _) => self.held = None,
                _ => {}
            },
            TryAction::Choose(spot) => self.choose(spot, true),
            TryAction::MoveCursor(direction) => {
                let (first, last) = match self.attempt.state() {
                    State::Towers(towers) => (0, u32::from(towers.pegs()) - 1),
                    State::Row(row) => (1, row.cells().len() as u32),
                };
                let moved = if direction == Direction::Back {
                    self.cursor.saturating_sub(1)
                } else {
                    self.cursor + 1
                };
                self.cursor = moved.max(first).min(last);
            }
            other => {
                (self.held, self.press, self.note) = (None, None, None);
                self.steer(other);
            }
        }
        true
    }

    fn steer(&mut self, action: TryAction) {
        match action {
            TryAction::Undo => self.attempt.undo(),
            TryAction::Redo => self.attempt.redo(),
            TryAction::Finish => self.attempt.finish(),
            TryAction::Hint | TryAction::Return => {
                self.attempt.playhead.apply(Command::Pause);
                if let (TryAction::Return, Some(Advice::Return(step))) =
                    (action, self.attempt.advice())
                {
                    self.attempt.go_to(step);
                }
                self.note = self.attempt.advice().map(Note::Advice);
            }
            _ => {}
        }
    }

    /// Picks up, or puts down. A second press on the held piece may yet become a drag, so only `puts_back` returns it.
    fn choose(&mut self, spot: Spot, puts_back: bool) {
        self.attempt.playhead.rest();
        self.cursor = spot;
        let state = self.attempt.state();
        match (self.held, &state) {
            (Some(held), _) if covers(&state, held, spot) => {
                self.held = Some(held).filter(|_| !puts_back)
            }
            (Some(_), State::Row(row)) if !(row.gap()..row.gap() + 2).contains(&spot) => {
                self.pick_up(&state, spot)
            }
            (Some(_), _) => self.put_down(spot),
            (None, _) => self.pick_up(&state, spot),
        }
    }

    fn pick_up(&mut self, state: &State, spot: Spot) {
        let picked = match state {
            State::Towers(towers) => towers
                .top(Peg(spot as u8))
                .map(|_| spot)
                .ok_or(Illegal::EmptyPeg(Peg(spot as u8))),
            // The last stone before the gap or the end comes with its left neighbour.
            State::Row(row) => [spot, spot.saturating_sub(1)]
                .into_iter()
                .find(|&cell| row.has_pair_at(cell))
                .ok_or(Illegal::NotTwoStones),
        };
        self.held = picked.ok().map(|spot| Held {
            spot,
            pointer: None,
        });
        self.note = picked.err().map(Note::Refused);
    }

    fn put_down(&mut self, spot: Spot) {
        let state = self.attempt.state();
        let Some(held) = self.held.take().filter(|&held| !covers(&state, held, spot)) else {
            return;
        };
        let played = match &state {
            State::Towers(towers) => {
                let (from, to) = (Peg(held.spot as u8), Peg(spot as u8));
                Move::Disk {
                    disk: towers.top(from).unwrap_or(0),
                    from,
                    to,
                }
            }
            State::Row(row) => Move::Pair {
                from: held.spot,
                to: if spot == row.gap() + 1 {
                    spot - 1
                } else {
                    spot
                },
            },
        };
        self.cursor = spot;
        self.note = self.attempt.play(played).err().map(Note::Refused);
        // The piece is already in the air, or already over its place.
        self.attempt
            .playhead
            .apply(Command::Land(if held.pointer.is_some() {
                250_000
            } else {
                650_000
            }));
    }
}

fn covers(state: &State, held: Held, spot: Spot) -> bool {
    spot == held.spot || (state.row().is_some() && spot == held.spot + 1)
}
