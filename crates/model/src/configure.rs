//! Taking options, at first and whenever they change.

use crate::memo::Memo;
use crate::pace::Playback;
use crate::panels::Panels;
use crate::step_field::StepField;
use crate::{Attempt, Command, Model, Place, Playhead, Solution, Surroundings, Timeline};
use anystep_solver::view::{Attention, OptionName, Refusal, Setting, ViewOptions, Zoom};
use anystep_solver::{Field, Fields, Mode, WrittenMove};

fn spoils_puzzle(error: &Refusal) -> bool {
    error.name.shapes_puzzle()
}

fn is_about_step(error: &Refusal) -> bool {
    error.name == Field::Step.into()
}

fn is_about_frames(error: &Refusal) -> bool {
    error.name == Setting::Frames.into()
}

impl Model {
    /// Shows what it can of the options, with a message for each bad one.
    pub fn new(fields: &Fields, surroundings: Surroundings) -> Model {
        let (view, errors) = ViewOptions::salvage(fields);
        Model::showing(view, errors, fields, surroundings)
    }

    /// The same with a list in place of the `moves` option, which may be longer than its text could be.
    pub fn with_moves(
        fields: &Fields,
        surroundings: Surroundings,
        moves: Vec<WrittenMove>,
    ) -> Model {
        let (view, errors) = ViewOptions::salvage_with_moves(fields, moves);
        Model::showing(view, errors, fields, surroundings)
    }

    fn showing(
        view: ViewOptions,
        mut errors: Vec<Refusal>,
        fields: &Fields,
        surroundings: Surroundings,
    ) -> Model {
        let options = view.base;
        let mut model = Model {
            surroundings,
            lang: options.lang,
            theme: options.theme,
            look: view.look,
            timeline: Timeline::new(&*options.puzzle),
            solution: match view.moves {
                Some(moves) => Solution::replaced_by(options.spec, moves),
                None => Solution::new(options.spec, options.puzzle),
            },
            is_blank: errors.iter().any(spoils_puzzle),
            option_errors: Vec::new(),
            waiting: Vec::new(),
            playhead: Playhead::new(options.range, &options.step),
            playback: Playback {
                speed: options.speed,
                looping: options.looping,
                autoplay: options.autoplay,
                by: view.by,
                block: view.block,
            },
            attempt: None,
            waiting_attempt: None,
            held_slider: None,
            released_value: None,
            step_field: StepField::default(),
            panels: Panels {
                chosen: view.panels,
                code: view.code,
                first_level: view.attention.level,
                shown_bit: view.attention.bit,
            },
            pointed: None,
            followed_disk: view.attention.followed_disk,
            refused_disk: None,
            announces_steps: false,
            segments: Memo::default(),
        };
        model.command(Command::SeekPlace(Place {
            step: options.step,
            event: view.event,
        }));
        errors.extend(model.restore_attempt(view.attempt.as_ref(), options.mode));
        model.set_zoom(view.attention.zoom);
        model.autoplay();
        model.show_errors(fields, errors);
        model
    }

    /// An option that was not set leaves the reader's own choice alone. A bad puzzle leaves the last picture.
    pub(crate) fn configure(&mut self, fields: &Fields, mut set: Vec<OptionName>) {
        let (mut view, mut errors) = ViewOptions::salvage(fields);
        self.lang = view.base.lang;
        self.theme = view.base.theme;
        set.retain(|name| !self.waiting.contains(name));
        set.append(&mut self.waiting);

        if errors.iter().any(|error| error.name.shapes_steps()) {
            self.waiting = set;
        } else if self.is_blank || !self.has_moves_of(&view) {
            *self = Model::new(fields, self.surroundings);
            return;
        } else {
            // An event alone counts from the step on show.
            if set.contains(&Setting::Event.into()) && !set.contains(&Field::Step.into()) {
                let here = fields.clone().with(Field::Step, &self.step().to_string());
                (view, errors) = ViewOptions::salvage(&here);
            }
            // A step that the reader has long left need not fit a new range.
            if !set.contains(&Field::Step.into()) && self.step_field.error().is_none() {
                errors.retain(|error| !is_about_step(error));
            }
            // Nor need an event that was meant for another step.
            if !set.contains(&Setting::Event.into()) {
                errors.retain(|error| error.name != Setting::Event.into());
            }
            // Nor an attempt that the reader has since gone on with.
            if !set.contains(&Setting::Attempt.into()) {
                errors.retain(|error| error.name != Setting::Attempt.into());
            }
            self.narrow_frames(fields, &set, &mut view, &mut errors);
            set.retain(|&name| errors.iter().all(|error| error.name != name));
            errors.extend(self.take_options(view, &set));
        }
        self.show_errors(fields, errors);
    }

    /// Frames that were right need not fit a new range. Those that do are kept.
    fn narrow_frames(
        &self,
        fields: &Fields,
        set: &[OptionName],
        view: &mut ViewOptions,
        errors: &mut Vec<Refusal>,
    ) {
        let were_right = !set.contains(&Setting::Frames.into())
            && !self.option_errors.iter().any(is_about_frames);
        if were_right && errors.iter().any(is_about_frames) {
            errors.retain(|error| !is_about_frames(error));
            let (unconfined, _) = ViewOptions::salvage(&fields.clone().without(Field::Range));
            view.look.frames = unconfined.look.frames;
            let range = &view.base.range;
            view.look.frames.retain(|frame| range.contains(frame));
        }
    }

    fn has_moves_of(&self, view: &ViewOptions) -> bool {
        let own = self.solution.own_moves().map(|moves| moves.written());
        view.base.spec == *self.solution.spec()
            && view.moves.as_ref().map(|moves| moves.written()) == own
    }

    /// Takes the valid options that were `set`, for the same puzzle. An attempt may yet be refused.
    fn take_options(&mut self, view: ViewOptions, set: &[OptionName]) -> Option<Refusal> {
        let options = view.base;
        self.playback.looping = options.looping;
        self.playback.autoplay = options.autoplay;
        self.panels.chosen = view.panels;
        self.look = view.look;
        if set.contains(&Setting::Code.into()) {
            self.panels.code = view.code;
        }
        if set.contains(&Setting::By.into()) {
            self.set_by(view.by);
        }
        if set.contains(&Setting::Block.into()) {
            self.set_block(view.block);
        }
        if set.contains(&Field::Range.into()) {
            // Through `seek`, so that an attempt begins again if its step is left out.
            let nearest = options.range.nearest(self.step());
            let origin = self.attempt.as_ref().map_or(self.step(), Attempt::origin);
            let is_left_out = nearest != *self.step() || !options.range.contains(origin);
            self.waiting_attempt
                .take_if(|attempt| !options.range.contains(attempt.origin()));
            self.playhead.set_range(options.range);
            if is_left_out && self.attempt.is_some() {
                self.seek(Command::Seek(nearest));
            }
            self.timeline.leave_to(0);
        }
        if set.contains(&Field::Speed.into()) {
            self.playback.speed = options.speed;
        }
        if set.contains(&Field::Step.into()) || set.contains(&Setting::Event.into()) {
            self.seek(Command::SeekPlace(Place {
                step: options.step,
                event: view.event,
            }));
        }
        if set.contains(&Field::Mode.into()) {
            // The option takes over at the step, so an attempt from another step does not come back.
            let step = self.playhead.step();
            self.waiting_attempt
                .take_if(|attempt| options.mode == Mode::Try && attempt.origin() != step);
            self.set_mode(options.mode);
        }
        let mut refusal = None;
        if set.contains(&Setting::Attempt.into()) {
            refusal = self.restore_attempt(view.attempt.as_ref(), self.mode());
        }
        self.take_attention(view.attention, set);
        if set.contains(&Field::Autoplay.into()) {
            self.command(Command::Pause);
            self.autoplay();
        }
        refusal
    }

    fn take_attention(&mut self, attention: Attention, set: &[OptionName]) {
        if set.contains(&Setting::Zoom.into()) {
            self.set_zoom(attention.zoom);
        }
        if set.contains(&Setting::Follow.into()) {
            self.followed_disk = attention.followed_disk;
        }
        if set.contains(&Setting::Level.into()) {
            self.panels.first_level = attention.level;
        }
        if set.contains(&Setting::Bit.into()) {
            self.panels.shown_bit = attention.bit;
        }
    }

    /// An attempt has no slider to zoom.
    fn set_zoom(&mut self, zoom: Zoom) {
        if self.attempt.is_none() {
            self.timeline = Timeline::zoomed(&self.solution, self.step(), zoom);
        }
    }

    /// A reader who asked for less motion presses Play themselves.
    fn autoplay(&mut self) {
        if self.playback.autoplay && !self.surroundings.reduces_motion && self.attempt.is_none() {
            self.command(Command::Play);
        }
    }

    fn show_errors(&mut self, fields: &Fields, mut errors: Vec<Refusal>) {
        let step_error = errors.extract_if(.., |error| is_about_step(error)).next();
        match (step_error, fields.get(Field::Step)) {
            (Some(refusal), Some(typed)) => self.step_field.refuse(typed.to_owned(), refusal.error),
            _ if self.step_field.error().is_some() => self.step_field.clear(),
            _ => {}
        }
        self.option_errors = errors;
    }
}
