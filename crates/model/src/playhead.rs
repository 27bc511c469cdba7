//! Where the player stands in time. Every button, key and script moves it through [`Playhead::apply`].

use anystep_solver::{Direction, Range, Speed, Step};

/// A move, in the millionths that the offset counts.
pub(crate) const WHOLE: i32 = 1_000_000;
/// The longest that a single step by hand takes.
const SETTLE_MILLIS: u32 = 380;
/// The pause on the last step of a loop.
const LOOP_REST_MICROS: u32 = 900_000;
/// From this speed, in thousandths, a move is too brief to draw in flight.
const BLUR_SPEED: u32 = 16_000;
const SKIM_SPEED: u32 = 200_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Go to a step, within the range. A neighbouring step is reached with an animation.
    Seek(Step),
    Nudge(Direction),
    Play,
    Pause,
    /// Hold the move that leads to a step, with this many millionths of it still to go.
    Drag(Step, u32),
    Release,
    /// Leave at most this many millionths of the move in flight still to go.
    Land(u32),
    /// This many microseconds have passed.
    Tick(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Paused,
    Playing,
    Dragging,
}

/// The step changes at once, and the picture follows at an offset that shrinks to nothing. So nothing ever queues.
#[derive(Clone, Debug, PartialEq)]
pub struct Playhead {
    step: Step,
    /// How far the picture is past the step: negative while going forwards.
    offset: i32,
    motion: Motion,
    rested: u32,
    range: Range,
    pub speed: Speed,
    pub looping: bool,
    /// Draw whole steps only.
    pub reduces_motion: bool,
}

impl Playhead {
    pub fn new(range: Range, step: &Step) -> Playhead {
        let (step, speed) = (range.nearest(step), Speed::default());
        Playhead {
            step,
            offset: 0,
            motion: Motion::Paused,
            rested: 0,
            range,
            speed,
            looping: false,
            reduces_motion: false,
        }
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn range(&self) -> &Range {
        &self.range
    }

    pub fn set_range(&mut self, range: Range) {
        if range != self.range {
            (self.step, self.offset) = (range.nearest(&self.step), 0);
            self.range = range;
        }
    }

    /// The speed at which the whole range takes a minute.
    pub fn minute_speed(&self) -> Speed {
        Speed::from_thousandths(self.range.moves().over(60).times(1000))
    }

    /// What to offer, slowest first: the usual speeds, those faster ones that suit this many moves, and the current one.
    pub fn speeds(&self) -> Vec<Speed> {
        let (mut speeds, fastest) = (Vec::new(), self.minute_speed());
        for thousandths in [
            500,
            1500,
            4000,
            10_000,
            100_000,
            1_000_000,
            1_000_000_000u32,
        ] {
            let speed = Speed::from_thousandths(thousandths.into());
            if thousandths <= 10_000 || speed < fastest {
                speeds.push(speed);
            }
        }
        if speeds.last().is_some_and(|last| *last < fastest) {
            speeds.push(fastest);
        }
        if !speeds.contains(&self.speed) {
            speeds.insert(
                speeds.iter().filter(|speed| **speed < self.speed).count(),
                self.speed.clone(),
            );
        }
        speeds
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
        self.is_playing() || (self.motion == Motion::Paused && self.offset != 0)
    }

    /// Whether playback passes several moves in every frame.
    pub fn skims(&self) -> bool {
        self.is_playing() && *self.speed.thousandths() >= SKIM_SPEED.into()
    }

    /// The offset as drawn.
    pub(crate) fn offset(&self) -> i32 {
        let is_blurred = self.is_playing() && *self.speed.thousandths() >= BLUR_SPEED.into();
        if is_blurred || (self.reduces_motion && self.motion != Motion::Dragging) {
            0
        } else {
            self.offset
        }
    }

    /// The move to draw, and how much of it is done. At rest that is all of the move that led here.
    pub fn moment(&self) -> (Step, f32) {
        let share = if self.reduces_motion {
            0.0
        } else {
            self.offset() as f32 / WHOLE as f32
        };
        if share > 0.0 {
            (self.step.more(1), share)
        } else {
            (self.step.clone(), 1.0 + share)
        }
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Seek(step) => self.seek(&step),
            Command::Nudge(direction) => {
                self.apply(Command::Pause);
                self.seek(&if direction == Direction::Forward {
                    self.step.more(1)
                } else {
                    self.step.less(1)
                });
            }
            Command::Play if self.range.first < self.range.last => {
                if self.step == self.range.last && !self.is_playing() {
                    (self.step, self.offset) = (self.range.first.clone(), 0);
                }
                (self.motion, self.offset) = (Motion::Playing, self.offset.min(0));
            }
            Command::Play | Command::Pause => {
                (self.offset, self.motion, self.rested) = (self.offset(), Motion::Paused, 0);
            }
            Command::Drag(step, to_go) => {
                (self.step, self.motion) = (self.range.nearest(&step), Motion::Dragging);
                self.offset = if self.step > self.range.first {
                    -(to_go.min(WHOLE as u32) as i32)
                } else {
                    0
                };
            }
            Command::Release if self.motion == Motion::Dragging => {
                self.motion = Motion::Paused;
                if self.offset < -WHOLE / 2 {
                    self.seek(&self.step.less(1));
                }
                self.offset = self.offset();
            }
            Command::Land(to_go) => {
                self.offset = self.offset.signum() * self.offset.unsigned_abs().min(to_go) as i32
            }
            Command::Tick(micros) if self.is_playing() => self.advance(micros),
            Command::Tick(micros) if self.motion == Motion::Paused => self.settle(micros),
            Command::Release | Command::Tick(_) => {}
        }
    }

    /// Stops, with the last move complete.
    pub fn rest(&mut self) {
        self.apply(Command::Pause);
        self.apply(Command::Land(0));
    }

    fn seek(&mut self, step: &Step) {
        let step = self.range.nearest(step);
        // Turning round in mid-move carries on from where the piece is.
        self.offset = if self.reduces_motion {
            0
        } else if step == self.step {
            self.offset
        } else if step == self.step.more(1) {
            self.offset.max(0) - WHOLE
        } else if step.more(1) == self.step {
            self.offset.min(0) + WHOLE
        } else {
            0
        };
        (self.step, self.rested) = (step, 0);
    }

    /// The millionths of a move that playback covers.
    fn distance(&self, micros: u32) -> Step {
        self.speed.thousandths().clone().times(micros).over(1000)
    }

    fn settle(&mut self, micros: u32) {
        let by_hand = (micros.min(WHOLE as u32) * 1000 / SETTLE_MILLIS).into();
        let distance = self
            .distance(micros)
            .max(by_hand)
            .min((WHOLE as u32).into())
            .to_u32()
            .unwrap_or(0) as i32;
        self.offset = self.offset.signum() * (self.offset.abs() - distance).max(0);
    }

    fn advance(&mut self, micros: u32) {
        let distance = self.distance(micros);
        let to_go = self.offset.min(0).unsigned_abs();
        let Some(beyond) = distance
            .checked_sub(&to_go.into())
            .filter(|beyond| !beyond.is_zero())
        else {
            self.offset = distance.to_u32().unwrap_or(0) as i32 - to_go as i32;
            return;
        };
        let begun = beyond.more(WHOLE as u32 - 1);
        self.offset = begun.remainder(WHOLE as u32) as i32 + 1 - WHOLE;
        let next = self.step.plus(&uneven(begun.over(WHOLE as u32)));
        if next <= self.range.last {
            self.step = next;
            return;
        }
        (self.step, self.offset, self.rested) = (
            self.range.last.clone(),
            0,
            self.rested.saturating_add(micros),
        );
        if !self.looping {
            self.apply(Command::Pause);
        } else if self.rested >= LOOP_REST_MICROS {
            (self.step, self.rested) = (self.range.first.clone(), 0);
        }
    }
}

/// A round stride leaves the low bits alone, and the small disks would look frozen. This adds about a thousandth.
fn uneven(stride: Step) -> Step {
    if stride.bits() <= 5 {
        return stride;
    }
    let mut stride = stride.clone().over(1021).plus(&stride);
    stride.set_bit(0, true);
    stride
}
