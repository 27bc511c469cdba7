//! The player's state. Each fact has one home here, and everything else is derived.

use crate::exercise::{Exercise, Win};
use crate::memo::Memo;
use crate::pace::Playback;
use crate::panels::Panels;
use crate::slider_input::SliderGrab;
use crate::step_field::StepFieldState;
use crate::{Attempt, Pace, Playhead, Segment, Solution, Timeline};
use anystep_scene::{Position, Shade};
use anystep_solver::{
    Attention, By, Call, CodeLanguage, Descent, Error, Family, Field, Fields, Lang, ListingKind,
    Look, Mode, OpenCalls, Options, Panel, Peg, PegNames, Range, Span, Step, Theme, Walk, Work,
    Zoom,
};
use std::rc::Rc;

/// What the player's surroundings say, where its options do not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surroundings {
    pub lang: Lang,
    pub shade: Shade,
    pub panels: &'static [Panel],
    /// The panels of the stones, whose flat board leaves room for more.
    pub stones_panels: &'static [Panel],
    pub reduces_motion: bool,
    /// Out of sight, time stands still.
    pub is_hidden: bool,
}

impl Surroundings {
    /// The panels of a puzzle whose options name none.
    pub fn usual_panels(&self, family: Family) -> &'static [Panel] {
        match family {
            Family::Towers => self.panels,
            Family::Stones => self.stones_panels,
        }
    }
}

/// What the reader is pointing at in a panel or on the timeline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointed {
    Pieces(Span),
    Peg(Peg),
}

pub struct Model {
    pub(crate) surroundings: Surroundings,
    pub(crate) lang: Option<Lang>,
    pub(crate) theme: Theme,
    pub(crate) look: Look,

    /// Another puzzle gets another model. Only a run in `mode=write` replaces it.
    pub(crate) solution: Solution,
    /// No valid puzzle has been asked for, and `solution` is only a stand-in.
    pub(crate) is_blank: bool,
    /// What is wrong with the options, except for the step, whose error stands in its field.
    pub(crate) option_errors: Vec<Error>,
    /// Options that were set while the puzzle's own were invalid. They take effect once those are fixed.
    pub(crate) pending_fields: Vec<Field>,

    pub(crate) playhead: Playhead,
    pub(crate) playback: Playback,
    pub(crate) timeline: Timeline,
    /// The attempt on show, which exists only in `mode=try`.
    pub(crate) attempt: Option<Attempt>,
    /// The attempt that is set aside while the reader watches the solution.
    pub(crate) suspended_attempt: Option<Attempt>,
    /// The attempt that a drag has begun while watching. It counts once the piece is dropped.
    pub(crate) tentative_attempt: Option<Attempt>,
    /// An attempt from another step, which Undo returns to from the start of the one on show.
    pub(crate) earlier_attempt: Option<Attempt>,
    /// An attempt from another step, which Redo returns to from the end of the one on show.
    pub(crate) later_attempt: Option<Attempt>,
    /// The reader has just tapped a piece, which only a drag moves.
    pub(crate) shows_drag_hint: bool,

    /// The step at which the reader was set the puzzle. An attempt from a later one wins nothing.
    pub(crate) opening_step: Step,
    pub(crate) exercise: Option<Exercise>,
    pub(crate) work: Work,
    pub(crate) win: Option<Win>,

    pub(crate) held_slider: Option<SliderGrab>,
    /// The slider's value as it was let go, which Firefox then reports once more.
    pub(crate) released_value: Option<String>,
    pub(crate) step_field: StepFieldState,
    pub(crate) panels: Panels,
    pub(crate) pointed: Option<Pointed>,
    pub(crate) followed_disk: Option<u32>,
    /// What the reader has typed as the disk to follow, if no disk has that number.
    pub(crate) refused_disk: Option<String>,
    /// Screen readers are told of a step only once the reader has moved the player.
    pub(crate) announces_steps: bool,

    pub(crate) segments: Memo<(Call, Range), Rc<Vec<Segment>>>,
}

impl Model {
    pub fn lang(&self) -> Lang {
        self.lang.unwrap_or(self.surroundings.lang)
    }

    pub fn shade(&self) -> Shade {
        self.surroundings.shade.under(self.theme)
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    pub fn peg_names(&self) -> &PegNames {
        &self.look.peg_names
    }

    pub fn surroundings(&self) -> Surroundings {
        self.surroundings
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Whether there is no puzzle to show, because none of those asked for was valid.
    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// The step of the solution. During an attempt, the one at which the reader stopped watching.
    pub fn step(&self) -> &Step {
        self.playhead.step()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn mode(&self) -> Mode {
        match self.exercise {
            Some(Exercise::Write { .. }) => Mode::Write,
            Some(Exercise::Predict) => Mode::Predict,
            None if self.attempt.is_some() => Mode::Try,
            None => Mode::Watch,
        }
    }

    pub fn pointed(&self) -> Option<Pointed> {
        self.pointed
    }

    pub fn is_busy(&self) -> bool {
        self.shown_playhead().is_busy()
    }

    pub fn is_playing(&self) -> bool {
        self.shown_playhead().is_playing()
    }

    /// Whether an [`Action::Tick`](crate::Action::Tick) would change anything that can be seen.
    pub fn wants_ticks(&self) -> bool {
        !self.is_blank && !self.surroundings.is_hidden && self.shown_playhead().wants_ticks()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.step_field
            .error()
            .into_iter()
            .chain(&self.option_errors)
    }

    /// An exercise has none, as they would give its answers away.
    pub fn panels(&self) -> &[Panel] {
        if self.exercise.is_some() {
            return &[];
        }
        let usual = match self.solution.own_moves() {
            Some(_) => &[],
            None => self
                .surroundings
                .usual_panels(self.solution.spec().kind().family),
        };
        self.panels.chosen.as_deref().unwrap_or(usual)
    }

    /// The panels that a reader can choose among.
    pub fn offered_panels(&self) -> Vec<Panel> {
        let mut offered = self.solution.spec().kind().panels.to_vec();
        if self.solution.own_moves().is_some() {
            offered.retain(|panel| !panel.explains_solution());
        }
        if self.attempt.is_some() {
            offered.retain(|panel| matches!(panel, Panel::Map | Panel::Pegs));
        }
        offered
    }

    /// The panels that stand apart from the board. The tree and the steps stand under the slider.
    pub fn side_panels(&self) -> impl Iterator<Item = Panel> {
        let panels = self.panels().iter().copied();
        panels.filter(|panel| !matches!(panel, Panel::Tree | Panel::Steps))
    }

    /// The options that would open the player as it is now.
    pub fn options(&self) -> Options {
        let assigned = self.assigned();
        // A run of a learner's function is not kept, and nor is the place in it.
        let is_run = self.mode() == Mode::Write;
        let (step, range, zoom) = if is_run {
            (Step::ZERO, Range::whole(assigned.total()), Zoom::default())
        } else {
            let zoom = self.timeline.as_option(self.step(), &self.solution);
            (self.step().clone(), self.range().clone(), zoom)
        };
        Options {
            spec: assigned.spec().clone(),
            puzzle: assigned.puzzle(),
            moves: assigned.own_moves().cloned(),
            step,
            range,
            autoplay: self.playback.autoplay,
            looping: self.playback.looping,
            speed: self.playback.speed.clone(),
            panels: self.panels.chosen.clone(),
            mode: self.mode(),
            lang: self.lang,
            theme: self.theme,
            code: self.panels.code,
            listing: self.playback.listing,
            by: self.playback.by,
            event: self.playhead.place().event,
            block: self.playback.block,
            look: self.look.clone(),
            attention: Attention {
                zoom,
                followed_disk: self.followed_disk,
                level: self.panels.first_level,
                bit: self.panels.shown_bit,
            },
            attempt: self.kept_attempt().and_then(Attempt::transcript),
            work: self.work.clone(),
        }
    }

    /// The options of an address that shows what is on screen. Once paused, it no longer plays by itself.
    pub fn address(&self) -> Fields {
        let mut options = self.options();
        options.autoplay &= self.playhead.is_playing();
        options.fields()
    }

    pub fn is_looping(&self) -> bool {
        self.playback.looping
    }

    pub fn range(&self) -> &Range {
        self.playhead.range()
    }

    /// The language that was chosen for the code panel.
    pub fn code_language(&self) -> CodeLanguage {
        self.panels.code
    }

    /// The solution's calls and returns, with its hops.
    pub fn walk(&self) -> Walk<'_> {
        Walk::new(&*self.solution, self.playback.block)
    }

    /// The program that the code panel shows, and that stepping by call follows.
    pub fn listing(&self) -> ListingKind {
        self.playback.shown_listing(&self.solution)
    }

    /// `None` unless the listing is one.
    pub(crate) fn descent(&self) -> Option<Descent<'_>> {
        Descent::new(&*self.solution, self.listing())
    }

    /// The calls that are open now. A descent is shown whole, unless the reader is going down it.
    pub fn open_calls(&self) -> OpenCalls {
        let step = self.step();
        let event = self.playhead.place().event;
        let Some(descent) = self.descent() else {
            return self.walk().open_calls(step, event);
        };
        if self.is_going_down() {
            descent.open_calls(step, event)
        } else {
            descent.open_calls(step, descent.last_level(step))
        }
    }

    /// Whether the reader is taking a descent level by level. While the steps race by, they want its answers.
    pub(crate) fn is_going_down(&self) -> bool {
        let stops_at_levels = self.playback.by == By::Call || self.playhead.place().event > 0;
        self.descent().is_some() && stops_at_levels && !self.is_dragged() && !self.skips_moves()
    }

    /// The position on the board once its pieces have come to rest.
    pub fn position(&self) -> Option<Rc<Position>> {
        self.frame(self.shown_playhead().step())
    }

    /// The pace of the playhead that the board follows.
    pub(crate) fn pace(&self) -> Pace<'_> {
        let reduces_motion = self.surroundings.reduces_motion;
        match self.attempt {
            Some(_) => self.playback.pace_by_move(reduces_motion),
            None => self.playback.pace(&self.solution, reduces_motion),
        }
    }

    /// The playhead that the board follows.
    pub(crate) fn shown_playhead(&self) -> &Playhead {
        self.attempt
            .as_ref()
            .map_or(&self.playhead, Attempt::playhead)
    }

    /// A frame of whatever the board follows. `None` only if the solver is at fault, as playheads keep to their range.
    pub(crate) fn frame(&self, number: &Step) -> Option<Rc<Position>> {
        let frame = match &self.attempt {
            Some(attempt) => attempt.frame(number).map(Rc::new),
            None => self.solution.frame(number),
        };
        debug_assert!(frame.is_some(), "no frame for a step within the range");
        frame
    }

    /// The steps that the slider spans.
    pub(crate) fn window(&self) -> Range {
        self.timeline.window(self.playhead.range())
    }

    /// The parts of the call in view.
    pub(crate) fn segments(&self) -> Rc<Vec<Segment>> {
        let range = self.playhead.range();
        let inputs = (self.timeline.scope().clone(), range.clone());
        self.segments.get(&inputs, || {
            Rc::new(self.timeline.segments(&*self.solution, range))
        })
    }
}
