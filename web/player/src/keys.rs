//! The keyboard. A key that the player uses, or that is typed into it, goes no further: hosts have hotkeys.

use crate::browser::target;
use crate::model::TryAction;
use crate::{Action, Model, Store};
use anystep_model::Command;
use anystep_solver::{Direction, Peg};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

enum Outcome {
    Act(Action),
    /// Move the focus along a row of buttons that share one tab stop.
    Rove(Option<Element>),
    /// Let the control have it, but not the host.
    Keep,
    Pass,
}

/// Serves `keydown`, and keeps the same keys' `keypress` and `keyup` from the host.
pub fn handle_key(store: &Store, event: &KeyboardEvent) {
    let Some(control) = target(event) else { return };
    let outcome = outcome(&store.model(), event, &control);
    if !matches!(outcome, Outcome::Pass) {
        event.stop_propagation();
    }
    if matches!(outcome, Outcome::Pass | Outcome::Keep) || event.type_() != "keydown" {
        return;
    }
    event.prevent_default();
    match outcome {
        Outcome::Act(action) => store.dispatch(action),
        Outcome::Rove(Some(next)) => drop(next.unchecked_into::<HtmlElement>().focus()),
        _ => {}
    }
}

fn outcome(model: &Model, event: &KeyboardEvent, control: &Element) -> Outcome {
    let is = |selector| control.matches(selector).unwrap_or(false);
    let nudge = |direction| Action::Playhead(Command::Nudge(direction));
    let (key, is_command) = (event.key(), event.ctrl_key() || event.meta_key());
    if key == "Tab" {
        return Outcome::Pass;
    }
    if is("select, input:not([type=range])") {
        return match key.as_str() {
            _ if !is("[part=step-input]") || event.is_composing() => Outcome::Keep,
            "Enter" => Outcome::Act(Action::CommitField),
            "Escape" => Outcome::Act(Action::RevertField),
            "ArrowUp" => Outcome::Act(nudge(Direction::Forward)),
            "ArrowDown" => Outcome::Act(nudge(Direction::Back)),
            _ => Outcome::Keep,
        };
    }
    if is("button") && (key == " " || key == "Enter") {
        return Outcome::Keep;
    }
    if let Some(trial) = &model.trial {
        let pegs = model.frame.state.towers().map_or(0, |towers| towers.pegs());
        return Outcome::Act(Action::Try(match key.as_str() {
            "z" | "Z" if is_command && !event.shift_key() => TryAction::Undo,
            "z" | "Z" | "y" if is_command => TryAction::Redo,
            _ if is_command || event.alt_key() => return Outcome::Pass,
            "ArrowLeft" => TryAction::MoveCursor(Direction::Back),
            "ArrowRight" => TryAction::MoveCursor(Direction::Forward),
            " " | "Enter" => TryAction::Choose(trial.cursor),
            "Escape" if trial.held.is_some() => TryAction::Cancel,
            _ => match key
                .chars()
                .next()
                .filter(|_| key.len() == 1)
                .and_then(|name| Peg::named(name, pegs))
            {
                Some(peg) => TryAction::Choose(peg.0.into()),
                None => return Outcome::Pass,
            },
        }));
    }
    let (is_slider, is_roving, range) = (is("input"), is(".roving > *"), model.playhead.range());
    Outcome::Act(match key.as_str() {
        _ if is_command || event.alt_key() => return Outcome::Pass,
        "ArrowLeft" if is_roving => return Outcome::Rove(control.previous_element_sibling()),
        "ArrowRight" if is_roving => return Outcome::Rove(control.next_element_sibling()),
        "ArrowLeft" => nudge(Direction::Back),
        "ArrowRight" => nudge(Direction::Forward),
        "ArrowDown" if is_slider => nudge(Direction::Back),
        "ArrowUp" if is_slider => nudge(Direction::Forward),
        "PageDown" if is_slider => Action::Leap(Direction::Back),
        "PageUp" if is_slider => Action::Leap(Direction::Forward),
        "Home" => Action::Jump(range.first.clone()),
        "End" => Action::Jump(range.last.clone()),
        " " if event.repeat() => return Outcome::Rove(None),
        " " => Action::Toggle,
        "+" | "=" => Action::ZoomIn,
        "-" => Action::ZoomOut,
        _ => return Outcome::Pass,
    })
}
