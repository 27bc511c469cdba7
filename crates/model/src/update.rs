//! The one way in which the player's state changes.

use crate::{
    Action, Command, FieldAction, FollowAction, Model, PanelAction, Place, TransportAction,
    ZoomAction,
};
use anystep_solver::{
    By, Direction, Family, Field, ListingKind, Mode, Panel, Step, disk_move, excerpt, parse_disk,
    step_out, step_over,
};

impl Model {
    pub fn apply(&mut self, action: Action) {
        if !matches!(action, Action::Tick { .. } | Action::Point(_)) {
            self.shows_drag_hint = false;
        }
        match action {
            // A still figure must go on showing what its caption says.
            Action::Zoom(_) | Action::Panel(PanelAction::FlipBit(_)) if self.is_still_figure() => {}
            Action::Open(fields) => *self = Model::new(&fields, self.surroundings),
            Action::Configure { fields, set } => self.configure(&fields, set),
            Action::Surround(surroundings) => self.surroundings = surroundings,
            Action::SetLang(lang) => self.lang = Some(lang),
            Action::SetTheme(theme) => self.theme = theme,
            Action::SetMode(mode) => self.set_mode(mode),
            Action::DismissErrors => self.option_errors.clear(),
            Action::Tick { micros } => self.command_shown(Command::Tick { micros }),
            Action::Point(pointed) => self.pointed = pointed,
            Action::Transport(action) => self.apply_transport(action),
            Action::Slider(action) => self.apply_slider(action),
            Action::Field(action) => self.apply_field(action),
            Action::Zoom(action) => self.apply_zoom(action),
            Action::Follow(action) => self.apply_follow(action),
            Action::Panel(action) => self.apply_panel(action),
            Action::Attempt(action) if self.attempt.is_none() => self.apply_takeover(action),
            Action::Attempt(action) => self.apply_attempt(action),
            Action::Exercise(action) => self.apply_exercise(action),
            Action::ShowRecursion { opens_panels } => self.show_recursion(opens_panels),
        }
        self.keep_invariants();
    }

    fn keep_invariants(&mut self) {
        self.set_exercise_stops();
        if self.surroundings.is_hidden && !self.playhead.is_busy() {
            // No ticks come out of sight, and a move must not be left hanging for a printer.
            self.command(Command::Land { to_go: 0 });
        }
        let step = self.playhead.step();
        self.timeline.follow(step);
        self.tentative_attempt
            .take_if(|attempt| attempt.origin() != step);
        self.step_field.copied.take_if(|copied| copied != step);
    }

    fn apply_transport(&mut self, action: TransportAction) {
        match action {
            TransportAction::Play => self.play(),
            TransportAction::Pause => self.pause(),
            TransportAction::PlayOrPause if self.is_playing() => self.pause(),
            TransportAction::PlayOrPause => self.play(),
            TransportAction::Nudge(direction) => self.seek(Command::Nudge(direction)),
            TransportAction::First => self.go_to(self.playhead.range().first.clone()),
            TransportAction::Last => {
                let range = self.playhead.range();
                self.go_to(self.pace().stops.last_at(range.last.clone(), range));
            }
            TransportAction::SetSpeed(speed) => self.playback.speed = speed,
            TransportAction::SetBy(by) => self.set_by(by),
            TransportAction::SetBlock(block) => self.set_block(block),
            TransportAction::GoTo(place) => self.go_to(place),
            TransportAction::SeekText(text) => self.seek_text(text),
        }
    }

    fn apply_field(&mut self, action: FieldAction) {
        match action {
            FieldAction::Type(text) => self.step_field.type_text(text),
            FieldAction::Commit => {
                if let Some(typed) = self.step_field.commit() {
                    self.pause();
                    self.seek_text(typed);
                }
            }
            FieldAction::Revert => self.step_field.clear(),
            FieldAction::Copied => self.step_field.copied = Some(self.step().clone()),
        }
    }

    fn apply_zoom(&mut self, action: ZoomAction) {
        let puzzle = &*self.solution;
        let step = self.playhead.step();
        match action {
            ZoomAction::In | ZoomAction::Enter(_) if self.exercise.is_some() => {}
            ZoomAction::In if self.attempt.is_some() => {}
            ZoomAction::Enter(call) => {
                self.timeline.enter(puzzle, call);
                self.go_to(self.window().nearest(step));
            }
            ZoomAction::GoTo(step) => self.go_to(step),
            ZoomAction::GoToCall { call, level } => self.go_to(self.place_of(&call, level)),
            ZoomAction::LeaveTo(depth) => self.timeline.leave_to(depth),
            // A list of moves has no calls, and looking for one would go through it all.
            ZoomAction::In if self.solution.own_moves().is_some() => {}
            ZoomAction::In => self.timeline.zoom_in(puzzle, self.playhead.range(), step),
            ZoomAction::Out => self.timeline.zoom_out(),
            ZoomAction::StepOver if self.playback.by == By::Call => self.go_to(self.place_over()),
            ZoomAction::StepOut if self.playback.by == By::Call => self.go_to(self.place_out()),
            ZoomAction::StepOver => {
                self.go_to(step_over(
                    puzzle,
                    self.timeline.unfinished_scope(step),
                    step,
                ));
            }
            ZoomAction::StepOut => {
                self.go_to(step_out(puzzle, self.timeline.unfinished_scope(step), step));
            }
        }
    }

    pub(crate) fn apply_follow(&mut self, action: FollowAction) {
        self.refused_disk = None;
        match action {
            _ if self.solution.spec().kind().family == Family::Stones => {}
            _ if self.exercise.is_some() => {}
            FollowAction::Disk(disk) => {
                let disks = 1..=self.solution.spec().n();
                self.followed_disk = Some(disk).filter(|disk| disks.contains(disk));
            }
            FollowAction::Typed(text) => {
                match parse_disk(Field::Follow, &text, self.solution.spec()) {
                    Ok(disk) => self.followed_disk = Some(disk),
                    Err(_) => self.refused_disk = Some(excerpt(&text)),
                }
            }
            FollowAction::Toggle if self.followed_disk.is_none() => {
                self.followed_disk = match self.solution.move_at(self.step()) {
                    Some(played) => played.disk(),
                    // Before the first move, the smallest disk is the one to watch.
                    None => self.zoom().can_follow_disk.filter(|&can| can).and(Some(1)),
                };
            }
            FollowAction::Toggle | FollowAction::Stop => self.followed_disk = None,
            FollowAction::Jump(direction) => {
                if let Some(number) = self.move_of_followed_disk(direction) {
                    self.go_to(number);
                }
            }
        }
    }

    /// The number of the followed disk's nearest move within the range.
    pub(crate) fn move_of_followed_disk(&self, direction: Direction) -> Option<Step> {
        let number = disk_move(&*self.solution, self.followed_disk?, self.step(), direction)?;
        self.playhead.range().contains(&number).then_some(number)
    }

    fn apply_panel(&mut self, action: PanelAction) {
        match action {
            PanelAction::Toggle(panel) => {
                self.panels.chosen = Some(panel.toggled_among(self.panels()))
            }
            PanelAction::SetCode(language) => self.panels.code = language,
            PanelAction::SetListing(listing) => self.choose_listing(listing),
            PanelAction::MoreFrames => self.panels.frame_batches += 1,
            PanelAction::FewerFrames => self.panels.frame_batches = 0,
            PanelAction::PageCalls(skipped) => {
                let is_default = skipped == 0 && !self.is_going_down();
                self.panels.first_level = (!is_default).then_some(skipped + 1);
            }
            PanelAction::PageBits(disk) => self.panels.shown_bit = disk,
            PanelAction::FlipBit(place) => {
                let mut flipped = self.step().clone();
                flipped.set_bit(place, !flipped.bit(place));
                self.pause();
                // The step is passed as text, so that one outside the range is refused with the usual message.
                self.seek_text(flipped.to_string());
            }
        }
    }

    /// Gives a command to the solution's playhead.
    pub(crate) fn command(&mut self, command: Command) {
        let pace = self
            .playback
            .pace(&self.solution, self.surroundings.reduces_motion);
        self.playhead.apply(command, pace);
    }

    /// Gives a command to the playhead that the board follows.
    fn command_shown(&mut self, command: Command) {
        let pace = self.playback.pace_by_move(self.surroundings.reduces_motion);
        match &mut self.attempt {
            Some(attempt) => attempt.command(command, pace),
            None => self.command(command),
        }
    }

    /// Without panels, it is the stops at each call that show the recursion.
    fn show_recursion(&mut self, opens_panels: bool) {
        self.set_mode(Mode::Watch);
        self.set_listing(ListingKind::Solve);
        if opens_panels {
            for panel in [Panel::Tree, Panel::Code] {
                if !self.panels().contains(&panel) {
                    self.apply_panel(PanelAction::Toggle(panel));
                }
            }
        } else {
            self.set_by(By::Call);
        }
        self.apply_transport(TransportAction::First);
        self.command(Command::Land { to_go: 0 });
        if !self.surroundings.reduces_motion {
            self.play();
        }
    }

    /// Playing the solution sets an attempt aside.
    fn play(&mut self) {
        self.step_field.clear();
        if self.attempt.is_some() {
            self.set_mode(Mode::Watch);
        }
        self.command(Command::Play);
    }

    fn pause(&mut self) {
        self.announces_steps = true;
        self.command_shown(Command::Pause);
    }

    /// All navigation ends here. An attempt begins again from the new step.
    pub(crate) fn seek(&mut self, command: Command) {
        self.step_field.clear();
        self.announces_steps = true;
        self.command(command);
        if self.attempt.is_some() {
            self.take_over();
        }
    }

    pub(crate) fn go_to(&mut self, place: impl Into<Place>) {
        self.pause();
        self.seek(Command::SeekPlace(place.into()));
    }

    fn is_in_motion(&self) -> bool {
        self.attempt.is_none() && (self.playhead.is_busy() || self.playhead.wants_ticks())
    }

    fn seek_text(&mut self, text: String) {
        match self
            .playhead
            .range()
            .parse_step(&text, self.solution.total())
        {
            // A framework hands back each step that it is told of, which must not disturb the move.
            Ok(step) if step == *self.step() && self.is_in_motion() => self.step_field.clear(),
            Ok(step) => self.seek(Command::Seek(step)),
            Err(error) => self.step_field.refuse(text, error),
        }
    }
}
