//! The caption, the slider, the transport and the step field.

use crate::slider_input::SliderGrab;
use crate::{Model, Stops, slider};
use anystep_scene::Caption;
use anystep_solver::{Range, Speed, Step};
use anystep_words as words;

/// While the step races, a number of more bits than this is shortened in the field.
const MOST_RACING_BITS: u32 = 128;
/// A slider on a phone has about this many pixels, so a thumb cannot pick out more steps.
const MOST_STEPS_BY_THUMB: u32 = 255;

#[derive(Clone, Debug, PartialEq)]
pub struct SliderView {
    /// The steps at its two ends.
    pub window: Range,
    pub value: String,
    /// A finger is on it that has yet to show whether it slides or scrolls.
    pub awaits_gesture: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TransportView {
    pub can_rewind: bool,
    pub can_advance: bool,
    pub is_playing: bool,
    /// Whether a press always makes one move.
    pub is_by_move: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpeedView {
    pub range: Range,
    pub speed: Speed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FieldView {
    pub text: String,
    /// The text is the step in full, and not a draft or a short form.
    pub is_digits: bool,
    /// What Copy takes, whatever the text is.
    pub step: Step,
    /// Playback is changing the text.
    pub is_running: bool,
    pub is_refused: bool,
    /// The slider cannot reach every step, or the field holds the reader's own text.
    pub is_needed: bool,
    pub is_copied: bool,
}

impl Model {
    /// `None` only if the solver is at fault.
    pub fn caption(&self) -> Option<Caption> {
        if let Some(caption) = self.stride_caption() {
            return Some(caption);
        }
        let played = self.solution.frame(self.step())?.played;
        Some(Caption::new(
            self.step(),
            self.solution.total(),
            played,
            self.peg_names(),
            self.lang(),
        ))
    }

    /// What a screen reader should say now, given the caption.
    pub fn announcement(&self, caption: &Caption) -> String {
        if self.step_field.copied.is_some() {
            words::player::COPIED.get(self.lang()).to_owned()
        } else if self.announces_steps && !self.is_busy() {
            caption.sentence()
        } else {
            String::new()
        }
    }

    pub fn slider(&self) -> SliderView {
        let window = self.window();
        let value = match &self.held_slider {
            Some(grab) => grab.value.clone(),
            None => slider::value(&window, &self.playhead, self.pace()),
        };
        SliderView {
            window,
            value,
            awaits_gesture: self
                .held_slider
                .as_ref()
                .is_some_and(SliderGrab::is_undecided),
        }
    }

    pub fn transport(&self) -> TransportView {
        TransportView {
            can_rewind: !self.playhead.is_at_first(),
            can_advance: self.playhead.can_advance(self.pace().stops),
            is_playing: self.playhead.is_playing(),
            is_by_move: matches!(self.pace().stops, Stops::EveryMove),
        }
    }

    pub fn speed(&self) -> SpeedView {
        SpeedView {
            range: self.playhead.range().clone(),
            speed: self.playback.speed.clone(),
        }
    }

    pub fn step_field(&self) -> FieldView {
        let step = self.step();
        let (text, is_digits) = match self.step_field.draft() {
            Some(draft) => (draft.to_owned(), false),
            None if self.is_busy() && step.bits() > MOST_RACING_BITS => {
                (step.brief(self.lang()), false)
            }
            None => (step.to_string(), true),
        };
        FieldView {
            text,
            is_digits,
            step: step.clone(),
            is_running: self.is_playing() && self.step_field.draft().is_none(),
            is_refused: self.step_field.error().is_some(),
            is_needed: self.step_field.draft().is_some()
                || self.range().moves() > MOST_STEPS_BY_THUMB.into(),
            is_copied: self.step_field.copied.is_some(),
        }
    }
}
