//! Handles pointers, keys and screen readers on the slider.

use crate::attempt::TAP_SLOP;
use crate::{Command, Model, Playhead, SliderAction, slider};
use anystep_scene::Point;
use anystep_solver::Direction;

/// Page Up and Page Down cross the slider in this many leaps.
const LEAPS: u32 = 10;

/// A pointer that is down on the slider.
pub(crate) struct SliderGrab {
    /// The range input's own value.
    pub value: String,
    /// The playhead to restore if the browser takes the gesture over.
    before: Playhead,
    gesture: Gesture,
}

enum Gesture {
    /// A finger that may yet scroll the page. What the input has `asked` for waits.
    Undecided {
        origin: Point,
        asked: Option<String>,
    },
    Sliding,
    Scrolling,
}

impl SliderGrab {
    pub fn is_undecided(&self) -> bool {
        matches!(self.gesture, Gesture::Undecided { .. })
    }
}

impl Model {
    pub(crate) fn apply_slider(&mut self, action: SliderAction) {
        match action {
            SliderAction::Grab => self.hold_slider(Gesture::Sliding),
            SliderAction::Touch(origin) => self.hold_slider(Gesture::Undecided {
                origin,
                asked: None,
            }),
            SliderAction::MoveFinger(point) => self.judge_gesture(point),
            SliderAction::Slide(value) => self.slide(value),
            SliderAction::Release => {
                // A finger that has gone nowhere has tapped.
                self.begin_sliding();
                self.released_value = self.held_slider.take().map(|grab| grab.value);
                self.command(Command::Release);
            }
            SliderAction::Cancel => {
                if let Some(grab) = self.held_slider.take()
                    && matches!(grab.gesture, Gesture::Sliding)
                    && grab.before.range() == self.playhead.range()
                    && self.attempt.is_none()
                {
                    self.playhead = grab.before;
                }
                self.command(Command::Release);
            }
            SliderAction::Leap(direction) => self.leap(direction),
        }
    }

    fn hold_slider(&mut self, gesture: Gesture) {
        self.held_slider = Some(SliderGrab {
            value: slider::value(&self.window(), &self.playhead, self.pace()),
            before: self.playhead.clone(),
            gesture,
        });
    }

    fn judge_gesture(&mut self, point: Point) {
        let Some(grab) = &mut self.held_slider else {
            return;
        };
        match grab.gesture {
            Gesture::Undecided { origin, .. } if origin.distance(point) > TAP_SLOP => {
                if origin.is_beside(point) {
                    self.begin_sliding();
                } else {
                    grab.gesture = Gesture::Scrolling;
                }
            }
            Gesture::Undecided { .. } | Gesture::Sliding | Gesture::Scrolling => {}
        }
    }

    fn begin_sliding(&mut self) {
        if let Some(grab) = &mut self.held_slider
            && let Gesture::Undecided { asked, .. } = &mut grab.gesture
        {
            let asked = asked.take();
            grab.gesture = Gesture::Sliding;
            if let Some(value) = asked {
                self.slide(value);
            }
        }
    }

    fn slide(&mut self, value: String) {
        if self.held_slider.is_none() && self.released_value.take().as_ref() == Some(&value) {
            return;
        }
        let Some(drag) = slider::drag(&self.window(), &value) else {
            return;
        };
        let Some(grab) = &mut self.held_slider else {
            return self.slide_without_pointer(&value, drag);
        };
        match &mut grab.gesture {
            Gesture::Undecided { asked, .. } => *asked = Some(value),
            Gesture::Scrolling => {}
            Gesture::Sliding => {
                grab.value = value;
                self.seek(drag);
            }
        }
    }

    /// A change without a pointer, as from a screen reader, lands at once and makes at least one move.
    fn slide_without_pointer(&mut self, value: &str, drag: Command) {
        if let Some(direction) = slider::increment(&self.slider().value, value) {
            return self.seek(Command::Nudge(direction));
        }
        let is_between_steps = matches!(drag, Command::Drag { to_go: 1.., .. });
        let before = self.step().clone();
        self.seek(drag);
        let direction = if *self.step() > before {
            Direction::Forward
        } else {
            Direction::Back
        };
        self.command(Command::Release);
        if is_between_steps && *self.step() == before {
            self.seek(Command::Nudge(direction));
        }
    }

    fn leap(&mut self, direction: Direction) {
        let window = self.window();
        let leap = window.moves().over(LEAPS).more(1);
        let target = match direction {
            Direction::Back => self.step().since(&leap),
            Direction::Forward => self.step().plus(&leap),
        };
        self.go_to(window.nearest(&target));
    }
}
