//! Taking options, at first and whenever they change.

use super::{Draft, Host, Model};
use anystep_model::{Command, Playhead, Timeline};
use anystep_scene::{Frame, Size};
use anystep_solver::{Error, Field, Fields, Mode, Options};
use std::cell::OnceCell;

/// Until the board has been measured.
const FIRST_SIZE: Size = Size {
    width: 640.0,
    height: 240.0,
};

fn spoils_puzzle(error: &Error) -> bool {
    error.field.is_some_and(Field::shapes_puzzle)
}

pub(crate) fn has_step_error(errors: &[Error]) -> bool {
    errors.iter().any(|error| error.field == Some(Field::Step))
}

impl Model {
    /// Shows what it can of the options, with a message for each bad one.
    pub fn new(fields: &Fields, host: Host) -> Model {
        let (options, errors) = Options::salvage(fields);
        let mut playhead = Playhead::new(options.range.clone(), &options.step);
        (playhead.speed, playhead.looping) = (options.speed.clone(), options.looping);
        let mut model = Model {
            host,
            fields: fields.clone(),
            is_blank: !host.is_page && errors.iter().any(spoils_puzzle),
            errors: Vec::new(),
            size: FIRST_SIZE,
            timeline: Timeline::new(&*options.puzzle),
            trial: None,
            grip: None,
            draft: None,
            has_copied: false,
            announces: false,
            step_has_changed: false,
            chosen_disk: None,
            pointed: None,
            calls_page: None,
            bits_page: None,
            frame: Frame::of(&*options.puzzle, playhead.step()),
            current: OnceCell::new(),
            zoomed: OnceCell::new(),
            playhead,
            options,
        };
        model.set_host(host);
        if model.options.mode == Mode::Try {
            model.set_mode(model.options.mode);
        }
        model.start_if_asked();
        model.report(fields, errors);
        model
    }

    /// Begins afresh in the same host, at the same size.
    pub(super) fn reset(&mut self, fields: &Fields) {
        *self = Model {
            size: self.size,
            ..Model::new(fields, self.host)
        };
    }

    pub(super) fn set_host(&mut self, host: Host) {
        self.host = host;
        self.playhead.reduces_motion = host.reduces_motion;
        if let Some(trial) = &mut self.trial {
            trial.attempt.playhead.reduces_motion = host.reduces_motion;
        }
    }

    /// A reader who asked for less motion presses play themselves.
    fn start_if_asked(&mut self) {
        if self.options.autoplay && !self.host.reduces_motion && self.trial.is_none() {
            self.playhead.apply(Command::Play);
        }
    }

    fn report(&mut self, fields: &Fields, mut errors: Vec<Error>) {
        if has_step_error(&errors) {
            self.draft = fields.get(Field::Step).map(|text| Draft {
                text: text.to_owned(),
                is_edited: true,
            });
        } else if has_step_error(&self.errors) {
            self.draft = None;
        }
        errors.retain(|error| !(self.host.is_page && spoils_puzzle(error)));
        self.errors = errors;
    }

    /// An option that was not set leaves the reader's own choice alone. A bad puzzle leaves the last picture.
    pub(super) fn configure(&mut self, fields: &Fields, set: u32) {
        let (mut options, mut errors) = Options::salvage(fields);
        if errors.iter().any(spoils_puzzle) {
            (self.options.lang, self.options.theme) = (options.lang, options.theme);
            return self.report(fields, errors);
        }
        if self.is_blank || options.spec != self.options.spec {
            return self.reset(fields);
        }
        let before = std::mem::replace(&mut self.fields, fields.clone());
        let is_set =
            |field: Field| before.get(field) != fields.get(field) || set >> field as u32 & 1 == 1;
        // A step that the reader has long left need not fit a new range.
        if !is_set(Field::Step) && !has_step_error(&self.errors) {
            errors.retain(|error| error.field != Some(Field::Step));
        }
        let is_bad = |field| errors.iter().any(|error| error.field == Some(field));
        let has_changed = |field| is_set(field) && !is_bad(field);
        if is_bad(Field::Range) {
            options.range = self.options.range.clone();
        }
        if !has_changed(Field::Mode) {
            options.mode = self.options.mode;
        }
        self.playhead.looping = options.looping;
        self.playhead.set_range(options.range.clone());
        self.options = options;
        if has_changed(Field::Range) {
            self.timeline.leave_to(0);
            self.zoomed.take();
        }
        if has_changed(Field::Speed) {
            self.playhead.speed = self.options.speed.clone();
        }
        if has_changed(Field::Step) {
            self.command(Command::Seek(self.options.step.clone()));
        }
        if has_changed(Field::Mode) {
            self.set_mode(self.options.mode);
        }
        if has_changed(Field::Autoplay) {
            self.playhead.apply(Command::Pause);
            self.start_if_asked();
        }
        self.report(fields, errors);
    }
}
