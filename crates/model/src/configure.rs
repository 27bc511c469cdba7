//! Taking options, at first and whenever they change.

use crate::memo::Memo;
use crate::pace::Playback;
use crate::panels::Panels;
use crate::step_field::StepField;
use crate::{Command, Model, Playhead, Solution, Surroundings, Timeline};
use anystep_solver::{Error, Field, Fields, Options};

fn spoils_puzzle(error: &Error) -> bool {
    error.field.is_some_and(Field::shapes_puzzle)
}

fn is_about_step(error: &Error) -> bool {
    error.field == Some(Field::Step)
}

impl Model {
    /// Shows what it can of the options, with a message for each bad one.
    pub fn new(fields: &Fields, surroundings: Surroundings) -> Model {
        let (options, errors) = Options::salvage(fields);
        let mut model = Model {
            surroundings,
            lang: options.lang,
            theme: options.theme,
            timeline: Timeline::new(&*options.puzzle),
            solution: Solution::new(options.spec, options.puzzle),
            is_blank: errors.iter().any(spoils_puzzle),
            option_errors: Vec::new(),
            waiting: Vec::new(),
            playhead: Playhead::new(options.range, &options.step),
            playback: Playback {
                speed: options.speed,
                looping: options.looping,
                autoplay: options.autoplay,
            },
            attempt: None,
            held_slider: None,
            step_field: StepField::default(),
            panels: Panels {
                chosen: options.panels,
                ..Panels::default()
            },
            pointed: None,
            followed_disk: None,
            announces_steps: false,
            segments: Memo::default(),
        };
        model.set_mode(options.mode);
        model.autoplay();
        model.show_errors(fields, errors);
        model
    }

    /// An option that was not set leaves the reader's own choice alone. A bad puzzle leaves the last picture.
    pub(crate) fn configure(&mut self, fields: &Fields, mut set: Vec<Field>) {
        let (options, mut errors) = Options::salvage(fields);
        self.lang = options.lang;
        self.theme = options.theme;
        set.retain(|field| !self.waiting.contains(field));
        set.append(&mut self.waiting);

        if errors.iter().any(spoils_puzzle) {
            self.waiting = set;
        } else if self.is_blank || options.spec != *self.solution.spec() {
            *self = Model::new(fields, self.surroundings);
            return;
        } else {
            // A step that the reader has long left need not fit a new range.
            if !set.contains(&Field::Step) && self.step_field.error().is_none() {
                errors.retain(|error| !is_about_step(error));
            }
            set.retain(|&field| errors.iter().all(|error| error.field != Some(field)));
            self.take_options(options, &set);
        }
        self.show_errors(fields, errors);
    }

    /// Takes the valid options that were `set`, for the same puzzle.
    fn take_options(&mut self, options: Options, set: &[Field]) {
        self.playback.looping = options.looping;
        self.playback.autoplay = options.autoplay;
        self.panels.chosen = options.panels;
        if set.contains(&Field::Range) {
            self.playhead.set_range(options.range);
            self.timeline.leave_to(0);
        }
        if set.contains(&Field::Speed) {
            self.playback.speed = options.speed;
        }
        if set.contains(&Field::Step) {
            self.seek(Command::Seek(options.step));
        }
        if set.contains(&Field::Mode) {
            self.set_mode(options.mode);
        }
        if set.contains(&Field::Autoplay) {
            self.command(Command::Pause);
            self.autoplay();
        }
    }

    /// A reader who asked for less motion presses Play themselves.
    fn autoplay(&mut self) {
        if self.playback.autoplay && !self.surroundings.reduces_motion && self.attempt.is_none() {
            self.command(Command::Play);
        }
    }

    fn show_errors(&mut self, fields: &Fields, mut errors: Vec<Error>) {
        let step_error = errors.extract_if(.., |error| is_about_step(error)).next();
        match (step_error, fields.get(Field::Step)) {
            (Some(error), Some(typed)) => self.step_field.refuse(typed.to_owned(), error),
            _ if self.step_field.error().is_some() => self.step_field.clear(),
            _ => {}
        }
        self.option_errors = errors;
    }
}
