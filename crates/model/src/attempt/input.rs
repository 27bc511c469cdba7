//! Turns taps, drags and keys into the move that the reader means.

use super::spots;
use anystep_scene::{Held, Hit, Point, Spot, Touched};
use anystep_solver::{Direction, Illegal, State};

/// A pointer that travels less than this, in pixels, has tapped.
pub(crate) const TAP_SLOP: f32 = 8.0;

/// What a tap, a drag or a key has done.
pub(super) enum InputEffect {
    Nothing,
    /// A piece was picked up or put back.
    HeldChanged,
    Refused(Illegal),
    PutDown {
        held: Held,
        on: Spot,
    },
}

/// A pointer that is down on the board. It changes nothing until it has tapped or dragged, as it may mean to scroll.
#[derive(Clone, Copy)]
struct Press {
    hit: Hit,
    origin: Point,
    stage: PressStage,
}

#[derive(Clone, Copy, PartialEq)]
enum PressStage {
    Still,
    Dragging,
    /// The pointer has moved without picking up a piece.
    Empty,
}

pub(super) struct BoardInput {
    pub held: Option<Held>,
    /// The spot that the keyboard is on.
    pub cursor: Spot,
    pub hovered: Option<Hit>,
    /// The spot that last chose the held piece. Its neighbour can still say which pair is meant.
    last_choice: Option<Spot>,
    /// Both stones of the held pair have been chosen, so choosing either puts it back.
    is_pair_complete: bool,
    press: Option<Press>,
}

impl BoardInput {
    pub fn new(state: &State) -> BoardInput {
        BoardInput {
            held: None,
            cursor: spots::first_cursor(state),
            hovered: None,
            last_choice: None,
            is_pair_complete: false,
            press: None,
        }
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    pub fn tap(&self) -> Option<Hit> {
        let press = self.press?;
        (press.stage == PressStage::Still).then_some(press.hit)
    }

    /// Whether a pointer is down on a piece, so that the page must not scroll.
    pub fn claims_gesture(&self, state: &State) -> bool {
        self.press
            .is_some_and(|press| spots::is_on_piece(state, press.hit))
    }

    /// The piece that the pointer would take.
    pub fn offered_piece(&self, state: &State) -> Option<Spot> {
        let hit = match self.press {
            Some(_) => self.tap()?,
            None => self.hovered?,
        };
        if !spots::is_on_piece(state, hit) || self.holds(state, hit.spot) {
            return None;
        }
        let completed = self.completed_by(state, hit.spot);
        completed.or_else(|| spots::dragged_piece(state, hit).ok())
    }

    pub fn let_go(&mut self) {
        self.held = None;
        self.last_choice = None;
        self.press = None;
    }

    pub fn move_cursor(&mut self, state: &State, direction: Direction) {
        let moved = match direction {
            Direction::Back => self.cursor.saturating_sub(1),
            Direction::Forward => self.cursor + 1,
        };
        if spots::all(state).contains(moved) {
            self.cursor = moved;
        }
    }

    pub fn press(&mut self, state: &State, hit: Hit, origin: Point) {
        self.hovered = None;
        self.press = spots::all(state).contains(hit.spot).then_some(Press {
            hit,
            origin,
            stage: PressStage::Still,
        });
    }

    pub fn drag(&mut self, state: &State, point: Point) -> InputEffect {
        let Some(press) = self.press else {
            return InputEffect::Nothing;
        };
        match press.stage {
            PressStage::Still if press.origin.distance(point) > TAP_SLOP => {
                self.begin_drag(state, press, point)
            }
            PressStage::Dragging => {
                self.held = self.held.map(|held| Held {
                    pointer: Some(point),
                    ..held
                });
                InputEffect::Nothing
            }
            PressStage::Still | PressStage::Empty => InputEffect::Nothing,
        }
    }

    fn begin_drag(&mut self, state: &State, press: Press, point: Point) -> InputEffect {
        let at_stage = |stage| Some(Press { stage, ..press });
        self.press = at_stage(PressStage::Empty);
        let is_on_piece = spots::is_on_piece(state, press.hit);
        if !is_on_piece && !press.origin.is_beside(point) {
            return InputEffect::Nothing;
        }
        let keeps_piece = match press.hit.touched {
            Touched::Disk(_) => false,
            Touched::Area { .. } | Touched::Nothing => {
                !is_on_piece || self.holds(state, press.hit.spot)
            }
        };
        let piece = match self.held {
            Some(held) if keeps_piece => Ok(held.spot),
            Some(_) | None => spots::dragged_piece(state, press.hit),
        };
        if piece.is_ok() {
            self.press = at_stage(PressStage::Dragging);
        }
        self.last_choice = None;
        self.pick_up(piece, Some(point))
    }

    /// The pointer is released on a spot. `None` means off the board.
    pub fn release(&mut self, state: &State, spot: Option<Spot>) -> InputEffect {
        match self.press.take().map(|press| (press.stage, press.hit)) {
            Some((PressStage::Still, hit)) => self.choose(state, hit),
            Some((PressStage::Dragging, _)) => self.put_down(state, spot),
            Some((PressStage::Empty, _)) | None => InputEffect::Nothing,
        }
    }

    /// A piece that was only tapped stays in hand while the page scrolls.
    pub fn abandon(&mut self) {
        if self
            .press
            .take()
            .is_some_and(|press| press.stage == PressStage::Dragging)
        {
            self.let_go();
        }
    }

    /// A tap or a key: picks a piece up, or puts the held one down.
    pub fn choose(&mut self, state: &State, hit: Hit) -> InputEffect {
        let spot = hit.spot;
        if !spots::all(state).contains(spot) {
            return InputEffect::Nothing;
        }
        self.cursor = spot;
        self.press = None;
        if let Some(piece) = self.completed_by(state, spot) {
            self.last_choice = Some(spot);
            self.is_pair_complete = true;
            return self.pick_up(Ok(piece), None);
        }
        if self.holds(state, spot) || (self.held.is_some() && spots::is_destination(state, spot)) {
            return self.put_down(state, Some(spot));
        }
        let piece = spots::piece_at(state, hit);
        self.last_choice = piece.ok().and(Some(spot));
        self.is_pair_complete = false;
        self.pick_up(piece, None)
    }

    fn holds(&self, state: &State, spot: Spot) -> bool {
        self.held
            .is_some_and(|held| spots::covers(state, held.spot, spot))
    }

    fn completed_by(&self, state: &State, spot: Spot) -> Option<Spot> {
        let puts_back = self.is_pair_complete && self.holds(state, spot);
        spots::piece_of_both(state, self.last_choice?, spot).filter(|_| !puts_back)
    }

    fn pick_up(&mut self, piece: Result<Spot, Illegal>, pointer: Option<Point>) -> InputEffect {
        self.held = piece.ok().map(|spot| Held { spot, pointer });
        piece.map_or_else(InputEffect::Refused, |_| InputEffect::HeldChanged)
    }

    fn put_down(&mut self, state: &State, spot: Option<Spot>) -> InputEffect {
        let is_elsewhere =
            |&spot: &Spot| !self.holds(state, spot) && spots::all(state).contains(spot);
        let effect = match (self.held, spot.filter(is_elsewhere)) {
            (Some(held), Some(on)) => {
                self.cursor = on;
                InputEffect::PutDown { held, on }
            }
            _ => InputEffect::HeldChanged,
        };
        self.let_go();
        effect
    }
}
