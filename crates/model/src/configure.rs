//! Taking options, at first and whenever they change.

use crate::memo::Memo;
use crate::pace::Playback;
use crate::panels::Panels;
use crate::step_field::StepFieldState;
use crate::{
    Attempt, Command, ExerciseAction, Model, Place, Playhead, Solution, Surroundings, Timeline,
};
use anystep_solver::{Error, Field, Fields, Mode, Options, Phase, Range, WrittenMove, Zoom};

fn has_error(errors: &[Error], is_wanted: impl Fn(Field) -> bool) -> bool {
    errors.iter().filter_map(|error| error.field).any(is_wanted)
}

impl Model {
    /// Shows what it can of the options, with a message for each bad one.
    pub fn new(fields: &Fields, surroundings: Surroundings) -> Model {
        let (options, errors) = Options::parse_lenient(fields);
        Model::showing(options, errors, fields, surroundings)
    }

    /// Takes a list in place of the `moves` option. The list may be longer than its text could be.
    pub fn with_moves(
        fields: &Fields,
        surroundings: Surroundings,
        moves: Vec<WrittenMove>,
    ) -> Model {
        let (options, errors) = Options::parse_lenient_with_moves(fields, moves);
        Model::showing(options, errors, fields, surroundings)
    }

    fn showing(
        options: Options,
        mut errors: Vec<Error>,
        fields: &Fields,
        surroundings: Surroundings,
    ) -> Model {
        let mut model = Model {
            surroundings,
            lang: options.lang,
            theme: options.theme,
            look: options.look,
            timeline: Timeline::new(&*options.puzzle),
            solution: match options.moves {
                Some(moves) => Solution::replaced_by(options.spec, moves),
                None => Solution::new(options.spec, options.puzzle),
            },
            is_blank: has_error(&errors, Field::shapes_puzzle),
            option_errors: Vec::new(),
            pending_fields: Vec::new(),
            playhead: Playhead::new(options.range, &options.step),
            playback: Playback {
                speed: options.speed,
                looping: options.looping,
                autoplay: options.autoplay,
                by: options.by,
                block: options.block,
                listing: options.listing,
            },
            attempt: None,
            suspended_attempt: None,
            tentative_attempt: None,
            earlier_attempt: None,
            later_attempt: None,
            shows_drag_hint: false,
            opening_step: options.step.clone(),
            exercise: None,
            work: options.work,
            win: None,
            held_slider: None,
            released_value: None,
            step_field: StepFieldState::default(),
            panels: Panels {
                chosen: options.panels,
                code: options.code,
                first_level: options.attention.level,
                frame_batches: 0,
                shown_bit: options.attention.bit,
            },
            pointed: None,
            followed_disk: options.attention.followed_disk,
            refused_disk: None,
            announces_steps: false,
            segments: Memo::default(),
        };
        model.command(Command::SeekPlace(Place {
            step: options.step,
            event: options.event,
        }));
        errors.extend(
            model
                .restore_attempt(options.attempt.as_ref(), options.mode)
                .err(),
        );
        model.set_zoom(options.attention.zoom);
        model.autoplay();
        model.show_errors(fields, errors);
        model
    }

    /// An option that was not set leaves the reader's own choice alone. A bad puzzle leaves the last picture.
    pub(crate) fn configure(&mut self, fields: &Fields, mut set: Vec<Field>) {
        let (mut options, mut errors) = Options::parse_lenient(fields);
        self.lang = options.lang;
        self.theme = options.theme;
        set.retain(|field| !self.pending_fields.contains(field));
        set.append(&mut self.pending_fields);

        if has_error(&errors, Field::shapes_steps) {
            self.pending_fields = set;
        } else if self.is_blank || !self.has_moves_of(&options) {
            *self = Model::new(fields, self.surroundings);
            return;
        } else {
            // An event alone counts from the step on show.
            if set.contains(&Field::Event) && !set.contains(&Field::Step) {
                let here = fields.clone().with(Field::Step, &self.step().to_string());
                (options, errors) = Options::parse_lenient(&here);
            }
            errors.retain(|error| !self.is_outdated(error, &set));
            self.narrow_frames(fields, &set, &mut options, &mut errors);
            // The moves before an attempt's bad word are still played.
            let is_usable = |field| field == Field::Attempt && options.attempt.is_some();
            set.retain(|&field| {
                is_usable(field) || !errors.iter().any(|error| error.is_about(field))
            });
            errors.extend(self.take_options(options, &set));
        }
        self.show_errors(fields, errors);
    }

    /// A step, an event or an attempt that the reader has moved on from need not fit the options that were set since.
    fn is_outdated(&self, error: &Error, set: &[Field]) -> bool {
        let is_left = |field| match field {
            Field::Step => self.step_field.error().is_none(),
            _ => matches!(field, Field::Event | Field::Attempt),
        };
        error
            .field
            .is_some_and(|field| !set.contains(&field) && is_left(field))
    }

    /// Frames that were right need not fit a new range. Those that do are kept.
    fn narrow_frames(
        &self,
        fields: &Fields,
        set: &[Field],
        options: &mut Options,
        errors: &mut Vec<Error>,
    ) {
        let is_frames = |field| field == Field::Frames;
        let were_right =
            !set.contains(&Field::Frames) && !has_error(&self.option_errors, is_frames);
        if were_right && has_error(errors, is_frames) {
            errors.retain(|error| !error.is_about(Field::Frames));
            let (unconfined, _) = Options::parse_lenient(&fields.clone().without(Field::Range));
            options.look.frames = unconfined.look.frames;
            options
                .look
                .frames
                .retain(|frame| options.range.contains(frame));
        }
    }

    fn has_moves_of(&self, options: &Options) -> bool {
        let own = self.assigned().own_moves().map(|moves| moves.written());
        options.spec == *self.assigned().spec()
            && options.moves.as_ref().map(|moves| moves.written()) == own
    }

    /// Takes the valid options that were `set`, for the same puzzle. An attempt may yet be refused.
    fn take_options(&mut self, options: Options, set: &[Field]) -> Vec<Error> {
        // The reader has no say in these, so they always follow the options, and a bad one falls back on its default.
        self.playback.looping = options.looping;
        self.playback.autoplay = options.autoplay;
        self.panels.chosen = options.panels.clone();
        self.look = options.look.clone();
        let mut errors = Vec::new();
        for phase in Phase::ALL {
            for field in Field::all().filter(|field| field.phase() == phase && set.contains(field))
            {
                errors.extend(self.take_option(field, &options).err());
            }
        }
        errors
    }

    fn take_option(&mut self, field: Field, options: &Options) -> Result<(), Error> {
        match field {
            Field::Code => self.panels.code = options.code,
            Field::Listing => self.set_listing(options.listing),
            Field::By => self.set_by(options.by),
            Field::Block => self.set_block(options.block),
            Field::Speed => self.playback.speed = options.speed.clone(),
            Field::Program if options.work.function == self.work.function => {}
            Field::Program => {
                self.apply_exercise(ExerciseAction::Edit(options.work.function.clone()))
            }
            Field::Answered => self.work.answered = options.work.answered,
            Field::Mistakes => self.work.mistakes = options.work.mistakes,
            Field::Hints => self.work.hints = options.work.hints,
            // A run is played whole.
            Field::Range if self.mode() == Mode::Write => {}
            Field::Range => self.set_range(options.range.clone()),
            Field::Step | Field::Event => {
                self.opening_step = options.step.clone();
                self.seek(Command::SeekPlace(Place {
                    step: options.step.clone(),
                    event: options.event,
                }));
            }
            Field::Mode => {
                // The option takes over at the step, so an attempt from another step does not come back.
                let step = self.playhead.step();
                self.suspended_attempt
                    .take_if(|attempt| options.mode == Mode::Try && attempt.origin() != step);
                self.set_mode(options.mode);
            }
            Field::Attempt => self.restore_attempt(options.attempt.as_ref(), self.mode())?,
            Field::Zoom => self.set_zoom(options.attention.zoom),
            Field::Follow => self.followed_disk = options.attention.followed_disk,
            Field::Level => self.panels.first_level = options.attention.level,
            Field::Bit => self.panels.shown_bit = options.attention.bit,
            Field::Autoplay => {
                self.command(Command::Pause);
                self.autoplay();
            }
            // A change of these makes a new model.
            Field::Puzzle
            | Field::N
            | Field::To
            | Field::Pegs
            | Field::Start
            | Field::Goal
            | Field::Moves => {}
            // These have been taken already, whether they were set or not.
            Field::Loop
            | Field::Panels
            | Field::Lang
            | Field::Theme
            | Field::Ui
            | Field::Board
            | Field::Labels
            | Field::Caption
            | Field::Frames => {}
        }
        Ok(())
    }

    fn set_range(&mut self, range: Range) {
        let nearest = range.nearest(self.step());
        let origin = self.attempt.as_ref().map_or(self.step(), Attempt::origin);
        let is_left_out = nearest != *self.step() || !range.contains(origin);
        for kept in [
            &mut self.suspended_attempt,
            &mut self.earlier_attempt,
            &mut self.later_attempt,
        ] {
            kept.take_if(|attempt| !range.contains(attempt.origin()));
        }
        self.playhead.set_range(range);
        // Seeking begins an attempt again, as its step is no longer in the range.
        if is_left_out && self.attempt.is_some() {
            self.seek(Command::Seek(nearest));
        }
        self.timeline.leave_to(0);
    }

    /// Only a reader who watches has a slider to zoom.
    fn set_zoom(&mut self, zoom: Zoom) {
        if self.mode() == Mode::Watch {
            self.timeline = Timeline::zoomed(&self.solution, self.step(), zoom);
        }
    }

    /// A reader who asked for less motion presses Play themselves.
    fn autoplay(&mut self) {
        if self.playback.autoplay && !self.surroundings.reduces_motion && self.attempt.is_none() {
            self.command(Command::Play);
        }
    }

    fn show_errors(&mut self, fields: &Fields, mut errors: Vec<Error>) {
        let step_error = errors
            .extract_if(.., |error| error.is_about(Field::Step))
            .next();
        match (step_error, fields.get(Field::Step)) {
            (Some(error), Some(typed)) => self.step_field.refuse(typed.to_owned(), error),
            _ if self.step_field.error().is_some() => self.step_field.clear(),
            _ => {}
        }
        self.option_errors = errors;
    }
}
