//! The player's state, and what follows from it. It touches no DOM.

mod action;
mod configure;
mod trial;
mod update;

pub use action::{Action, TryAction};
pub(crate) use configure::has_step_error;
pub use trial::{Note, Trial};

use anystep_model::{Playhead, Segment, Timeline};
use anystep_scene::{Caption, Frame, Map, Shade, Size};
use anystep_solver::*;
use std::borrow::Cow;
use std::cell::OnceCell;

/// What the surroundings say, where the options do not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Host {
    pub lang: Lang,
    pub shade: Shade,
    pub reduces_motion: bool,
    pub is_hidden: bool,
    /// The page offers every panel, and shows the errors of its own fields.
    pub is_page: bool,
}

/// What the reader is pointing at in a panel or on the timeline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointed {
    Pieces(Span),
    Peg(Peg),
}

/// Text in the step field that playback must not overwrite.
pub(crate) struct Draft {
    pub text: String,
    is_edited: bool,
}

pub struct Model {
    pub(crate) host: Host,
    /// The last options that were taken, as text and as read.
    fields: Fields,
    pub(crate) options: Options,
    /// No valid puzzle has been asked for yet.
    pub(crate) is_blank: bool,
    pub(crate) errors: Vec<Error>,
    pub(crate) size: Size,

    pub(crate) playhead: Playhead,
    pub(crate) timeline: Timeline,
    pub(crate) trial: Option<Trial>,
    /// The slider's own value while it is held.
    pub(crate) grip: Option<String>,
    pub(crate) draft: Option<Draft>,
    pub(crate) has_copied: bool,
    /// Whether the last change came from the reader, who then wants to hear of it.
    pub(crate) announces: bool,
    pub(crate) step_has_changed: bool,

    pub(crate) chosen_disk: Option<u32>,
    pub(crate) pointed: Option<Pointed>,
    pub(crate) calls_page: Option<u32>,
    pub(crate) bits_page: Option<u32>,

    /// The move being drawn. These three are kept between the frames of an animation.
    pub(crate) frame: Frame,
    current: OnceCell<Current>,
    zoomed: OnceCell<Zoomed>,
}

/// What follows from the step.
pub(crate) struct Current {
    pub played: Option<Move>,
    digits: OnceCell<String>,
    innermost: OnceCell<Stack>,
}

/// What follows from the call in view.
pub(crate) struct Zoomed {
    pub window: Range,
    pub segments: Vec<Segment>,
    map: OnceCell<Option<Map>>,
}

impl Model {
    pub fn lang(&self) -> Lang {
        self.options.lang.unwrap_or(self.host.lang)
    }

    pub fn shade(&self) -> Shade {
        self.host.shade.under(self.options.theme)
    }

    pub fn host(&self) -> Host {
        self.host
    }

    pub fn spec(&self) -> &Spec {
        &self.options.spec
    }

    pub fn puzzle(&self) -> &dyn Puzzle {
        &*self.options.puzzle
    }

    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    pub fn is_busy(&self) -> bool {
        self.active().is_busy()
    }

    pub fn is_playing(&self) -> bool {
        self.active().is_playing()
    }

    pub fn errors(&self) -> &[Error] {
        &self.errors
    }

    /// The options that would open the player as it is now.
    pub fn options(&self) -> Options {
        let (step, speed) = (self.playhead.step().clone(), self.playhead.speed.clone());
        Options {
            step,
            speed,
            ..self.options.clone()
        }
    }

    /// The step in decimal.
    pub fn digits(&self) -> &str {
        self.current()
            .digits
            .get_or_init(|| self.playhead.step().to_string())
    }

    /// The playhead that the board follows.
    pub(crate) fn active(&self) -> &Playhead {
        self.trial
            .as_ref()
            .map_or(&self.playhead, |trial| &trial.attempt.playhead)
    }

    pub(crate) fn wants_ticks(&self) -> bool {
        !self.is_blank && !self.host.is_hidden && self.active().wants_ticks()
    }

    pub(crate) fn panels(&self) -> &[Panel] {
        self.options
            .panels
            .as_deref()
            .unwrap_or(if self.host.is_page {
                &[Panel::Calls]
            } else {
                &[]
            })
    }

    pub(crate) fn current(&self) -> &Current {
        self.current.get_or_init(|| {
            let is_drawn = self.trial.is_none() && self.frame.number == *self.playhead.step();
            let played = if is_drawn {
                self.frame.played
            } else {
                self.puzzle().move_at(self.playhead.step())
            };
            Current {
                played,
                digits: OnceCell::new(),
                innermost: OnceCell::new(),
            }
        })
    }

    /// The position that the panels describe. While a move is being undone, the frame is a step ahead of it.
    pub(crate) fn settled(&self) -> Cow<'_, State> {
        let mut state = Cow::Borrowed(&self.frame.state);
        if let Some(played) = self
            .frame
            .played
            .filter(|_| self.frame.number != *self.active().step())
        {
            state.to_mut().force(played.reversed());
        }
        state
    }

    pub(crate) fn caption(&self) -> Caption {
        Caption::new(
            self.playhead.step(),
            self.puzzle().total(),
            self.current().played,
            self.lang(),
        )
    }

    /// How many calls the calls panel shows at a time.
    pub(crate) fn calls_shown(&self) -> u32 {
        if self.host.is_page { 8 } else { 5 }
    }

    /// The last few of the calls that are open.
    pub(crate) fn innermost(&self) -> &Stack {
        self.current().innermost.get_or_init(|| {
            let calls = |skip, limit| self.puzzle().calls_at(self.playhead.step(), skip, limit);
            calls(
                calls(0, 0).depth.saturating_sub(self.calls_shown()),
                self.calls_shown(),
            )
        })
    }

    pub(crate) fn zoomed(&self) -> &Zoomed {
        self.zoomed.get_or_init(|| {
            let range = self.playhead.range();
            let segments = self.timeline.segments(self.puzzle(), range);
            Zoomed {
                window: self.timeline.window(range),
                segments,
                map: OnceCell::new(),
            }
        })
    }

    pub(crate) fn map(&self) -> Option<&Map> {
        self.zoomed()
            .map
            .get_or_init(|| Map::new(self.puzzle(), self.timeline.scope()))
            .as_ref()
    }
}
