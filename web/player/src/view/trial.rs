//! What `mode=try` shows in place of the transport.

use super::markup::{Attr, El, div, el};
use super::{View, icons};
use crate::model::{Note, Trial, TryAction};
use crate::{Action, words};
use anystep_model::{Advice, Command};
use anystep_scene::{Caption, Target, describe_move, describe_state, length, runs};
use anystep_solver::{Cell, Mode, Peg, State, Step};

impl View<'_> {
    pub(super) fn is_solved_by_reader(&self) -> bool {
        let is_at_rest =
            |trial: &Trial| trial.held.is_none() && !trial.attempt.playhead.wants_ticks();
        let has_moved =
            |trial: &Trial| *trial.attempt.playhead.step() > trial.attempt.playhead.range().first;
        self.model
            .trial
            .as_ref()
            .is_some_and(|trial| is_at_rest(trial) && has_moved(trial))
            && self.model.frame.state == self.model.puzzle().rules().goal
    }

    /// A button over each peg or cell. They share one tab stop.
    pub(super) fn spots(&self, trial: &Trial, targets: &[Target]) -> El {
        let state = &self.model.frame.state;
        let stacks = state
            .towers()
            .map(|towers| towers.stacks())
            .unwrap_or_default();
        let spot = |&Target { spots, area }: &Target| {
            let spot = spots.middle();
            let label = match state.row().map(|row| row.cell(spot)) {
                Some(Some(Cell::White)) => {
                    self.fill(words::CELL_SPOT, &[&spot, &self.say(words::WHITE)])
                }
                Some(Some(Cell::Black)) => {
                    self.fill(words::CELL_SPOT, &[&spot, &self.say(words::BLACK)])
                }
                Some(_) => self.fill(words::CELL_SPOT, &[&spot, &self.say(words::EMPTY)]),
                None => self.fill(
                    words::PEG_SPOT,
                    &[&Peg(spot as u8), &runs(&stacks[spot as usize], self.lang)],
                ),
            };
            el("rect")
                .key(spot)
                .class("spot")
                .set(Attr::Role, "button")
                .put(Attr::Label, label)
                .put(Attr::Spot, spot.to_string())
                .set(
                    Attr::Tabindex,
                    if spot == trial.cursor { "0" } else { "-1" },
                )
                .put(Attr::X, length(area.x))
                .put(Attr::Y, length(area.y))
                .put(Attr::Width, length(area.width))
                .put(Attr::Height, length(area.height))
        };
        el("g").each(targets.iter().map(spot))
    }

    fn note(&self, trial: &Trial, state: &State) -> String {
        let (count, goal) = (
            trial.attempt.playhead.step(),
            &self.model.puzzle().rules().goal,
        );
        let hint = |words, played| self.fill(words, &[&describe_move(played, self.lang)]);
        match (&trial.note, trial.held) {
            (Some(Note::Refused(rule)), _) => rule.message(self.lang),
            (Some(Note::Advice(Advice::Shortest(played))), _) => {
                hint(words::HINT_SHORTEST, *played)
            }
            (Some(Note::Advice(Advice::Follow(played))), _) => hint(words::HINT_FOLLOW, *played),
            (Some(Note::Advice(Advice::Return(_))), _) => self.say(words::HINT_RETURN).into(),
            (None, Some(held)) => {
                let piece = match state
                    .towers()
                    .and_then(|towers| towers.top(Peg(held.spot as u8)))
                {
                    Some(disk) => self.fill(words::DISK, &[&disk]),
                    None => self.fill(words::CELLS, &[&held.spot, &(held.spot + 1)]),
                };
                self.fill(words::HOLDING, &[&piece])
            }
            _ if state == goal && *count == trial.attempt.playhead.range().first => {
                self.say(words::AT_GOAL).into()
            }
            _ if state == goal => self.fill(
                if *count <= trial.best {
                    words::SOLVED_BEST
                } else {
                    words::SOLVED
                },
                &[&count.brief(self.lang)],
            ),
            _ => {
                let stone = |cell: &Cell| {
                    self.say(if *cell == Cell::White {
                        words::WHITE
                    } else {
                        words::BLACK
                    })
                };
                let goal = match goal.row().map(|row| row.cells()) {
                    Some([_, _, first, second, ..]) => {
                        self.fill(words::ALTERNATING, &[&stone(first), &stone(second)])
                    }
                    _ => describe_state(goal, self.lang),
                };
                match self.model.frame.played.filter(|_| {
                    *count > trial.attempt.playhead.range().first && !self.model.is_busy()
                }) {
                    Some(played) => {
                        self.fill(words::MOVED, &[&describe_move(played, self.lang), &goal])
                    }
                    None => self.fill(words::HOW_TO_MOVE, &[&goal]),
                }
            }
        }
    }

    pub(super) fn trial(&self, stage: El, trial: &Trial) -> El {
        let (playhead, state) = (&trial.attempt.playhead, trial.attempt.state());
        let (left, is_open) = (
            trial.attempt.moves_left(&state),
            state != self.model.puzzle().rules().goal,
        );
        let score = |count: &Step, left: Option<&Step>| Caption {
            lead: self.fill(
                words::SCORE,
                &[&count.brief(self.lang), &trial.best.brief(self.lang)],
            ),
            action: left
                .map(|left| self.fill(words::MOVES_LEFT, &[&left.brief(self.lang)]))
                .unwrap_or_default(),
        };
        let ample = trial.best.clone().times(10);
        let hinter = match &trial.note {
            Some(Note::Advice(Advice::Return(_))) => {
                self.text_button(words::RETURN, true, Action::Try(TryAction::Return))
            }
            _ => self.text_button(words::HINT, is_open, Action::Try(TryAction::Hint)),
        };
        let finisher = || match playhead.is_playing() {
            true => self.text_button(words::PAUSE, true, Action::Playhead(Command::Pause)),
            false => self.text_button(words::FINISH, is_open, Action::Try(TryAction::Finish)),
        };
        let is_refusal = matches!(trial.note, Some(Note::Refused(_)));
        let note = el("p")
            .class(if is_refusal {
                "note refusal"
            } else {
                ["note praise", "note"][usize::from(is_open)]
            })
            .set_if(is_refusal, Attr::Part, "error")
            .set(Attr::Role, "status")
            .text(self.note(trial, &state));
        let (step, range) = (playhead.step(), playhead.range());
        let buttons = div("transport trial")
            .with(self.icon_button(
                icons::UNDO,
                words::UNDO,
                *step > range.first,
                Action::Try(TryAction::Undo),
            ))
            .with(self.icon_button(
                icons::REDO,
                words::REDO,
                *step < range.last,
                Action::Try(TryAction::Redo),
            ))
            .with(hinter)
            .maybe(left.is_some().then(finisher))
            .with(self.text_button(words::WATCH, true, Action::SetMode(Mode::Watch)));
        let caption = self.caption(
            score(step, left.as_ref()),
            score(&ample, left.as_ref().map(|_| &ample)),
        );
        stage.with(caption).with(note).with(buttons)
    }
}
