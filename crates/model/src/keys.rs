//! What each key does. A key that the player uses, or that is typed into it, must go no further: hosts have hotkeys.

use crate::{
    Action, Attempt, AttemptAction, FieldAction, Model, SliderAction, TransportAction, ZoomAction,
};
use anystep_scene::TreeDirection;
use anystep_solver::{Direction, Mode, Peg, State};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Key<'a> {
    /// The value of `KeyboardEvent.key`.
    pub name: &'a str,
    /// Whether Control or Command is down.
    pub has_command: bool,
    pub has_alt: bool,
    pub has_shift: bool,
    pub is_repeat: bool,
    /// Whether an input method is using the key.
    pub is_composing: bool,
    /// The player fills the screen.
    pub is_presenting: bool,
}

/// The kind of control that has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    StepField,
    /// Any other field.
    Field,
    /// It is worked with the up and down arrows, so left and right stay the player's.
    Menu,
    Link,
    Slider,
    Button,
    /// One of a row of buttons that share a tab stop.
    ButtonInRow,
    /// A call in the recursion tree.
    TreeNode,
    /// A row or tile of the steps.
    ListedStep,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub enum KeyOutcome {
    Act(Action),
    /// Move the focus along the row of buttons.
    MoveFocus(Direction),
    /// Neither the control nor the host gets the key.
    Swallow,
    /// The control gets the key, but the host does not.
    LeaveToControl,
    LeaveToHost,
}

/// What a key does to the tree's focused node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TreeKey {
    Go(TreeDirection),
    Choose,
}

pub fn outcome(model: &Model, key: Key, focus: Focus) -> KeyOutcome {
    // Stepping on would give away what the learner is asked.
    if model.mode() == Mode::Predict {
        return match focus {
            Focus::Other => KeyOutcome::LeaveToHost,
            _ if key.name == "Tab" => KeyOutcome::LeaveToHost,
            _ => KeyOutcome::LeaveToControl,
        };
    }
    if key.is_presenting
        && model.attempt().is_none()
        && let Some(direction) = presenter_key(key)
    {
        return KeyOutcome::Act(nudge(direction));
    }
    let presses_button = matches!(key.name, " " | "Enter");
    match focus {
        _ if key.name == "Tab" => KeyOutcome::LeaveToHost,
        Focus::StepField if !key.is_composing => in_step_field(key),
        Focus::StepField | Focus::Field => KeyOutcome::LeaveToControl,
        Focus::Menu if !matches!(key.name, "ArrowLeft" | "ArrowRight") => {
            KeyOutcome::LeaveToControl
        }
        Focus::Link if key.name == "Enter" => KeyOutcome::LeaveToControl,
        Focus::Button | Focus::ButtonInRow | Focus::ListedStep if presses_button => {
            KeyOutcome::LeaveToControl
        }
        Focus::ListedStep if in_steps(key).is_some() => KeyOutcome::LeaveToControl,
        Focus::TreeNode if in_tree(key).is_some() => KeyOutcome::LeaveToControl,
        _ => match model.attempt() {
            Some(attempt) => match in_attempt(attempt, model, key) {
                Some(action) => KeyOutcome::Act(Action::Attempt(action)),
                None => KeyOutcome::LeaveToHost,
            },
            None => while_watching(key, focus),
        },
    }
}

fn nudge(direction: Direction) -> Action {
    Action::Transport(TransportAction::Nudge(direction))
}

/// A presenter's remote control sends these keys.
fn presenter_key(key: Key) -> Option<Direction> {
    match key.name {
        _ if key.has_command || key.is_composing => None,
        "PageUp" => Some(Direction::Back),
        "PageDown" => Some(Direction::Forward),
        _ => None,
    }
}

fn in_step_field(key: Key) -> KeyOutcome {
    KeyOutcome::Act(match key.name {
        "Enter" => Action::Field(FieldAction::Commit),
        "Escape" => Action::Field(FieldAction::Revert),
        "ArrowUp" => nudge(Direction::Forward),
        "ArrowDown" => nudge(Direction::Back),
        _ => return KeyOutcome::LeaveToControl,
    })
}

/// `None` for a key that the tree leaves to the player.
pub fn in_tree(key: Key) -> Option<TreeKey> {
    Some(match key.name {
        _ if key.has_command || key.has_alt => return None,
        "ArrowLeft" => TreeKey::Go(TreeDirection::Earlier),
        "ArrowRight" => TreeKey::Go(TreeDirection::Later),
        "ArrowUp" => TreeKey::Go(TreeDirection::Up),
        "ArrowDown" => TreeKey::Go(TreeDirection::Down),
        " " | "Enter" => TreeKey::Choose,
        _ => return None,
    })
}

/// Which way a key goes among the listed steps. `None` for one that they leave to the player.
pub fn in_steps(key: Key) -> Option<Direction> {
    match key.name {
        _ if key.has_command || key.has_alt => None,
        "ArrowUp" => Some(Direction::Back),
        "ArrowDown" => Some(Direction::Forward),
        _ => None,
    }
}

fn in_attempt(attempt: &Attempt, model: &Model, key: Key) -> Option<AttemptAction> {
    match key.name {
        "z" | "Z" if key.has_command && !key.has_shift => Some(AttemptAction::Undo),
        "z" | "Z" | "y" if key.has_command => Some(AttemptAction::Redo),
        _ if key.has_command || key.has_alt => None,
        "ArrowLeft" => Some(AttemptAction::MoveCursor(Direction::Back)),
        "ArrowRight" => Some(AttemptAction::MoveCursor(Direction::Forward)),
        " " | "Enter" => Some(AttemptAction::Choose(attempt.cursor())),
        "Escape" if attempt.held().is_some() => Some(AttemptAction::Cancel),
        name => match &model.solution.rules().start {
            State::Towers(towers) => {
                let as_shown = model.peg_names().peg_named(name);
                let peg = as_shown.or_else(|| Peg::named(name.parse().ok()?, towers.pegs()))?;
                Some(AttemptAction::Choose(peg.0.into()))
            }
            State::Row(_) => None,
        },
    }
}

fn while_watching(key: Key, focus: Focus) -> KeyOutcome {
    if key.has_command || key.has_alt {
        return KeyOutcome::LeaveToHost;
    }
    KeyOutcome::Act(match (key.name, focus) {
        ("ArrowLeft", Focus::ButtonInRow) => return KeyOutcome::MoveFocus(Direction::Back),
        ("ArrowRight", Focus::ButtonInRow) => return KeyOutcome::MoveFocus(Direction::Forward),
        ("ArrowLeft", _) | ("ArrowDown", Focus::Slider) => nudge(Direction::Back),
        ("ArrowRight", _) | ("ArrowUp", Focus::Slider) => nudge(Direction::Forward),
        ("PageDown", Focus::Slider) => Action::Slider(SliderAction::Leap(Direction::Back)),
        ("PageUp", Focus::Slider) => Action::Slider(SliderAction::Leap(Direction::Forward)),
        ("Home", _) => Action::Transport(TransportAction::First),
        ("End", _) => Action::Transport(TransportAction::Last),
        (" ", _) if key.is_repeat => return KeyOutcome::Swallow,
        (" ", _) => Action::Transport(TransportAction::PlayOrPause),
        ("+" | "=", _) => Action::Zoom(ZoomAction::In),
        ("-", _) => Action::Zoom(ZoomAction::Out),
        _ => return KeyOutcome::LeaveToHost,
    })
}
