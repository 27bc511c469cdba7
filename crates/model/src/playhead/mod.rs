//! Where the player stands in time. Every button, key and script moves it through [`Playhead::apply`].

mod time;

use crate::{Pace, Place, Stops};
use anystep_solver::{Call, Direction, Range, Step};

/// One stride, in the millionths that measure its parts. A stride is a move, unless the [`Stops`] say otherwise.
pub(crate) const WHOLE_MOVE: u32 = 1_000_000;
/// [`WHOLE_MOVE`] as a signed offset.
const WHOLE_OFFSET: i32 = WHOLE_MOVE as i32;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Go to a step, within the range. A neighbouring step is reached with an animation.
    Seek(Step),
    /// Go to a place, within the range. A neighbouring stop is reached with an animation.
    SeekPlace(Place),
    /// Pause, and go one stop.
    Nudge(Direction),
    Play,
    Pause,
    /// Hold the move that leads to `step`, with `to_go` millionths of it still to go.
    Drag {
        step: Step,
        to_go: u32,
    },
    /// Let a held move run to its nearer end.
    Release,
    /// Leave at most `to_go` millionths of the move in flight still to go.
    Land {
        to_go: u32,
    },
    /// Time has passed.
    Tick {
        micros: u32,
    },
}

/// What to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveProgress {
    /// The number of a move. At rest it is the move that led here.
    pub number: Step,
    /// How much of that move is done, from 0 to 1.
    pub progress: f32,
    /// The hop that this move ends. It is drawn in the move's place.
    pub hop: Option<Call>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Paused,
    Playing,
    Dragging,
}

/// The place changes at once, and the picture follows at an offset that shrinks to nothing. So nothing ever queues.
#[derive(Clone, Debug, PartialEq)]
pub struct Playhead {
    range: Range,
    place: Place,
    /// How far the picture is past the place, in millionths of a stride: negative while going forwards.
    offset: i32,
    motion: Motion,
    /// How long a loop has stood on its last step.
    waited_micros: u32,
}

impl Playhead {
    pub fn new(range: Range, step: &Step) -> Playhead {
        Playhead {
            place: range.nearest(step).into(),
            range,
            offset: 0,
            motion: Motion::Paused,
            waited_micros: 0,
        }
    }

    pub fn step(&self) -> &Step {
        &self.place.step
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    pub fn range(&self) -> &Range {
        &self.range
    }

    pub fn set_range(&mut self, range: Range) {
        if range != self.range {
            if !range.contains(self.step()) {
                self.place = range.nearest(self.step()).into();
            }
            self.offset = 0;
            self.range = range;
        }
    }

    /// Makes the step the last of the range, and lets a piece in flight land.
    pub(crate) fn end_range_here(&mut self) {
        self.range.last = self.place.step.clone();
        self.offset = self.offset.min(0);
    }

    pub fn is_at_first(&self) -> bool {
        self.place.step == self.range.first && self.place.event == 0
    }

    /// Whether no move is left. Calls may still be left to return.
    pub fn is_at_last(&self) -> bool {
        self.place.step == self.range.last
    }

    pub fn can_advance(&self, stops: Stops) -> bool {
        !self.is_at_last() || stops.after(&self.place, &self.range).is_some()
    }

    pub fn is_playing(&self) -> bool {
        self.motion == Motion::Playing
    }

    /// Whether the step is changing too often for a reader to follow its words.
    pub fn is_busy(&self) -> bool {
        self.motion != Motion::Paused
    }

    /// Whether time passing would change anything.
    pub fn wants_ticks(&self) -> bool {
        match self.motion {
            Motion::Playing => true,
            Motion::Paused => self.offset != 0,
            Motion::Dragging => false,
        }
    }

    /// The offset that the reader sees. A held slider shows one even where the pieces do not.
    pub(crate) fn shown_offset(&self, pace: Pace) -> i32 {
        let is_shown = match self.motion {
            Motion::Playing => !pace.reduces_motion && !pace.blurs(),
            Motion::Paused => !pace.reduces_motion,
            Motion::Dragging => true,
        };
        if is_shown { self.offset } else { 0 }
    }

    /// The stop at the other end of the stride that is under way, if one is.
    pub(crate) fn other_end(&self, pace: Pace) -> Option<Place> {
        let direction = match self.shown_offset(pace) {
            0 => return None,
            ..0 => Direction::Back,
            1.. => Direction::Forward,
        };
        pace.stops.next(&self.place, direction, &self.range)
    }

    pub fn moment(&self, pace: Pace) -> MoveProgress {
        let share = self.offset as f32 / WHOLE_MOVE as f32;
        let other_end = self.other_end(pace).filter(|_| !pace.reduces_motion);
        let (number, progress) = match other_end {
            Some(next) if next.step > *self.step() => (next.step, share),
            Some(previous) if previous.step < *self.step() => (self.step().clone(), 1.0 + share),
            // Nothing moves while a call is entered or returns.
            Some(_) | None => (self.step().clone(), 1.0),
        };
        MoveProgress {
            hop: pace.stops.hop(&number).filter(|hop| hop.last() == number),
            number,
            progress,
        }
    }

    pub fn apply(&mut self, command: Command, pace: Pace) {
        match command {
            Command::Seek(step) => self.seek(step.into(), pace),
            Command::SeekPlace(place) => self.seek(place, pace),
            Command::Nudge(direction) => {
                self.pause(pace);
                self.seek_next(direction, pace);
            }
            Command::Play => self.play(pace.stops),
            Command::Pause => self.pause(pace),
            Command::Drag { step, to_go } => self.drag(&step, to_go, pace.stops),
            Command::Release => self.release(pace),
            Command::Land { to_go } => self.limit_offset(to_go),
            Command::Tick { micros } => match self.motion {
                Motion::Playing => self.advance(micros, pace),
                Motion::Paused => self.catch_up(micros, pace),
                Motion::Dragging => {}
            },
        }
    }

    fn stand_at(&mut self, place: impl Into<Place>) {
        self.place = place.into();
        self.offset = 0;
    }

    fn limit_offset(&mut self, limit: u32) {
        let limit = limit.min(WHOLE_MOVE) as i32;
        self.offset = self.offset.clamp(-limit, limit);
    }

    fn play(&mut self, stops: Stops) {
        if self.range.first == self.range.last {
            return;
        }
        if !self.can_advance(stops) && !self.is_playing() {
            self.stand_at(self.range.first.clone());
        }
        self.motion = Motion::Playing;
        self.offset = self.offset.min(0);
    }

    fn pause(&mut self, pace: Pace) {
        self.offset = self.shown_offset(pace);
        self.motion = Motion::Paused;
        self.waited_micros = 0;
    }

    fn drag(&mut self, step: &Step, to_go: u32, stops: Stops) {
        self.stand_at(self.range.nearest(step));
        self.motion = Motion::Dragging;
        if self.is_at_first() {
            return;
        }
        let mut to_go = to_go.min(WHOLE_MOVE);
        let hop = stops.hop(self.step());
        if let Some(hop) = hop.filter(|hop| self.range.contains(&hop.last())) {
            let rest = hop.last().since(self.step()).times(WHOLE_MOVE).more(to_go);
            self.stand_at(hop.last());
            to_go = rest.share_of(&hop.moves.times(WHOLE_MOVE), WHOLE_MOVE);
        }
        self.offset = -(to_go as i32);
    }

    fn release(&mut self, pace: Pace) {
        if self.motion != Motion::Dragging {
            return;
        }
        self.motion = Motion::Paused;
        if self.offset < -WHOLE_OFFSET / 2 {
            self.seek_next(Direction::Back, pace);
        }
        self.offset = self.shown_offset(pace);
    }

    fn seek(&mut self, mut place: Place, pace: Pace) {
        if !self.range.contains(&place.step) {
            place = self.range.nearest(&place.step).into();
        }
        // Turning round in mid-move carries on from where the piece is.
        self.offset = if pace.reduces_motion {
            0
        } else if place == self.place {
            self.offset
        } else if pace.stops.are_neighbours(&self.place, &place, &self.range) {
            self.offset.max(0) - WHOLE_OFFSET
        } else if pace.stops.are_neighbours(&place, &self.place, &self.range) {
            self.offset.min(0) + WHOLE_OFFSET
        } else {
            0
        };
        self.place = place;
        self.waited_micros = 0;
    }

    fn seek_next(&mut self, direction: Direction, pace: Pace) {
        if let Some(next) = pace.stops.next(&self.place, direction, &self.range) {
            self.seek(next, pace);
        }
    }
}
