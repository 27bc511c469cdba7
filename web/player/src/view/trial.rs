//! What `mode=try` shows in place of the transport.

use super::{View, icons};
use crate::model::{Note, Trial, TryAction};
use crate::{Action, words};
use anystep_scene::{Advice, Caption, Command, Target, describe_move, describe_state, length, runs};
use anystep_solver::{Cell, Mode, Peg, State, Step};
use yew::prelude::*;

impl View<'_> {
    pub(super) fn is_solved_by_reader(&self) -> bool {
        let is_at_rest = |trial: &Trial| trial.held.is_none() && !trial.attempt.playhead.wants_ticks();
        let has_moved = |trial: &Trial| *trial.attempt.playhead.step() > trial.attempt.playhead.range().first;
        self.model.trial.as_ref().is_some_and(|trial| is_at_rest(trial) && has_moved(trial))
            && self.model.frame.state == self.model.puzzle().rules().goal
    }

    /// A button over each peg or cell. They share one tab stop.
    pub(super) fn spots(&self, trial: &Trial, targets: &[Target]) -> Html {
        let state = &self.model.frame.state;
        let stacks = state.towers().map(|towers| towers.stacks()).unwrap_or_default();
        let spot = |&Target { spot, area }: &Target| {
            let label = match state.row().map(|row| row.cell(spot)) {
                Some(Some(Cell::White)) => self.fill(words::CELL_SPOT, &[&spot, &self.say(words::WHITE)]),
                Some(Some(Cell::Black)) => self.fill(words::CELL_SPOT, &[&spot, &self.say(words::BLACK)]),
                Some(_) => self.fill(words::CELL_SPOT, &[&spot, &self.say(words::EMPTY)]),
                None => self.fill(words::PEG_SPOT, &[&Peg(spot as u8), &runs(&stacks[spot as usize], self.lang)]),
            };
            html! {
                <rect key={spot} class="spot" role="button" aria-label={label} data-spot={spot.to_string()}
                    tabindex={if spot == trial.cursor { "0" } else { "-1" }} rx="6"
                    x={length(area.x)} y={length(area.y)} width={length(area.width)} height={length(area.height)}/>
            }
        };
        targets.iter().map(spot).collect()
    }

    fn note(&self, trial: &Trial, state: &State) -> String {
        let (count, goal) = (trial.attempt.playhead.step(), &self.model.puzzle().rules().goal);
        let hint = |words, played| self.fill(words, &[&describe_move(played, self.lang)]);
        match (&trial.note, trial.held) {
            (Some(Note::Refused(rule)), _) => rule.message(self.lang),
            (Some(Note::Advice(Advice::Shortest(played))), _) => hint(words::HINT_SHORTEST, *played),
            (Some(Note::Advice(Advice::Follow(played))), _) => hint(words::HINT_FOLLOW, *played),
            (Some(Note::Advice(Advice::Return(_))), _) => self.say(words::HINT_RETURN).into(),
            (None, Some(held)) => {
                let piece = match state.towers().and_then(|towers| towers.top(Peg(held.spot as u8))) {
                    Some(disk) => self.fill(words::DISK, &[&disk]),
                    None => self.fill(words::CELLS, &[&held.spot, &(held.spot + 1)]),
                };
                self.fill(words::HOLDING, &[&piece])
            }
            _ if state == goal => self.fill(
                if *count <= trial.best { words::SOLVED_BEST } else { words::SOLVED },
                &[&count.brief(self.lang)],
            ),
            _ => {
                let stone = |cell: &Cell| self.say(if *cell == Cell::White { words::WHITE } else { words::BLACK });
                let goal = match goal.row().map(|row| row.cells()) {
                    Some([_, _, first, second, ..]) => self.fill(words::ALTERNATING, &[&stone(first), &stone(second)]),
                    _ => describe_state(goal, self.lang),
                };
                self.fill(words::HOW_TO_MOVE, &[&goal])
            }
        }
    }

    pub(super) fn trial(&self, trial: &Trial) -> Html {
        let (playhead, state) = (&trial.attempt.playhead, trial.attempt.state());
        let (left, is_open) = (trial.attempt.moves_left(&state), state != self.model.puzzle().rules().goal);
        let score = |count: &Step, left: Option<&Step>| Caption {
            lead: self.fill(words::SCORE, &[&count.brief(self.lang), &trial.best.brief(self.lang)]),
            action: left.map(|left| self.fill(words::MOVES_LEFT, &[&left.brief(self.lang)])).unwrap_or_default(),
        };
        let ample = trial.best.clone().times(10);
        let offer = |is_offered: bool, action| is_offered.then_some(Action::Try(action));
        let helper = match &trial.note {
            Some(Note::Advice(Advice::Return(_))) => self.text_button(words::RETURN, offer(true, TryAction::Return)),
            _ => self.text_button(words::HINT, offer(is_open, TryAction::Hint)),
        };
        let finisher = match playhead.is_playing() {
            true => self.text_button(words::PAUSE, Some(Action::Playhead(Command::Pause))),
            false => self.text_button(words::FINISH, offer(is_open, TryAction::Finish)),
        };
        let is_refusal = matches!(trial.note, Some(Note::Refused(_)));
        html! { <>
            {self.caption(&score(playhead.step(), left.as_ref()), score(&ample, left.as_ref().map(|_| &ample)))}
            <p class={if is_refusal { "note refusal" } else if is_open { "note" } else { "note praise" }}
                part={is_refusal.then_some("error")} role="status">{self.note(trial, &state)}</p>
            <div class="transport trial">
                {self.icon_button(icons::UNDO, words::UNDO, offer(*playhead.step() > playhead.range().first, TryAction::Undo))}
                {self.icon_button(icons::REDO, words::REDO, offer(*playhead.step() < playhead.range().last, TryAction::Redo))}
                {helper}
                if left.is_some() { {finisher} }
                {self.text_button(words::WATCH, Some(Action::SetMode(Mode::Watch)))}
            </div>
        </> }
    }
}
