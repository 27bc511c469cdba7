//! Where the player stands in time. Every button, key and script moves it through [`Playhead::apply`].

use crate::Pace;
use anystep_solver::{Direction, Range, Step};

/// One move, in the millionths that measure parts of a move.
pub(crate) const WHOLE_MOVE: u32 = 1_000_000;
/// The same, as an offset.
const WHOLE_OFFSET: i32 = WHOLE_MOVE as i32;
/// The longest that a single step by hand takes.
const STEP_BY_HAND_MICROS: u32 = 380_000;
/// The pause on the last step of a loop.
const LOOP_PAUSE_MICROS: u32 = 900_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Go to a step, within the range. A neighbouring step is reached with an animation.
    Seek(Step),
    /// Pause, and go one step.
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
pub struct Moment {
    /// The number of a move. At rest it is the move that led here.
    pub number: Step,
    /// How much of that move is done, from 0 to 1.
    pub progress: f32,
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
    range: Range,
    step: Step,
    /// How far the picture is past the step, in millionths of a move: negative while going forwards.
    offset: i32,
    motion: Motion,
    /// How long a loop has stood on its last step.
    waited_micros: u32,
}

impl Playhead {
    pub fn new(range: Range, step: &Step) -> Playhead {
        Playhead {
            step: range.nearest(step),
            range,
            offset: 0,
            motion: Motion::Paused,
            waited_micros: 0,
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
            self.stand_at(range.nearest(&self.step));
            self.range = range;
        }
    }

    pub fn is_at_first(&self) -> bool {
        self.step == self.range.first
    }

    pub fn is_at_last(&self) -> bool {
        self.step == self.range.last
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

    pub fn moment(&self, pace: Pace) -> Moment {
        let offset = if pace.reduces_motion {
            0
        } else {
            self.shown_offset(pace)
        };
        let share = offset as f32 / WHOLE_MOVE as f32;
        if offset > 0 {
            Moment {
                number: self.step.more(1),
                progress: share,
            }
        } else {
            Moment {
                number: self.step.clone(),
                progress: 1.0 + share,
            }
        }
    }

    pub fn apply(&mut self, command: Command, pace: Pace) {
        match command {
            Command::Seek(step) => self.seek(&step, pace),
            Command::Nudge(direction) => {
                self.pause(pace);
                let neighbour = match direction {
                    Direction::Forward => self.step.more(1),
                    Direction::Back => self.step.less(1),
                };
                self.seek(&neighbour, pace);
            }
            Command::Play => self.play(),
            Command::Pause => self.pause(pace),
            Command::Drag { step, to_go } => self.drag(&step, to_go),
            Command::Release => self.release(pace),
            Command::Land { to_go } => self.limit_offset(to_go),
            Command::Tick { micros } => match self.motion {
                Motion::Playing => self.advance(micros, pace),
                Motion::Paused => self.catch_up(micros, pace),
                Motion::Dragging => {}
            },
        }
    }

    /// Stops, with the last move complete.
    pub fn rest(&mut self, pace: Pace) {
        self.apply(Command::Pause, pace);
        self.apply(Command::Land { to_go: 0 }, pace);
    }

    fn stand_at(&mut self, step: Step) {
        self.step = step;
        self.offset = 0;
    }

    fn limit_offset(&mut self, limit: u32) {
        let limit = limit.min(WHOLE_MOVE) as i32;
        self.offset = self.offset.clamp(-limit, limit);
    }

    fn play(&mut self) {
        if self.range.first == self.range.last {
            return;
        }
        if self.is_at_last() && !self.is_playing() {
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

    fn drag(&mut self, step: &Step, to_go: u32) {
        self.stand_at(self.range.nearest(step));
        self.motion = Motion::Dragging;
        if !self.is_at_first() {
            self.offset = -(to_go.min(WHOLE_MOVE) as i32);
        }
    }

    fn release(&mut self, pace: Pace) {
        if self.motion != Motion::Dragging {
            return;
        }
        self.motion = Motion::Paused;
        if self.offset < -WHOLE_OFFSET / 2 {
            self.seek(&self.step.less(1), pace);
        }
        self.offset = self.shown_offset(pace);
    }

    fn seek(&mut self, step: &Step, pace: Pace) {
        let step = self.range.nearest(step);
        // Turning round in mid-move carries on from where the piece is.
        self.offset = if pace.reduces_motion {
            0
        } else if step == self.step {
            self.offset
        } else if step == self.step.more(1) {
            self.offset.max(0) - WHOLE_OFFSET
        } else if step.more(1) == self.step {
            self.offset.min(0) + WHOLE_OFFSET
        } else {
            0
        };
        self.step = step;
        self.waited_micros = 0;
    }

    /// Brings the picture towards the step, at the speed of playback or of a step by hand, whichever is faster.
    fn catch_up(&mut self, micros: u32, pace: Pace) {
        let by_hand = Step::from(micros)
            .times(WHOLE_MOVE)
            .over(STEP_BY_HAND_MICROS);
        let distance = pace.distance(micros).max(by_hand);
        // A distance too large to count covers any offset.
        let distance = distance.to_u32().unwrap_or(u32::MAX);
        self.limit_offset(self.offset.unsigned_abs().saturating_sub(distance));
    }

    fn advance(&mut self, micros: u32, pace: Pace) {
        let distance = pace.distance(micros);
        let to_go = self.offset.min(0).unsigned_abs();
        if let Some(short) = distance.to_u32().filter(|&distance| distance <= to_go) {
            self.offset = -((to_go - short) as i32);
            return;
        }
        // A move counts as soon as it has begun, so this rounds up.
        let rounded_up = distance.less(to_go).more(WHOLE_MOVE - 1);
        let left_of_last_move = WHOLE_MOVE - 1 - rounded_up.remainder(WHOLE_MOVE);
        let next = self.step.plus(&uneven(rounded_up.over(WHOLE_MOVE)));
        if next <= self.range.last {
            self.step = next;
            self.offset = -(left_of_last_move as i32);
        } else {
            self.reach_end(micros, pace);
        }
    }

    fn reach_end(&mut self, micros: u32, pace: Pace) {
        self.stand_at(self.range.last.clone());
        self.waited_micros = self.waited_micros.saturating_add(micros);
        if !pace.looping {
            self.pause(pace);
        } else if self.waited_micros >= LOOP_PAUSE_MICROS {
            self.stand_at(self.range.first.clone());
            self.waited_micros = 0;
        }
    }
}

/// A round stride leaves the step's low bits alone, and the small disks would look frozen. So a long one is made odd,
/// and about a thousandth longer.
fn uneven(stride: Step) -> Step {
    const LONGEST_EXACT_STRIDE: u32 = 31;
    const PRIME_NEAR_A_THOUSAND: u32 = 1021;
    if stride <= LONGEST_EXACT_STRIDE.into() {
        return stride;
    }
    let mut longer = stride.clone().over(PRIME_NEAR_A_THOUSAND).plus(&stride);
    longer.set_bit(0, true);
    longer
}
