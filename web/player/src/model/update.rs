//! The one function that changes the player's state.

use super::{Action, Draft, Model, Trial};
use anystep_model::{Command, slider};
use anystep_scene::Frame;
use anystep_solver::*;

impl Model {
    pub fn apply(&mut self, action: Action) {
        let (step, depth) = (self.playhead.step().clone(), self.timeline.depth());
        let is_news = !matches!(action, Action::Reset(_));
        self.act(action);
        if self.host.is_hidden && !self.playhead.is_busy() {
            // No frames come out of sight, and the move must not be left hanging for a printer.
            self.playhead.apply(Command::Land(0));
        }
        self.timeline.follow(self.playhead.step());
        if depth != self.timeline.depth() {
            self.zoomed.take();
        }
        if step != *self.playhead.step() {
            (self.step_has_changed, self.has_copied) = (is_news, false);
            self.current.take();
        }
        let (number, _) = self.active().moment();
        if number != self.frame.number {
            self.redraw();
        }
    }

    pub(super) fn redraw(&mut self) {
        let (number, _) = self.active().moment();
        self.frame = match &self.trial {
            Some(trial) => trial.attempt.frame(&number),
            None => Frame::of(self.puzzle(), &number),
        };
    }

    fn act(&mut self, action: Action) {
        let step = self.playhead.step();
        match action {
            Action::Configure(fields, set) => self.configure(&fields, set),
            Action::Reset(fields) => self.reset(&fields),
            Action::SetHost(host) => self.set_host(host),
            Action::Restyle(lang, theme) => (self.options.lang, self.options.theme) = (lang, theme),
            Action::Resize(size) => self.size = size,

            Action::Playhead(command) => self.command(command),
            Action::Toggle => self.command(if self.is_playing() {
                Command::Pause
            } else {
                Command::Play
            }),
            Action::Jump(step) => self.jump(step),
            Action::ChooseSpeed(index) => {
                self.playhead.speed = self
                    .playhead
                    .speeds()
                    .get(index)
                    .unwrap_or(&self.playhead.speed)
                    .clone();
            }
            Action::GrabSlider => {
                self.grip = Some(slider::value(&self.zoomed().window, &self.playhead))
            }
            Action::Slide(value) => self.slide(value),
            Action::ReleaseSlider => {
                self.grip = None;
                self.command(Command::Release);
            }
            Action::Leap(direction) => {
                let window = &self.zoomed().window;
                let leap = window.moves().over(10).more(1);
                self.jump(window.nearest(&if direction == Direction::Back {
                    step.since(&leap)
                } else {
                    step.plus(&leap)
                }));
            }

            Action::FocusField if self.draft.is_none() && self.is_playing() => {
                self.draft = Some(Draft {
                    text: self.digits().to_owned(),
                    is_edited: false,
                });
            }
            Action::FocusField => {}
            Action::Type(text) => {
                self.draft = Some(Draft {
                    text,
                    is_edited: true,
                })
            }
            Action::CommitField => {
                if let Some(draft) = self.draft.take().filter(|draft| draft.is_edited) {
                    self.command(Command::Pause);
                    self.seek_text(draft.text);
                }
            }
            Action::RevertField => self.clear_field(),
            Action::SeekText(text) => self.seek_text(text),
            Action::Copied(has_copied) => self.has_copied = has_copied,

            Action::Enter(call) => {
                self.timeline.enter(call);
                self.zoomed.take();
                self.jump(self.zoomed().window.nearest(self.playhead.step()));
            }
            Action::LeaveTo(depth) => self.timeline.leave_to(depth),
            Action::ZoomIn => {
                self.timeline
                    .zoom_in(&*self.options.puzzle, self.playhead.range(), step)
            }
            Action::ZoomOut => self
                .timeline
                .leave_to(self.timeline.depth().saturating_sub(1)),
            Action::StepOver => self.jump(step_over(self.puzzle(), self.scope_ahead(), step)),
            Action::StepOut => self.jump(step_out(self.puzzle(), self.scope_ahead(), step)),
            Action::ChooseDisk(disk) => self.chosen_disk = disk,
            Action::DiskMove(direction) => {
                let found = self
                    .chosen_disk
                    .and_then(|disk| disk_move(self.puzzle(), disk, step, direction));
                found
                    .filter(|found| self.options.range.contains(found))
                    .into_iter()
                    .for_each(|found| self.jump(found));
            }

            Action::Point(pointed) => self.pointed = pointed,
            Action::ShowPanel(panel) => self.options.panels = Some(vec![panel]),
            Action::PageCalls(page) => self.calls_page = page,
            Action::PageBits(page) => self.bits_page = page,
            Action::FlipBit(index) => {
                let mut flipped = step.clone();
                flipped.set_bit(index, !step.bit(index));
                self.command(Command::Pause);
                // As text, so that a step outside the range is refused with the usual message.
                self.seek_text(flipped.to_string());
            }

            Action::SetMode(mode) => self.set_mode(mode),
            Action::Try(action) => {
                if let Some(trial) = &mut self.trial {
                    self.announces = true;
                    if trial.apply(action) {
                        self.redraw();
                    }
                }
            }
        }
    }

    /// The innermost call in the breadcrumb that still has moves to make.
    fn scope_ahead(&self) -> &Call {
        let mut crumbs = (0..=self.timeline.depth())
            .rev()
            .map(|depth| self.timeline.crumb(depth));
        crumbs
            .find(|call| call.last() > *self.playhead.step())
            .unwrap_or(self.puzzle().root())
    }

    pub(super) fn command(&mut self, command: Command) {
        let is_seek = matches!(
            command,
            Command::Seek(_) | Command::Nudge(_) | Command::Drag(..)
        );
        if is_seek || command == Command::Play {
            self.clear_field();
        }
        self.announces |= is_seek || command == Command::Pause;
        match &mut self.trial {
            Some(trial) if matches!(command, Command::Tick(_) | Command::Pause) => {
                trial.attempt.playhead.apply(command)
            }
            Some(_) if is_seek => {
                self.playhead.apply(command);
                self.set_mode(Mode::Try);
            }
            Some(_) if command == Command::Play => {
                self.set_mode(Mode::Watch);
                self.playhead.apply(command);
            }
            _ => self.playhead.apply(command),
        }
    }

    fn jump(&mut self, step: Step) {
        self.command(Command::Pause);
        self.command(Command::Seek(step));
    }

    /// Without a pointer on the slider, as from a screen reader, each change lands at once and makes at least one move.
    fn slide(&mut self, value: String) {
        let (before, drag) = (
            self.playhead.step().clone(),
            slider::drag(&self.zoomed().window, &value),
        );
        let is_between = matches!(drag, Command::Drag(_, 1..));
        self.command(drag);
        if self.grip.is_some() {
            self.grip = Some(value);
            return;
        }
        let direction = if *self.playhead.step() > before {
            Direction::Forward
        } else {
            Direction::Back
        };
        self.command(Command::Release);
        if is_between && *self.playhead.step() == before {
            self.command(Command::Nudge(direction));
        }
    }

    fn seek_text(&mut self, text: String) {
        match self.options.range.parse_step(&text, self.puzzle().total()) {
            Ok(step) => self.command(Command::Seek(step)),
            Err(error) => {
                self.clear_field();
                self.errors.insert(0, error);
                self.draft = Some(Draft {
                    text,
                    is_edited: true,
                });
            }
        }
    }

    fn clear_field(&mut self) {
        self.draft = None;
        // On the page, the options of a damaged address are gone once the reader moves on.
        self.errors
            .retain(|error| error.field != Some(Field::Step) && !self.host.is_page);
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.playhead.rest();
        self.timeline.leave_to(0);
        (self.options.mode, self.pointed) = (mode, None);
        self.trial = (mode == Mode::Try).then(|| Trial::new(&self.options, &self.playhead));
        self.redraw();
    }
}
