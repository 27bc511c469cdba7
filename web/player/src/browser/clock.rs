//! Animation frames, asked for only while something moves.

use gloo::render::{AnimationFrame, request_animation_frame};
use yew::Callback;

/// The first frame has no earlier one to be timed against.
const USUAL_FRAME_MILLIS: f64 = 16.0;
/// After a stall, playback resumes rather than leaps.
const LONGEST_FRAME_MILLIS: f64 = 250.0;

pub(crate) struct Clock {
    /// Gets each frame's time, to be passed to [`Clock::elapsed_micros`].
    on_frame: Callback<f64>,
    /// Dropping it cancels the frame.
    request: Option<AnimationFrame>,
    last_time: Option<f64>,
}

impl Clock {
    pub fn new(on_frame: Callback<f64>) -> Clock {
        Clock {
            on_frame,
            request: None,
            last_time: None,
        }
    }

    /// Asks for one more frame, unless one is on its way.
    pub fn run(&mut self) {
        if self.request.is_none() {
            let on_frame = self.on_frame.clone();
            self.request = Some(request_animation_frame(move |time| on_frame.emit(time)));
        }
    }

    pub fn stop(&mut self) {
        self.request = None;
        self.last_time = None;
    }

    /// Takes delivery of a frame, and returns the time since the last.
    pub fn elapsed_micros(&mut self, time: f64) -> u32 {
        self.request = None;
        let millis = match self.last_time.replace(time) {
            Some(last) => (time - last).min(LONGEST_FRAME_MILLIS),
            None => USUAL_FRAME_MILLIS,
        };
        (millis * 1000.0) as u32
    }
}
